import {Cell} from '../core/cell.ts';
import {newBag} from './bag.ts';
import {newFalling} from './falling.ts';
import {kindsIn} from './pieces.ts';
import {noRepeats} from './repeats.ts';
import {type Rules, spawned} from './rules.ts';
import {newTally} from './scoring.ts';
import type {State} from './state.ts';

/** A prepared position, as the `pieces` and `board` options give it. */
export interface Practice {
  readonly pieces: string;
  readonly board: readonly string[];
}

export function newState(
  rules: Rules,
  seed: number,
  {pieces, board}: Practice,
): State {
  const bag = newBag(seed, kindsIn(pieces));
  const colours = board
    .toReversed()
    .map(row => [...row].map(sign => (sign === '#' ? Cell.Wall : Cell.Empty)));
  return {
    rules,
    phase: 'start',
    time: 0,
    stack: colours.map(maskOf),
    colours,
    bag,
    falling: newFalling(spawned(rules, bag.coming[0]), 0),
    held: undefined,
    swapped: false,
    blink: undefined,
    repeats: noRepeats(),
    dropsFrom: 0,
    tally: newTally(rules),
    keys: 0,
    banners: [],
    bannersUntil: Infinity,
    events: [],
    endReason: undefined,
  };
}

function maskOf(row: readonly Cell[]): number {
  return row.reduce<number>(
    (mask, cell, x) => (cell ? mask | (1 << x) : mask),
    0,
  );
}
