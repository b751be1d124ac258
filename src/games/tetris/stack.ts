import {bottomOf, moved, type Piece, shapeOf} from './pieces.ts';

export const WIDTH = 10;
/** The rows on show. The well is open above them. */
export const HEIGHT = 20;
export const FULL_ROW = (1 << WIDTH) - 1;

/** The settled squares, from the floor up: a row a number, bit `x` a column. */
export type Stack = readonly number[];

/** Whether the piece would have room, were it moved by `dx` and `dy`. */
export function fits(stack: Stack, piece: Piece, dx = 0, dy = 0): boolean {
  const {left, width, bottom, rows} = shapeOf(piece.kind, piece.facing);
  const x = piece.x + dx + left;
  const y = piece.y + dy + bottom;
  if (x < 0 || x + width > WIDTH || y < 0) return false;
  for (let i = 0; i < rows.length && y + i < stack.length; i++) {
    if (stack[y + i] & (rows[i] << x)) return false;
  }
  return true;
}

/** The walls and the floor count as filled. */
export function isFilled(stack: Stack, x: number, y: number): boolean {
  if (x < 0 || x >= WIDTH || y < 0) return true;
  return y < stack.length && (stack[y] & (1 << x)) !== 0;
}

/** How many steps of `dx` and `dy` the piece can take. */
export function room(
  stack: Stack,
  piece: Piece,
  dx: number,
  dy: number,
): number {
  // Nothing above the stack can stop a fall.
  let steps = dy < 0 ? Math.max(bottomOf(piece) - stack.length, 0) + 1 : 1;
  while (fits(stack, piece, dx * steps, dy * steps)) steps++;
  return steps - 1;
}

/** Where the piece comes to rest if it falls straight down. */
export function landed(stack: Stack, piece: Piece): Piece {
  return moved(piece, 0, -room(stack, piece, 0, -1));
}

/** The stack with the piece in it, and any full rows still there. */
export function withPiece(stack: Stack, piece: Piece): Stack {
  const {left, bottom, rows} = shapeOf(piece.kind, piece.facing);
  const y = piece.y + bottom;
  const result = stack.slice();
  while (result.length < y + rows.length) result.push(0);
  for (let i = 0; i < rows.length; i++) {
    result[y + i] |= rows[i] << (piece.x + left);
  }
  return result;
}

export function countFullRows(stack: Stack): number {
  let count = 0;
  for (const row of stack) if (row === FULL_ROW) count++;
  return count;
}

export function withoutFullRows(stack: Stack): Stack {
  return stack.filter(row => row !== FULL_ROW);
}
