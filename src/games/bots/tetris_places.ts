/** @fileoverview The places on offer for a piece, and the keys to each. */

import {UserAction} from '../core/actions.ts';
import {bottomOf, type Position} from '../tetris/pieces.ts';
import {after, entered, type Move, SINK} from '../tetris/pilot/moves.ts';
import type {Observation} from '../tetris/pilot/observation.ts';
import {movesTo, type Place, placesOf} from '../tetris/pilot/places.ts';
import {hasHold} from '../tetris/rules.ts';

export const HOLD = UserAction.HoldPiece;
export type Step = Move | typeof HOLD;

export interface Offer extends Place {
  readonly hold: boolean;
}

/** What comes before the hard drop. */
export function stepsTo({hold, from}: Offer): Step[] {
  return hold ? [HOLD, ...movesTo(from)] : movesTo(from);
}

/** A piece being steered, with what rations its upward kicks. */
interface Steered {
  readonly position: Position;
  readonly lowest: number;
  readonly lifts: number;
}

/** What a hold would bring into play, if it would change anything and fit. */
function swappedIn(seen: Observation, from: Position): Steered | undefined {
  const {rules, stack, held, queue, swapped} = seen;
  if (!hasHold(rules) || swapped || held === from.piece.kind) return undefined;
  const position = entered(rules, stack, held ?? queue[0]);
  return position && {position, lowest: bottomOf(position.piece), lifts: 0};
}

/** The taps for each step and where they end, unless the rules would stop one. */
export function follow(
  seen: Observation,
  from: Position,
  steps: readonly Step[],
): {taps: Step[][]; end: Position} | undefined {
  const holds = steps[0] === HOLD;
  const start = holds
    ? swappedIn(seen, from)
    : {position: from, lowest: seen.lowest, lifts: seen.lifts};
  if (!start) return undefined;
  let {position, lowest, lifts} = start;
  const taps: Step[][] = [];
  for (const step of steps) {
    const next = step === HOLD ? position : after(seen.stack, position, step);
    if (!next) return undefined;
    const rows = position.piece.y - next.piece.y;
    if (rows < 0 && lifts++ === seen.rules.lifts) return undefined;
    if (bottomOf(next.piece) < lowest)
      [lowest, lifts] = [bottomOf(next.piece), 0];
    // A tap lowers a piece by one row, whatever the handling options.
    taps.push(new Array<Step>(step === SINK ? rows : 1).fill(step));
    position = next;
  }
  return {taps, end: position};
}

/** Every place in reach: first the falling piece's, then those after a hold. */
export function offersFrom(seen: Observation, start: Position): Offer[] {
  const {rules, stack} = seen;
  const offers: Offer[] = [];
  for (const hold of [false, true]) {
    const first = hold ? swappedIn(seen, start)?.position : start;
    for (const {position, from} of first ? placesOf(rules, stack, first) : []) {
      const offer = {position, from, hold};
      const isSure = from.lifts + seen.lifts <= rules.lifts;
      if (isSure || follow(seen, start, stepsTo(offer))) offers.push(offer);
    }
  }
  return offers;
}
