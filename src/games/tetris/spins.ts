import {Cell} from '../core/cell.ts';
import type {Piece, Square} from './pieces.ts';
import {isFilled, type Stack} from './stack.ts';

export type Spin = 'tSpin' | 'miniSpin';
export type LastMove = 'step' | 'turn' | 'lastKick';

/** Clockwise, so that a T facing `n` has corners `n` and `n + 1` in front. */
const CORNERS: readonly Square[] = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];
const CORNERS_NEEDED = 3;

/** The three-corner rule, for a piece that is about to attach. */
export function spinOf(
  stack: Stack,
  {piece, lastMove}: {readonly piece: Piece; readonly lastMove: LastMove},
): Spin | undefined {
  if (piece.kind !== Cell.T || lastMove === 'step') return undefined;
  const {x, y, facing} = piece;
  const filled = CORNERS.map(([dx, dy]) => isFilled(stack, x + dx, y + dy));
  if (filled.filter(Boolean).length < CORNERS_NEEDED) return undefined;
  const front = filled[facing] && filled[(facing + 1) % CORNERS.length];
  return front || lastMove === 'lastKick' ? 'tSpin' : 'miniSpin';
}
