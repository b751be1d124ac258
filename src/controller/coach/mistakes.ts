/** @fileoverview Which moves a review stops at, and the graph that shows them. */

import {isMistake, type Move} from '../../games/review/types.ts';
import type {GraphBar} from '../view.ts';

/** A longer game has several moves to a bar. */
const MOST_BARS = 40;
/** A finger is wider than a bar, so a mistake this many bars off is what it meant. */
const REACH = 1.5;

/**
 * The indexes of the mistakes and the finesse faults. Inaccuracies would bury
 * them, and so count only in a whole game that has nothing worse.
 */
export function stopsIn(moves: readonly Move[], isWhole: boolean): number[] {
  const where = (matches: (move: Move) => unknown): number[] =>
    moves.flatMap((move, index) => (matches(move) ? [index] : []));
  const bad = where(({grade, advice}) => isMistake(grade) || advice?.finesse);
  return bad.length > 0 || !isWhole ? bad : where(({advice}) => advice);
}

function movesPerBar({length}: readonly Move[]): number {
  return Math.max(1, length / MOST_BARS);
}

export function barAt(moves: readonly Move[], index: number): number {
  return Math.floor(index / movesPerBar(moves));
}

/** Each bar stands for the worst of its moves. */
export function barsOf(moves: readonly Move[]): GraphBar[] {
  const worst: Move[] = [];
  const rank = ({grade, accuracy = Infinity}: Move): number =>
    isMistake(grade) ? accuracy - 100 : accuracy;
  moves.forEach((move, index) => {
    const bar = barAt(moves, index);
    if (!worst[bar] || rank(move) < rank(worst[bar])) worst[bar] = move;
  });
  return worst.map(({time, grade, accuracy, advice}) => ({
    time,
    height: accuracy === undefined ? undefined : Math.round(accuracy),
    mark: isMistake(grade) ? 'mistake' : advice && 'slip',
  }));
}

/** The move that a tap on the graph means, or -1 if there are none. */
export function moveNear(moves: readonly Move[], time: number): number {
  const at = moves.findLastIndex((move, index) => !index || move.time <= time);
  if (moves[at]?.advice) return at;
  const off = (index: number): number => Math.abs(index - at);
  const [nearest = at] = stopsIn(moves, true)
    .filter(index => off(index) <= REACH * movesPerBar(moves))
    .sort((a, b) => off(a) - off(b));
  return nearest;
}
