import type {Level} from '../../core/pilot.ts';
import type {Question} from '../strong/judge.ts';

/** How fast a pilot plays, and how well. */
export interface Skill extends Question {
  /** Milliseconds between moves, when gravity leaves that long. */
  readonly tapMs: number;
  /** The least time that it spends on a piece. */
  readonly pieceMs: number;
  /** The share of its pieces that it misplaces, when nothing presses it. */
  readonly slips: number;
}

/** For the modes of one player. Its search fits in one look. */
export const AUTOPILOT: Skill = {
  tapMs: 50,
  pieceMs: 400,
  budget: 1200,
  slips: 0,
};

/** Clears what it can, with neither hold nor spins. */
const NOVICE = {aim: 'dig', holds: false, tucks: false} as const;

function level(pieceMs: number, slips: number, search: Question): Skill {
  return {tapMs: Math.round(pieceMs / 9), pieceMs, slips, ...search};
}

export const OPPONENTS: Readonly<Record<Level, Skill>> = {
  easy: level(1700, 0.15, {budget: 1, depth: 1, ...NOVICE}),
  2: level(1350, 0.09, {budget: 1, depth: 1, ...NOVICE}),
  3: level(1300, 0.09, {budget: 1, depth: 1, tucks: false}),
  medium: level(1100, 0.06, {budget: 40, depth: 2}),
  5: level(900, 0.045, {budget: 120, depth: 2}),
  6: level(740, 0.035, {budget: 200, depth: 3}),
  7: level(620, 0.025, {budget: 320, depth: 3}),
  8: level(530, 0.017, {budget: 500, depth: 4}),
  9: level(460, 0.01, {budget: 700, depth: 4}),
  hard: level(400, 0.005, {budget: 900, depth: 4}),
};
