/**
 * @fileoverview CPU of all processes with a game paused, and with the window
 * minimised in the middle of one.
 */

import {execFileSync} from 'node:child_process';
import {setTimeout as sleep} from 'node:timers/promises';

import {bothApps, withApp} from './support/apps.ts';
import {each, excess, interleave, median} from './support/comparison.ts';
import type {Measurement} from './support/measurement.ts';
import {loadOf} from './support/processes.ts';
import {Screen} from './support/screen.ts';

const ROUNDS = 1;
const PLAY_MS = 1000;
/** V8 tidies its heap some eight seconds after the last work. */
const SETTLING_MS = 10_000;
const WATCH_MS = 10_000;
const NO_STEP_MS = 3_600_000;

const REPOSES: Record<string, (screen: Screen) => void> = {
  paused: screen => screen.tap('P'),
  minimised: ({display}) =>
    execFileSync('xdotool', ['getactivewindow', 'windowminimize', '--sync'], {
      env: {...process.env, ...display.env},
    }),
};

export async function measure(): Promise<Measurement[]> {
  const apps = await bothApps({mode: 'tetris'}, NO_STEP_MS);
  const rows = [];
  for (const [name, repose] of Object.entries(REPOSES)) {
    const loads = await Screen.use(screen =>
      interleave(ROUNDS, apps, app =>
        withApp(screen, app, async ({pid}) => {
          screen.tap('Enter');
          await sleep(PLAY_MS);
          repose(screen);
          await sleep(SETTLING_MS);
          return loadOf(pid, () => sleep(WATCH_MS));
        }),
      ),
    );
    const row = {name: `CPU while ${name}`, unit: '% of a core', atMost: 0.2};
    rows.push(excess(row, each(loads, median)));
  }
  return rows;
}
