/**
 * @fileoverview Times keys in a game of Tetris. Left and Right move the first
 * piece into and out of a column of pixels, at random moments so that no phase
 * of the frame clock is favoured.
 */

import {setTimeout as sleep} from 'node:timers/promises';

import {GLASS} from './apps.ts';
import {type Area, isSame, type Pixels, type Screen} from './screen.ts';

/** It is over well before the piece has fallen to the floor. */
const PRESSING_MS = 7000;
/** A quick finger's tap, well short of the delay before a key repeats. */
const KEY_DOWN_MS = 30;
const SETTLING_MS = 200;
/** Enough presses that a rival's well does not keep time with them by chance. */
const PROBES = 10;
/** The share of the glass's height that is watched. A clock runs below it. */
const WATCHED = 0.85;

type Side = 'Left' | 'Right';
/** Puts a key or a finger down, or lifts it. */
type Hand = (side: Side, down: boolean) => void;

function keyOf(press: number): Side {
  return press % 2 === 0 ? 'Left' : 'Right';
}

/** The leftmost column of the glass that Left changes and Right restores. */
async function findColumn(screen: Screen, hand: Hand): Promise<Area> {
  const {width} = screen.whole;
  const shots = [await screen.look(screen.whole)];
  for (let press = 0; press < PROBES; press++) {
    hand(keyOf(press), true);
    hand(keyOf(press), false);
    await sleep(SETTLING_MS);
    shots.push(await screen.look(screen.whole));
  }
  const y = Math.floor(shots[0].indexOf(GLASS) / width);
  const bottom = shots[0].lastIndexOf(GLASS) / width;
  const height = Math.floor((bottom - y) * WATCHED);
  for (let x = 0; x < width; x++) {
    const columns = shots.map((shot): Pixels =>
      new Uint32Array(height).map((_, row) => shot[(y + row) * width + x]),
    );
    const follows = columns.every(
      (column, presses) => isSame(column, columns[0]) === (presses % 2 === 0),
    );
    if (follows && columns[0].includes(GLASS)) return {x, y, width: 1, height};
  }
  throw new Error('Left moved nothing');
}

/** Milliseconds from each key going down to the piece having moved. */
export async function keyLatencies(
  screen: Screen,
  hand: Hand = (key, down) => screen.setKey(key, down),
): Promise<number[]> {
  const column = await findColumn(screen, hand);
  const empty = await screen.look(column);
  const samples = [];
  const end = performance.now() + PRESSING_MS;
  for (let press = 0; performance.now() < end; press++) {
    const key = keyOf(press);
    const start = performance.now();
    hand(key, true);
    await screen.until(column, now => isSame(now, empty) === (key === 'Right'));
    samples.push(performance.now() - start);
    await sleep(KEY_DOWN_MS);
    hand(key, false);
    await sleep(40 + 50 * Math.random());
  }
  return samples;
}
