/**
 * @fileoverview CPU and memory of all processes in the classics at level 10,
 * with the default look and sound. Both apps get the same keys. BrickGame draws
 * for each step, each press, and each release, when the button on its case comes
 * back up; the blank app redraws at those same moments. Restarts are not measured.
 */

import {setTimeout as sleep} from 'node:timers/promises';

import {bothApps, onUsedScreen, type Running, withApp} from './support/apps.ts';
import {each, interleave, ratio} from './support/comparison.ts';
import {gamesLost, gamesThatAre} from './support/history.ts';
import type {Measurement} from './support/measurement.ts';
import {loadOf, memoryOf} from './support/processes.ts';
import type {Key, Screen} from './support/screen.ts';

const ROUNDS = 2;
/** Three of the snake's steps. */
const KEY_SPACING_MS = 360;
/** A finger's tap: time for the button on the case to be drawn sunk. */
const KEY_DOWN_MS = 60;
/** A game is restarted after this many keys, before the well can fill. */
const KEYS_A_GAME = 12;
/** The question about restarting takes no answer until a double tap is over. */
const QUESTION_MS = 800;
/** Time for that question to go. */
const RESTART_MS = 200;
const GAMES = 2;

interface Script {
  readonly mode: string;
  /** Milliseconds between steps at level 10. */
  readonly step: number;
  /** Pressed in turn, over and over. */
  readonly keys: readonly Key[];
}

const SCRIPTS: readonly Script[] = [
  {mode: 'snake', step: 120, keys: ['Left', 'Down', 'Right', 'Up']},
  {mode: 'tetris', step: 100, keys: ['Left', 'Up', 'Right', 'Up']},
];

async function play(screen: Screen, {keys, step}: Script): Promise<void> {
  // The first key starts the snake. The others must not race with its steps.
  const start = performance.now() - step / 2;
  for (let press = 0; press < KEYS_A_GAME; press++) {
    const key = keys[press % keys.length];
    screen.setKey(key, true);
    await sleep(KEY_DOWN_MS);
    screen.setKey(key, false);
    await sleep(start + (press + 1) * KEY_SPACING_MS - performance.now());
  }
}

async function trial(
  screen: Screen,
  script: Script,
  {pid, home}: Running,
): Promise<{load: number; memory: number}> {
  screen.tap('Enter');
  // The first game pays for what is left of starting up.
  await play(screen, script);
  let load = 0;
  for (let game = 0; game < GAMES; game++) {
    const [former] = gamesThatAre('playing', home);
    screen.tap('R');
    await sleep(QUESTION_MS);
    screen.tap('Down');
    screen.tap('Enter');
    await sleep(RESTART_MS);
    load += (await loadOf(pid, () => play(screen, script))) / GAMES;
    if (gamesThatAre('playing', home).includes(former)) {
      throw new Error('The game did not restart, so nothing was played');
    }
  }
  if (gamesLost(home) > 0)
    throw new Error('A game ended while it was measured');
  return {load, memory: memoryOf(pid)};
}

export async function measure(): Promise<Measurement[]> {
  const rows = [];
  for (const script of SCRIPTS) {
    const {mode, step} = script;
    const {ours, base} = await bothApps({mode, options: {level: 10}}, step);
    const blank = {...base, args: [...base.args, '--releases']};
    const apps = {ours, base: blank};
    const trials = await onUsedScreen(base, screen =>
      interleave(ROUNDS, apps, program =>
        withApp(screen, program, app => trial(screen, script, app)),
      ),
    );
    const mean = (
      figure: 'load' | 'memory',
    ): Record<keyof typeof apps, number> =>
      each(
        trials,
        all => all.reduce((sum, one) => sum + one[figure], 0) / ROUNDS,
      );
    const [load, memory] = [mean('load'), mean('memory')];
    const cpu = {name: `CPU in ${mode} at level 10`, unit: '% of a core'};
    const pss = {name: `Memory in ${mode}`, unit: 'MiB'};
    rows.push(
      ratio({...cpu, atMost: 1.4}, load),
      ratio({...pss, atMost: 1.25}, memory),
    );
  }
  return rows;
}
