/** @fileoverview Grades one Tetris move by what it loses against the best. */

import {clamp, emptyGrid, type Grid, type Point} from '../core/grid.ts';
import {effectOf} from '../tetris/pilot/moves.ts';
import {squaresOf} from '../tetris/pieces.ts';
import {HEIGHT, WIDTH} from '../tetris/stack.ts';
import {type Aim, aimOf} from '../tetris/strong/aims.ts';
import {
  type Choice,
  type Line,
  lineAfter,
  linesFrom,
  type Turn,
} from '../tetris/strong/judge.ts';
import {finish} from '../tetris/strong/search.ts';
import {pointOf} from '../tetris/view.ts';
import {choicesInReach} from './tetris_reach.ts';
import {GENERAL, reasonFor} from './tetris_reasons.ts';
import type {Advice, Grade, Move, Reason} from './types.ts';

export type Verdict = Required<Pick<Move, 'grade' | 'accuracy'>> &
  Pick<Move, 'advice'>;

/** The stacks that each of a comparison's two searches may judge. */
export const BUDGETS = {quick: 1000, deep: 30_000};

/** The loss that is a mistake, in the unit of each aim. */
export const MISTAKE: Record<Aim, number> = {
  attack: 2,
  points: 2,
  classic: 2,
  sprint: 2,
  dig: 2,
};

/** The least severity of each grade. */
const SEVERITIES: ReadonlyArray<readonly [Grade, number]> = [
  ['blunder', 2.5],
  ['mistake', 1],
  ['inaccuracy', 0.5],
  ['good', 0.1],
];

export interface Comparison {
  readonly played: Line;
  readonly best: Line;
  /** What the move loses, where 1 is just enough for a mistake. */
  readonly severity: number;
}

/** The move has a search to itself, so it is seen at least as well as the best. */
export function compare(
  seen: Turn,
  choice: Choice,
  budget: number,
): Comparison {
  const aim = aimOf(seen.rules);
  const effect = effectOf(seen.stack, choice.place);
  const rivals = choicesInReach(seen).filter(
    ({hold, place}) =>
      hold !== choice.hold || effectOf(seen.stack, place) !== effect,
  );
  const played = lineAfter(seen, choice, {budget});
  const [rival = played] = finish(linesFrom(seen, rivals, {budget}));
  const best = rival.value > played.value && !rival.lost ? rival : played;
  return {played, best, severity: (best.value - played.value) / MISTAKE[aim]};
}

export function gradeOf(severity: number): Grade {
  return SEVERITIES.find(([, least]) => severity >= least)?.[0] ?? 'best';
}

export function isGood(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

export function verdictFrom(seen: Turn, comparison: Comparison): Verdict {
  const {played, best, severity} = comparison;
  const grade = gradeOf(severity);
  const accuracy = Math.round(100 * 0.4 ** severity);
  if (isGood(grade)) return {grade, accuracy};
  const reason = reasonFor(seen, aimOf(seen.rules), played, best);
  const clarity = reason.key === GENERAL ? 0 : clamp(severity / 3, 0, 1);
  const advice = adviceOf(seen, reason, played.steps[0], best.steps[0]);
  return {grade, accuracy, advice: {...advice, clarity}};
}

/** As the review would grade it, keys apart. */
export function verdictOn(seen: Turn, choice: Choice): Verdict {
  return verdictFrom(seen, compare(seen, choice, BUDGETS.deep));
}

/** Whether a move is about as good as the best. */
export function isGoodEnough(seen: Turn, choice: Choice): boolean {
  return isGood(verdictOn(seen, choice).grade);
}

export function adviceOf(
  seen: Turn,
  reason: Reason,
  played: Choice,
  better: Choice,
): Advice {
  return {
    reason,
    grid: gridOf(seen),
    played: pointsOf(played),
    better: pointsOf(better),
    playedCell: played.place.piece.kind,
    betterCell: better.place.piece.kind,
    ...(played.hold !== better.hold && {hold: better.hold}),
    clarity: 0,
  };
}

function pointsOf({place}: Choice): Point[] {
  return squaresOf(place.piece).map(pointOf);
}

function gridOf({colours}: Turn): Grid {
  const grid = emptyGrid({width: WIDTH, height: HEIGHT});
  colours
    .slice(0, HEIGHT)
    .forEach((row, y) => grid.cells.set(row, (HEIGHT - 1 - y) * WIDTH));
  return grid;
}
