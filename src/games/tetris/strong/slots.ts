/** @fileoverview The gaps in a stack that a T could be spun into. */

import {WIDTH} from '../stack.ts';
import {type Board, placeAt, poseOf, T} from './board.ts';

const [POINTS_RIGHT, POINTS_DOWN, POINTS_LEFT] = [1, 2, 3].map(
  facing => 4 * T + facing,
);

/**
 * The place of the T in a slot, or 0 if there is none. A slot is one of these
 * shapes or its mirror image, with nothing above the columns that are open:
 *
 *     #..     #..
 *     ttt     ...
 *     #t#     t#
 *             tt
 *             t#
 */
export function slotIn(board: Board, heights: Int32Array): number {
  for (let x = 0; x < WIDTH; x++) {
    const roofed = board[x];
    if ((roofed & (roofed + 1)) === 0 || roofed === 0) continue;
    for (let side = -1; side <= 1; side += 2) {
      const far = x + 2 * side;
      if (far < 0 || far >= WIDTH) continue;
      const near = x + side;
      const y = heights[far];
      if (y > heights[near] && ((roofed >> (y - 1)) & 7) === 0b101) {
        return placeAt(POINTS_DOWN, near - 1, y - 1);
      }
      const low = heights[near] - 3;
      if (low < 0 || y > low + 3) continue;
      if (((roofed >> low) & 31) !== 0b10000) continue;
      if ((board[near] >> low) & 0b010) continue;
      const back = x - side;
      if (back >= 0 && back < WIDTH && (~board[back] >> low) & 0b101) continue;
      if (side > 0) return placeAt(POINTS_RIGHT, x, low);
      return placeAt(POINTS_LEFT, near, low);
    }
  }
  return 0;
}

export function isUpright(slot: number): boolean {
  return poseOf(slot) !== POINTS_DOWN;
}
