/** @fileoverview The moves that a person has time to make, as the piece falls. */

import {after, dropped, effectOf, SINK} from '../tetris/pilot/moves.ts';
import {moved, type Position} from '../tetris/pieces.ts';
import {room} from '../tetris/stack.ts';
import {
  type Choice,
  choicesIn,
  type Option,
  type Turn,
} from '../tetris/strong/judge.ts';

/** Milliseconds to the first key, and from each key to the next. */
const REACTION = 250;
const TAP = 100;

export function choicesInReach(seen: Turn): Choice[] {
  return choicesIn(seen).filter(option => isInTime(seen, option));
}

/** Whether a route still ends in its place, with gravity at work between keys. */
function isInTime(
  {rules, stack, speed}: Turn,
  {start, moves, place}: Option,
): boolean {
  if (rules.weightless) return true;
  let at: Position | undefined = start;
  /** Milliseconds since the piece last went down. */
  let waited = REACTION - TAP;
  for (const move of moves) {
    waited += TAP;
    const due = Math.floor(waited / speed);
    const rows = Math.min(due, room(stack, at.piece, 0, -1));
    if (rows < due && !rules.lockDelay) return false;
    if (rows > 0) at = {piece: moved(at.piece, 0, -rows), lastMove: 'step'};
    // A person needs a moment to see that a soft drop has arrived.
    waited = move === SINK ? REACTION - TAP : waited % speed;
    at = after(stack, at, move);
    if (!at) return false;
  }
  return effectOf(stack, dropped(stack, at)) === effectOf(stack, place);
}
