/** @fileoverview Grades one Tetris move, and advises on a bad one. */

import {Cell} from '../core/cell.ts';
import type {Choice, Turn} from '../tetris/strong/judge.ts';
import {pointsOf, settledIn} from '../tetris/view.ts';
import {BUDGETS, compare, type Comparison, SEVERITY} from './tetris_compare.ts';
import {GENERAL, isVague, reasonFor} from './tetris_reasons.ts';
import {coveredBy, holesIn} from './tetris_shape.ts';
import type {Advice, Grade, Move, Reason} from './types.ts';

export type Verdict = Required<Pick<Move, 'grade' | 'accuracy'>> &
  Pick<Move, 'advice'>;

/** The share of its accuracy that a move keeps, for each unit of severity. */
const KEPT = 0.4;
/** What is left of a severity that no reason accounts for. */
const DOUBT = 0.5;
/** The severity that a safe clear cannot pass, which is short of a mistake. */
const MOST_FOR_A_CLEAR = 0.9;
/** With so many rows of its own that have holes, a stack is spoilt already. */
const SPOILT_ROWS = 3;

export function isGood(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

function isSpoilt({stack, colours}: Turn): boolean {
  const rows = new Set(holesIn(stack).map(([, y]) => y));
  const own = [...rows].filter(y => !colours[y].includes(Cell.Wall));
  return own.length >= SPOILT_ROWS;
}

/** Whether it clears more rows than the better move, and makes no hole. */
function isSafeClear({stack}: Turn, {played, better}: Comparison): boolean {
  const [{rows, place}] = played.steps;
  const isMore = rows > better.steps[0].rows;
  return isMore && !played.lost && coveredBy(stack, place.piece).length === 0;
}

export function verdictFrom(seen: Turn, comparison: Comparison): Verdict {
  const {played, better} = comparison;
  const reason = reasonFor(seen, played, better);
  const severity = Math.min(
    comparison.severity * (reason.key === GENERAL ? DOUBT : 1),
    isSafeClear(seen, comparison) ? MOST_FOR_A_CLEAR : Infinity,
  );
  const accuracy = Math.round(100 * KEPT ** severity);
  if (severity < SEVERITY.inaccuracy) {
    const isBest = severity < SEVERITY.good && !played.lost;
    return {grade: isBest ? 'best' : 'good', accuracy};
  }
  const advice = adviceOf(seen, reason, played.steps[0], better.steps[0]);
  if (severity < SEVERITY.mistake) {
    return {grade: 'inaccuracy', accuracy, advice};
  }
  // A stack can be spoilt only once, and then lost only once.
  const spoilt = isSpoilt(seen);
  const isBlunder =
    reason.key === 'topsOut' ||
    (severity >= SEVERITY.blunder && !spoilt && !isVague(reason));
  const size = Math.min(severity / SEVERITY.blunder, 1);
  const clarity = isVague(reason) ? 0 : spoilt ? size / 2 : size;
  return {
    grade: isBlunder ? 'blunder' : 'mistake',
    accuracy,
    advice: {...advice, clarity},
  };
}

/** As the review would grade it, keys apart. */
export function verdictOn(seen: Turn, choice: Choice): Verdict {
  return verdictFrom(seen, compare(seen, choice, BUDGETS.deep));
}

export function adviceOf(
  seen: Turn,
  reason: Reason,
  played: Choice,
  better: Choice,
): Advice {
  return {
    reason,
    grid: settledIn(seen.colours),
    played: pointsOf(played.place.piece),
    better: pointsOf(better.place.piece),
    playedCell: played.place.piece.kind,
    betterCell: better.place.piece.kind,
    ...(played.hold !== better.hold && {hold: better.hold}),
    clarity: 0,
  };
}
