/** @fileoverview Whether a piece took more keys than its place needed. */

import {UserAction} from '../core/actions.ts';
import {Turn, turned} from './kicks.ts';
import {FACINGS, footprintOf, moved, type Piece} from './pieces.ts';
import {type Rules, spawned, type STEERING} from './rules.ts';
import {fits, landed, room, type Stack, WIDTH} from './stack.ts';
import type {State} from './state.ts';

/** A press of a steering button, which is `held` if it repeats. */
export interface Key {
  readonly action: (typeof STEERING)[number];
  readonly held: boolean;
}

interface Waypoint {
  readonly piece: Piece;
  readonly keys: readonly Key[];
}

const SHIFTS = [
  [UserAction.Left, -1],
  [UserAction.Right, 1],
] as const;
const TURNS = [
  [UserAction.Action, Turn.Clockwise],
  [UserAction.RotateBack, Turn.Back],
] as const;

/** Where one key can take it: a tap, a hold to the wall, or a quarter turn. */
function oneKeyFrom(stack: Stack, {piece, keys}: Waypoint): Waypoint[] {
  const found: Waypoint[] = [];
  const add = (piece: Piece, action: Key['action'], held = false): number =>
    found.push({piece, keys: [...keys, {action, held}]});
  for (const [action, dx] of SHIFTS) {
    if (!fits(stack, piece, dx, 0)) continue;
    add(moved(piece, dx, 0), action);
    add(moved(piece, dx * room(stack, piece, dx, 0), 0), action, true);
  }
  for (const [action, turn] of TURNS) {
    const result = turned(stack, piece, turn);
    if (result) add(result.piece, action);
  }
  return found;
}

/**
 * The fewest keys that, with a drop, put a new piece in its `place`, if they are
 * fewer than `limit`. A tuck or a spin under an overhang has none.
 */
export function keysNeeded(
  rules: Rules,
  stack: Stack,
  place: Piece,
  limit = Infinity,
): readonly Key[] | undefined {
  const footprint = footprintOf(place);
  const seen = new Set<number>();
  // A piece's centre can be beyond a wall, so a row has twice the room.
  const isNew = ({piece: {facing, x, y}}: Waypoint): boolean =>
    seen.size < seen.add((y * WIDTH * 2 + x) * FACINGS.length + facing).size;
  let level: Waypoint[] = [{piece: spawned(rules, place.kind), keys: []}];
  for (let keys = 0; keys < limit && level.length > 0; keys++) {
    if (keys > 0) {
      level = level.flatMap(from => oneKeyFrom(stack, from)).filter(isNew);
    }
    const found = level.find(
      ({piece}) => footprintOf(landed(stack, piece)) === footprint,
    );
    if (found) return found.keys;
  }
  return undefined;
}

/** For a piece that is about to attach: whether fewer keys would have done. */
export function isFault({rules, stack, falling}: State): boolean {
  return keysNeeded(rules, stack, falling.piece, falling.presses) !== undefined;
}
