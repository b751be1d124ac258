/** @fileoverview The order in which a Tetris game's pieces are judged. */

import type {Recording} from '../core/recording.ts';
import {BUDGETS, compare, SEVERITY} from './tetris_compare.ts';
import {
  adviceOf,
  isGood,
  type Verdict,
  verdictFrom,
  verdictOn,
} from './tetris_judge.ts';
import {type PlayedTurn, turnsOf} from './tetris_turns.ts';
import type {Move, Review} from './types.ts';

/** Of a longer game, only the last pieces are judged. */
export const MOST_PIECES = 1000;
/** The pieces that get a quick look before any gets a deep one. */
const BATCH = 100;
/** From this severity at a quick look, pieces go in the order of play. */
const LIKELY = SEVERITY.inaccuracy;
/** The most that a well placed piece scores, if it took too many keys. */
const FAULT_ACCURACY = 70;

export function* reviewTetris(
  recording: Recording,
  seat: number,
): Generator<Review, Review> {
  const turns = turnsOf(recording, seat);
  const moves: Move[] = turns.map(({time, from}) => ({time, from}));
  const leftOut = Math.max(turns.length - MOST_PIECES, 0);
  let judged = 0;
  let sum = 0;
  const give = (index: number, verdict: Verdict): void => {
    const graded = withKeys(turns[index], verdict);
    moves[index] = {...moves[index], ...graded};
    judged++;
    sum += graded.accuracy;
  };
  const review = (): Review => ({
    moves: [...moves],
    accuracy: judged > 0 ? Math.round(sum / judged) : 100,
    progress: turns.length > 0 ? judged / (turns.length - leftOut) : 1,
    leftOut,
  });
  for (let first = leftOut; first < turns.length; first += BATCH) {
    yield review();
    const doubts: Array<{index: number; severity: number}> = [];
    turns.slice(first, first + BATCH).forEach(({seen, choice}, i) => {
      const quick = compare(seen, choice, BUDGETS.quick);
      const {severity} = quick;
      if (severity < SEVERITY.good) give(first + i, verdictFrom(seen, quick));
      else
        doubts.push({index: first + i, severity: Math.min(severity, LIKELY)});
    });
    for (const {index} of doubts.sort((a, b) => b.severity - a.severity)) {
      yield review();
      give(index, judgeInDepth(turns[index]));
    }
  }
  return review();
}

/** Garbage that came during the turn may have been seen or not: the kinder counts. */
function judgeInDepth({seen, choice, waiting}: PlayedTurn): Verdict {
  const verdict = verdictOn(seen, choice);
  if (waiting === seen.waiting || isGood(verdict.grade)) return verdict;
  const later = verdictOn({...seen, waiting}, choice);
  return later.accuracy > verdict.accuracy ? later : verdict;
}

/** A fault of finesse makes a good move an inaccuracy, and a bad one no worse. */
function withKeys(turn: PlayedTurn, verdict: Verdict): Verdict {
  const {seen, choice, finesse} = turn;
  if (!finesse) return verdict;
  const accuracy = Math.min(verdict.accuracy, FAULT_ACCURACY);
  if (verdict.advice) {
    return {...verdict, accuracy, advice: {...verdict.advice, finesse}};
  }
  const values = {count: finesse.pressed.length, needed: finesse.needed.length};
  const key = values.needed > 0 ? 'finesse' : 'needlessKeys';
  const advice = adviceOf(seen, {key, values}, choice, choice);
  return {grade: 'inaccuracy', accuracy, advice: {...advice, finesse}};
}
