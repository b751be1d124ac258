/** @fileoverview What a person would say of a stack, for a judge's reasons. */

import {type Piece, type Square, squaresOf} from '../pieces.ts';
import {isFilled, type Stack, WIDTH} from '../stack.ts';
import {boardOf, countBits, fill, positionOf} from './board.ts';
import {slotIn} from './slots.ts';

export interface Traits {
  readonly heights: readonly number[];
  readonly height: number;
  /** Empty squares with a filled one above, except those of the `slot`. */
  readonly holes: readonly Square[];
  /** Those of the holes that are open from one side. */
  readonly overhangs: readonly Square[];
  /** The filled squares that lie above a hole. */
  readonly cover: number;
  /** The lowest column, and the rows that lack nothing but a square in it. */
  readonly well: {readonly x: number; readonly ready: number};
  /** The columns, other than the well, that are three or more below both sides. */
  readonly pits: readonly number[];
  /** The sum of the steps between neighbouring columns, without the well. */
  readonly bumpiness: number;
  /** A T in a slot that it could be spun into, and the rows that it would clear. */
  readonly slot: {readonly piece: Piece; readonly rows: number} | undefined;
}

const PIT_DEPTH = 3;

export function traitsOf(stack: Stack): Traits {
  const board = boardOf(stack);
  const tops = board.map(column => 32 - Math.clz32(column));
  const heights = [...tops];
  const place = slotIn(board, tops);
  const slot = place
    ? {
        piece: positionOf(place).piece,
        rows: countBits(fill(board.slice(), place)),
      }
    : undefined;
  const inSlot = new Set(slot && squaresOf(slot.piece).map(String));
  const holes = heights
    .flatMap((top, x) => Array.from({length: top}, (_, y): Square => [x, y]))
    .filter(([x, y]) => !isFilled(stack, x, y) && !inSlot.has(`${x},${y}`));
  const beside = (x: number): number =>
    Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity);
  const x = heights.lastIndexOf(Math.min(...heights));
  const ready = stack
    .slice(heights[x])
    .filter(row => countBits(row) === WIDTH - 1).length;
  const rest = heights.toSpliced(x, 1);
  return {
    heights,
    height: Math.max(...heights),
    holes,
    overhangs: holes.filter(([x, y]) => beside(x) <= y),
    cover: board.reduce((sum, column, x) => {
      const lowest = holes.find(hole => hole[0] === x);
      return sum + (lowest ? countBits(column >> lowest[1]) : 0);
    }, 0),
    well: {x, ready},
    pits: heights.flatMap((top, at) =>
      at !== x && beside(at) - top >= PIT_DEPTH ? [at] : [],
    ),
    bumpiness: rest
      .slice(1)
      .reduce((sum, top, at) => sum + Math.abs(top - rest[at]), 0),
    slot,
  };
}
