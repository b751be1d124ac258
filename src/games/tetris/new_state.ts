import {Cell} from '../core/cell.ts';
import {newBag} from './bag.ts';
import {newFalling} from './falling.ts';
import {noGarbage} from './garbage.ts';
import {kindsIn} from './pieces.ts';
import {noRepeats} from './repeats.ts';
import {type Rules, spawned} from './rules.ts';
import {newTally} from './scoring.ts';
import {maskOf} from './squares.ts';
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
  time = 0,
): State {
  const bag = newBag(seed, kindsIn(pieces));
  const colours = board
    .toReversed()
    .map(row => [...row].map(sign => (sign === '#' ? Cell.Wall : Cell.Empty)));
  return {
    rules,
    phase: 'start',
    time,
    startedAt: time,
    stack: colours.map(maskOf),
    colours,
    bag,
    falling: newFalling(spawned(rules, bag.coming[0]), time),
    held: undefined,
    swapped: false,
    blink: undefined,
    repeats: noRepeats(),
    dropsFrom: 0,
    tally: newTally(rules),
    garbage: noGarbage(seed),
    history: [],
    keys: 0,
    banners: [],
    bannersUntil: Infinity,
    events: [],
    endReason: undefined,
  };
}
