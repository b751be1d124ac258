/** @fileoverview What the player plays for in each mode. */

import {attackOf, type Run} from '../garbage.ts';
import type {Rules} from '../rules.ts';
import {type Landing, newTally, score} from '../scoring.ts';
import WEIGHTS from './weights.json';

/**
 * An aim also sets the unit of a value:
 *
 * - `attack`: a row sent, by the Versus table.
 * - `points`: 200 points at level 1, which is about what a row sent earns.
 * - `classic`: 200 points of the classic.
 * - `sprint`: a piece saved on the way to the goal.
 * - `dig`: a piece saved on the way to the floor.
 */
export const AIMS = ['attack', 'points', 'classic', 'sprint', 'dig'] as const;
export type Aim = (typeof AIMS)[number];

export function aimOf(rules: Rules): Aim {
  if (rules.race) return rules.digs ? 'dig' : 'sprint';
  if (rules.attacks || rules.forgiving) return 'attack';
  return rules.bonuses ? 'points' : 'classic';
}

export interface Goal {
  /** What a piece earns as it locks. */
  reward(rules: Rules, run: Run, landing: Landing): number;
  /** What every piece costs, and what each row with a hole adds to that. */
  readonly pieceCost: number;
  readonly holeCost: number;
  /** A piece also costs `riskCost` times the square of the rows above these. */
  readonly safeRows: number;
  readonly riskCost: number;
  /** Whether T-spins, combos and perfect clears earn anything. */
  readonly spins: boolean;
  readonly weights: Int32Array;
}

/** Weights are whole numbers of these. */
export const WEIGHT_UNIT = 0.001;
const POINTS_A_UNIT = 200;

function pointsOf(rules: Rules, run: Run, landing: Landing): number {
  const tally = {...newTally(rules), ...run, level: 1};
  score(tally, rules, landing);
  return tally.score / POINTS_A_UNIT;
}

function goal(aim: Aim, differences: Partial<Goal>): Goal {
  return {
    reward: () => 0,
    pieceCost: 0,
    holeCost: 0,
    safeRows: 11,
    riskCost: 0.02,
    spins: false,
    weights: Int32Array.from(WEIGHTS[aim]),
    ...differences,
  };
}

export const GOALS: Readonly<Record<Aim, Goal>> = {
  attack: goal('attack', {
    reward: (_, run, landing) => attackOf(run, landing),
    spins: true,
  }),
  points: goal('points', {reward: pointsOf, spins: true}),
  classic: goal('classic', {reward: pointsOf, safeRows: 9, riskCost: 0.04}),
  sprint: goal('sprint', {holeCost: 0.3, safeRows: 4, riskCost: 0.005}),
  dig: goal('dig', {pieceCost: 1, safeRows: 14}),
};
