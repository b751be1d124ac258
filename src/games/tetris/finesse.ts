/** @fileoverview Whether a piece took more keys than its place needed. */

import {Turn, turned} from './kicks.ts';
import {footprintOf, moved, type Piece} from './pieces.ts';
import {spawned} from './rules.ts';
import {fits, landed, room, type Stack} from './stack.ts';
import type {State} from './state.ts';

/** Where one key can take it: a tap, a hold to the wall, or a quarter turn. */
function oneKeyFrom(stack: Stack, piece: Piece): Piece[] {
  const shifts = [-1, 1]
    .filter(dx => fits(stack, piece, dx, 0))
    .flatMap(dx => [dx, dx * room(stack, piece, dx, 0)])
    .map(dx => moved(piece, dx, 0));
  const turns = [Turn.Clockwise, Turn.Back].flatMap(
    turn => turned(stack, piece, turn)?.piece ?? [],
  );
  return [...shifts, ...turns];
}

/**
 * For a piece that is about to attach: whether fewer keys and a drop would have
 * put it there. So a tuck or a spin under an overhang is never a fault.
 */
export function isFault({rules, stack, falling}: State): boolean {
  const place = footprintOf(falling.piece);
  const seen = new Set<string>();
  const isNew = ({facing, x, y}: Piece): boolean =>
    seen.size < seen.add(`${facing} ${x} ${y}`).size;
  let pieces = [spawned(rules, falling.piece.kind)];
  for (let keys = 0; keys < falling.presses && pieces.length > 0; keys++) {
    if (pieces.some(piece => footprintOf(landed(stack, piece)) === place)) {
      return true;
    }
    pieces = pieces.flatMap(piece => oneKeyFrom(stack, piece)).filter(isNew);
  }
  return false;
}
