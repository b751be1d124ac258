/**
 * @fileoverview Whether memory stays flat: games of Tetris are lost one after
 * another, by dropping every piece, and the PSS of all processes is read after
 * each. The first games, which warm the heaps, are not counted. The blank app
 * then gets as many keys as a hundred games take.
 */

import {setTimeout as sleep} from 'node:timers/promises';

import {bothApps, onUsedScreen, type Running, withApp} from './support/apps.ts';
import {median, ratio} from './support/comparison.ts';
import {gamesLost} from './support/history.ts';
import type {Measurement} from './support/measurement.ts';
import {memoryOf} from './support/processes.ts';
import type {Screen} from './support/screen.ts';

const WARM_UP = 20;
const GAMES = 100;
/** Garbage comes and goes, so each end is the median of this many games. */
const WINDOW = 20;
const DROP_SPACING_MS = 40;
/** The blank app has no game to wait for, so its keys come faster. */
const BLANK_SPACING_MS = 10;
const DROPS_A_GAME = 12;
const MOST_DROPS = 500;
const FALL_MS = 800;

async function memoryByGame(screen: Screen, app: Running): Promise<number[]> {
  const readings = [];
  while (readings.length < WARM_UP + GAMES + WINDOW) {
    screen.tap('Enter');
    for (let drops = 0; gamesLost(app.home) === readings.length; drops++) {
      if (drops === MOST_DROPS) throw new Error('The game never ended');
      screen.tap('Down');
      await sleep(DROP_SPACING_MS);
    }
    readings.push(memoryOf(app.pid));
  }
  return readings.slice(WARM_UP);
}

async function blankMemory(screen: Screen, app: Running): Promise<number> {
  screen.tap('Enter');
  for (let drops = 0; drops < GAMES * DROPS_A_GAME; drops++) {
    screen.tap('Down');
    await sleep(BLANK_SPACING_MS);
  }
  return memoryOf(app.pid);
}

export async function measure(): Promise<Measurement[]> {
  const {ours, base} = await bothApps({mode: 'tetris'}, FALL_MS);
  const {readings, blank} = await onUsedScreen(base, async screen => ({
    readings: await withApp(screen, ours, app => memoryByGame(screen, app)),
    blank: await withApp(screen, base, app => blankMemory(screen, app)),
  }));
  const last = median(readings.slice(-WINDOW));
  return [
    ratio(
      {name: `Memory after ${GAMES} games`, unit: 'MiB', atMost: 1.25},
      {ours: last, base: blank},
    ),
    ratio(
      {name: `Memory after ${GAMES} more games`, unit: 'MiB', atMost: 1.05},
      {ours: last, base: median(readings.slice(0, WINDOW))},
    ),
  ];
}
