/** @fileoverview What a person would notice about a stack. */

import {
  FACINGS,
  type Kind,
  type Piece,
  shapeOf,
  type Square,
  squaresOf,
} from '../tetris/pieces.ts';
import {
  FULL_ROW,
  isFilled,
  landed,
  type Stack,
  WIDTH,
  withPiece,
} from '../tetris/stack.ts';
import {boardOf} from '../tetris/strong/board.ts';
import {slotIn} from '../tetris/strong/slots.ts';

const COLUMNS = [...Array(WIDTH).keys()];
/** A J or an L can fill a gap that is any shallower. */
const WELL_DEPTH = 3;

export function heightsOf(stack: Stack): number[] {
  return COLUMNS.map(x => stack.findLastIndex(row => row & (1 << x)) + 1);
}

/** The empty squares that have a filled one somewhere above them. */
export function holesIn(stack: Stack): Square[] {
  return heightsOf(stack).flatMap((height, x) =>
    [...Array(height).keys()]
      .filter(y => !isFilled(stack, x, y))
      .map((y): Square => [x, y]),
  );
}

/** The squares of a piece that are still there once its rows have gone. */
export function remainsOf(stack: Stack, piece: Piece): Square[] {
  const filled = withPiece(stack, piece);
  return squaresOf(piece).filter(([, y]) => filled[y] !== FULL_ROW);
}

/** The holes that a piece makes. */
export function coveredBy(stack: Stack, piece: Piece): Square[] {
  const heights = heightsOf(stack);
  const filled = withPiece(stack, piece);
  const left = filled.map(row => (row === FULL_ROW ? 0 : row));
  return holesIn(left).filter(
    ([x, y]) => y >= heights[x] && !isFilled(filled, x, y),
  );
}

/** Whether a piece lies under an overhang. */
export function isTuck(stack: Stack, piece: Piece): boolean {
  const heights = heightsOf(stack);
  return squaresOf(piece).some(([x, y]) => y < heights[x]);
}

/** How far each column lies below both neighbours, if only an I fits; else 0. */
function wellDepthsOf(stack: Stack): number[] {
  return heightsOf(stack).map((height, x, heights) => {
    const rim = Math.min(
      heights[x - 1] ?? Infinity,
      heights[x + 1] ?? Infinity,
    );
    return rim - height >= WELL_DEPTH ? rim - height : 0;
  });
}

export function wellsIn(stack: Stack): number[] {
  return wellDepthsOf(stack).flatMap((depth, x) => (depth > 0 ? [x] : []));
}

export function depthOfWells(stack: Stack): number {
  return wellDepthsOf(stack).reduce((sum, depth) => sum + depth);
}

/** The sum of the steps between neighbouring columns. */
export function bumpsOf(stack: Stack): number {
  const heights = heightsOf(stack);
  return heights
    .slice(1)
    .reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
}

/** Whether a kind can be dropped somewhere without making a hole. */
export function hasPlaceFor(stack: Stack, kind: Kind): boolean {
  return FACINGS.some(facing => {
    const {left, width, bottom} = shapeOf(kind, facing);
    return COLUMNS.slice(0, WIDTH - width + 1).some(x => {
      const above = {kind, facing, x: x - left, y: stack.length - bottom};
      return coveredBy(stack, landed(stack, above)).length === 0;
    });
  });
}

export function hasSpinSlot(stack: Stack): boolean {
  return slotIn(boardOf(stack), Int32Array.from(heightsOf(stack))) !== 0;
}
