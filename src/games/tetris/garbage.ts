/** @fileoverview Rows that come up from below: a rival's, or those to dig. */

import {emit} from '../core/events.ts';
import {randomBelow, seededRandom, shuffled} from '../core/random.ts';
import type {Meter} from '../core/scene.ts';
import {entry, isDifficult, type Landing, type Tally} from './scoring.ts';
import {raise} from './squares.ts';
import {countFullRows, WIDTH} from './stack.ts';
import type {Batch, Garbage, State} from './state.ts';

/** By the number of rows cleared. A mini T-spin counts as plain. */
const PLAIN = [0, 0, 1, 2, 4];
const T_SPIN = [0, 2, 4, 6];
/** By the number of clears in the run before this one. */
const COMBO = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const BACK_TO_BACK = 1;
const PERFECT_CLEAR = 10;

export const MINUTE = 60_000;

/** The run of clears as it stood before a landing. */
export type Run = Readonly<Pick<Tally, 'streak' | 'difficult'>>;

/** The table's rows, before growth and cancelling. */
export function attackOf({streak, difficult}: Run, landing: Landing): number {
  const {rows, spin, perfect} = landing;
  if (rows === 0) return 0;
  return (
    entry(spin === 'tSpin' ? T_SPIN : PLAIN, rows) +
    (difficult && isDifficult(landing) ? BACK_TO_BACK : 0) +
    entry(COMBO, streak) +
    (perfect ? PERFECT_CLEAR : 0)
  );
}

/** After a round's first minute, rows are multiplied by its minutes so far. */
export function grown(rows: number, elapsed: number): number {
  return Math.floor((rows * Math.max(elapsed, MINUTE)) / MINUTE);
}

/** Longer than an input takes online, so that no rollback changes one's own well. */
const GARBAGE_WAIT_MS = 500;
const MOST_RISING = 8;
/** Rows to dig that are in the well at a time. */
const DIG_DEPTH = 10;

export function noGarbage(seed: number): Garbage {
  // The seed itself would tie the holes to the order of the pieces.
  const random = seededRandom(~seed >>> 0);
  return {random, hole: randomBelow(random, WIDTH), waiting: [], outgoing: []};
}

/** Bricks in a row of rubble: neither a row to ignore, nor one nearly cleared. */
const RUBBLE = {least: 4, most: 7};

/** The rows that classic Tetris starts on, as the `board` option has them. */
export function rubble(seed: number, height: number): string[] {
  const {random} = noGarbage(seed);
  const {least, most} = RUBBLE;
  return Array.from({length: height}, () => {
    const bricks = '#'.repeat(least + randomBelow(random, most - least + 1));
    return shuffled(random, [...bricks.padEnd(WIDTH, '.')]).join('');
  });
}

export function meterOf({garbage: {waiting}, time}: State): Meter {
  const sum = (batches: readonly Batch[]): number =>
    batches.reduce((total, {rows}) => total + rows, 0);
  return {
    rows: sum(waiting),
    ripe: sum(waiting.filter(({ripeAt}) => ripeAt <= time)),
  };
}

/** When the meter next changes by itself. */
export function nextRipening({garbage, time}: State): number {
  return garbage.waiting.find(({ripeAt}) => ripeAt > time)?.ripeAt ?? Infinity;
}

export function receive({garbage}: State, rows: number, sentAt: number): void {
  garbage.waiting.push({rows, ripeAt: sentAt + GARBAGE_WAIT_MS});
}

/** Before the landing is scored. It cancels waiting rows first, oldest first. */
export function attack(state: State, landing: Landing): void {
  const {tally, garbage, time, startedAt} = state;
  const listed = attackOf(tally, landing);
  tally.attack += listed;
  let rows = grown(listed, time - startedAt);
  for (const batch of garbage.waiting) rows -= take(batch, rows);
  garbage.waiting = garbage.waiting.filter(batch => batch.rows > 0);
  if (rows > 0) garbage.outgoing.push(rows);
}

/** Between pieces, so that it never meets one in play. */
export function riseWaiting(state: State): void {
  const {garbage, time} = state;
  let risen = 0;
  for (const batch of garbage.waiting) {
    if (batch.ripeAt > time || risen === MOST_RISING) break;
    batch.hole ??= nextHole(garbage);
    const rows = take(batch, MOST_RISING - risen);
    for (let i = 0; i < rows; i++) raise(state, batch.hole);
    risen += rows;
  }
  garbage.waiting = garbage.waiting.filter(batch => batch.rows > 0);
  if (risen > 0) emit(state.events, 'rise', 0);
}

/** Brings the rows to dig up to their depth, while there are more to come. */
export function riseToDig(state: State): void {
  const {rules, tally, garbage} = state;
  while (tally.received < Math.min(tally.lines + DIG_DEPTH, rules.goal)) {
    raise(state, nextHole(garbage));
  }
}

/** The full rows among those to dig, which are always the lowest. */
export function countDug({stack, tally}: State): number {
  return countFullRows(stack.slice(0, tally.received - tally.lines));
}

function take(batch: Batch, most: number): number {
  const rows = Math.min(batch.rows, most);
  batch.rows -= rows;
  return rows;
}

function nextHole(garbage: Garbage): number {
  const step = 1 + randomBelow(garbage.random, WIDTH - 1);
  garbage.hole = (garbage.hole + step) % WIDTH;
  return garbage.hole;
}
