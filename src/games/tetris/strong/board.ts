/**
 * @fileoverview The search's own form of a stack and of a place. A board is ten
 * numbers, one a column, with bit `y` for a row. A place is one number.
 */

import {
  FACINGS,
  type Facing,
  KINDS,
  type Position,
  shapeOf,
} from '../pieces.ts';
import {LAST_MOVES, SPINS} from '../pilot/moves.ts';
import {spinOf} from '../scoring.ts';
import {type Stack, WIDTH} from '../stack.ts';

// Bound once: in a sandbox such as Jest's, each look-up of a global is slow.
const {clz32, imul} = Math;

export type Board = Int32Array;

/** With a piece on top, a column still fits in 30 bits. */
const MOST_ROWS = 26;

/** Kinds are numbered as in `KINDS`. */
export const [I, O, T] = [0, 1, 2];

/** A pose is a kind and a facing, numbered `4 * kind + facing`. */
export const SHAPES = KINDS.flatMap(kind =>
  FACINGS.map(facing => shapeOf(kind, facing)),
);
export const WIDTHS = Int32Array.from(SHAPES, ({width}) => width);
/** Four columns for each pose, from its bottom left corner. */
export const COLUMNS = new Int32Array(4 * SHAPES.length);
SHAPES.forEach(({squares, left, bottom}, pose) => {
  for (const [x, y] of squares) {
    COLUMNS[4 * pose + x - left] |= 1 << (y - bottom);
  }
});

/** `x` and `y` are the bottom left corner, and `spin` is an index of `SPINS`. */
export function placeAt(pose: number, x: number, y: number, spin = 0): number {
  return x | (y << 4) | (pose << 9) | (spin << 14);
}
export const xOf = (place: number): number => place & 15;
export const yOf = (place: number): number => (place >> 4) & 31;
export const poseOf = (place: number): number => (place >> 9) & 31;
export const spinIn = (place: number): number => (place >> 14) & 3;

export function placeOf(stack: Stack, position: Position): number {
  const {kind, facing, x, y} = position.piece;
  const pose = 4 * KINDS.indexOf(kind) + facing;
  const {left, bottom} = SHAPES[pose];
  const spin = SPINS.indexOf(spinOf(stack, position));
  return placeAt(pose, x + left, y + bottom, spin);
}

/** A position that locks with the same effect as the place. */
export function positionOf(place: number): Position {
  const pose = poseOf(place);
  const {left, bottom} = SHAPES[pose];
  const [x, y] = [xOf(place) - left, yOf(place) - bottom];
  return {
    piece: {kind: KINDS[pose >> 2], facing: (pose & 3) as Facing, x, y},
    lastMove: LAST_MOVES[spinIn(place)],
  };
}

export function boardOf(stack: Stack): Board {
  const board = new Int32Array(WIDTH);
  stack.slice(0, MOST_ROWS).forEach((row, y) => {
    for (let x = 0; x < WIDTH; x++) board[x] |= ((row >> x) & 1) << y;
  });
  return board;
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The rows with an empty square under a filled one, a bit for each. */
export function holedRows(board: Board): number {
  let rows = 0;
  for (let x = 0; x < WIDTH; x++) {
    rows |= ~board[x] & ((1 << (32 - clz32(board[x]))) - 1);
  }
  return rows;
}

/** The fewest pieces that could clear the whole board, by counting its gaps. */
export function piecesToEmpty(board: Board): number {
  let squares = 0;
  let filled = 0;
  for (let x = 0; x < WIDTH; x++) {
    squares += countBits(board[x]);
    filled |= board[x];
  }
  if (squares & 1) return Infinity;
  const top = 32 - clz32(filled);
  const rows = top + ((top ^ (squares >> 1)) & 1);
  const pieces = (rows * WIDTH - squares) >> 2;
  for (let x = 1, gap = 0; x < WIDTH; x++) {
    gap += rows - countBits(board[x - 1]);
    const isWall = (board[x - 1] | board[x]) === (1 << rows) - 1;
    // Whole pieces cannot fill that side, so it takes two more rows.
    if (isWall && gap & 3) return pieces + WIDTH / 2;
  }
  return pieces;
}

/** Adds a piece, and returns the rows that are then full, a bit for each. */
export function fill(board: Board, place: number): number {
  const pose = poseOf(place);
  const x = xOf(place);
  const y = yOf(place);
  for (let i = WIDTHS[pose] - 1; i >= 0; i--) {
    board[x + i] |= COLUMNS[4 * pose + i] << y;
  }
  let full = board[0];
  for (let i = 1; i < WIDTH && full; i++) full &= board[i];
  return full;
}

export function removeRows(board: Board, rows: number): void {
  for (let left = rows; left;) {
    const below = (1 << (31 - clz32(left))) - 1;
    for (let x = 0; x < WIDTH; x++) {
      board[x] = (board[x] & below) | ((board[x] >> 1) & ~below);
    }
    left &= below;
  }
}

export function unfill(board: Board, place: number): void {
  const pose = poseOf(place);
  for (let i = WIDTHS[pose] - 1; i >= 0; i--) {
    board[xOf(place) + i] ^= COLUMNS[4 * pose + i] << yOf(place);
  }
}
