import {Cell} from '../../core/cell.ts';
import type {Piece} from '../pieces.ts';
import type {Stack} from '../stack.ts';

const {clz32} = Math;

/**
 * A T, pointing down, in the highest slot that one could be spun into. A slot
 * is this shape or its mirror image, with nothing above the two open columns:
 *
 *     #..
 *     ...
 *     #.#
 */
export function slotIn(stack: Stack): Piece | undefined {
  let roof = 0;
  for (let y = stack.length - 2; y > 0; y--) {
    const above = stack[y + 1];
    const row = stack[y];
    const below = stack[y - 1];
    roof |= above;
    // Each mask has a bit for every column in which the T's centre could be.
    const notch = (below << 1) & ~below & (below >> 1);
    const room = ~((row << 1) | row | (row >> 1) | roof);
    const lid = ((above << 1) & ~(roof >> 1)) | ((above >> 1) & ~(roof << 1));
    const centres = notch & room & lid;
    if (centres) return {kind: Cell.T, facing: 2, x: 31 - clz32(centres), y};
  }
  return undefined;
}
