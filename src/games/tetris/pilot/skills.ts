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

/** It looks at the next piece, but neither holds nor spins. */
const NOVICE = {budget: 60, depth: 2, holds: false, tucks: false};

function level(pieceMs: number, slips: number, search: Question): Skill {
  return {tapMs: Math.round(pieceMs / 9), pieceMs, slips, ...search};
}

export const OPPONENTS: Readonly<Record<Level, Skill>> = {
  easy: level(1650, 0.15, {...NOVICE, aim: 'sprint'}),
  2: level(1500, 0.075, {budget: 120, depth: 2, tucks: false, aim: 'classic'}),
  3: level(1310, 0.06, {budget: 60, depth: 2, holds: false}),
  medium: level(1180, 0.055, {budget: 120, depth: 2}),
  5: level(950, 0.04, {budget: 240, depth: 3}),
  6: level(775, 0.032, {budget: 320, depth: 3}),
  7: level(660, 0.024, {budget: 450, depth: 4}),
  8: level(555, 0.018, {budget: 600, depth: 4}),
  9: level(470, 0.014, {budget: 700, depth: 4}),
  hard: level(415, 0.012, {budget: 800, depth: 4}),
};
