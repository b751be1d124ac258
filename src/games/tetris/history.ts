/** @fileoverview The turns that Undo goes back through. */

import type {Cell} from '../core/cell.ts';
import type {Bag} from './bag.ts';
import {setSquares} from './squares.ts';
import {WIDTH} from './stack.ts';
import type {State} from './state.ts';

export const MOST_UNDOS = 100;

function copyOf({random, coming}: Bag): Bag {
  return {random: {...random}, coming: [...coming]};
}

/** Notes the game as it stands, just before a piece is drawn. */
export function remember({history, colours, bag, held, tally}: State): void {
  const squares = Uint8Array.from(colours.flat());
  history.push({squares, bag: copyOf(bag), held, tally: {...tally}});
  if (history.length > MOST_UNDOS + 1) history.shift();
}

/** Goes back to before the previous piece was drawn, or else this one. */
export function restore(state: State): void {
  const {history} = state;
  if (history.length > 1) history.pop();
  const {squares, bag, held, tally} = history[history.length - 1];
  const rows = Array.from({length: squares.length / WIDTH}, (_, y): Cell[] => [
    ...squares.subarray(y * WIDTH, (y + 1) * WIDTH),
  ]);
  setSquares(state, rows);
  state.bag = copyOf(bag);
  state.held = held;
  state.tally = {...tally};
  state.swapped = false;
  state.banners = [];
}
