/**
 * @fileoverview From a key going down at the X server to the moved piece being
 * in its frame buffer. Versus is against the computer; online it is against the
 * autopilot, with a slow network between the app and the server.
 */

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {constants, setPriority} from 'node:os';
import {setTimeout as sleep} from 'node:timers/promises';

import type {Options} from '../src/games/core/options.ts';
import {startProxy} from '../test/support/proxy.ts';
import {
  bothApps,
  LAUNCHER,
  ourApp,
  type Program,
  withApp,
} from './support/apps.ts';
import {each, interleave, percentile, ratio} from './support/comparison.ts';
import {keyLatencies} from './support/key_latency.ts';
import type {Measurement} from './support/measurement.ts';
import {scratchFolder} from './support/scratch.ts';
import {Screen} from './support/screen.ts';
import {withServer} from './support/served.ts';

const ROUNDS = 2;
const FALL_MS = 800;
const WEATHER = {roundTrip: 200, jitter: 40};
/** From the first frame until the piece can be moved, in milliseconds. */
const OPENINGS = {now: 1500, countdown: 4000, room: 6000};

type Trial = (screen: Screen) => Promise<number[]>;

function playing(program: Program, opening: number): Trial {
  return screen =>
    withApp(screen, program, async () => {
      await sleep(opening);
      return keyLatencies(screen);
    });
}

function offline(mode: string, opening: number, rules: Options = {}): Trial {
  return playing(
    ourApp({mode, options: {...rules, pieces: 'O'}, start: true}),
    opening,
  );
}

function online(server: string): Trial {
  const rivalsHome = scratchFolder();
  return async screen => {
    const proxy = await startProxy(server, WEATHER);
    const args = ['simulate', 'tetris-versus', '--online', server];
    const env = {...process.env, BRICKGAME_HOME: rivalsHome};
    const rival = spawn(LAUNCHER, args, {env});
    // A real rival thinks on another machine.
    setPriority(rival.pid!, constants.priority.PRIORITY_LOW);
    try {
      const [said] = await once(rival.stderr, 'data');
      const room = /in room (\w+)/.exec(said)?.[1];
      if (!room) throw new Error(`The rival has no room: ${said}`);
      // Each trial has a new data folder, so a name would be taken at the second.
      const app = ourApp({server: proxy.url, room, nickname: room});
      return await playing(app, OPENINGS.room)(screen);
    } finally {
      rival.kill();
      proxy.close();
    }
  };
}

function blank(program: Program): Trial {
  return screen =>
    withApp(screen, program, async () => {
      await sleep(OPENINGS.now);
      screen.tap('Enter');
      return keyLatencies(screen);
    });
}

export async function measure(): Promise<Measurement[]> {
  const {base} = await bothApps({}, FALL_MS);
  const rounds = await withServer(server => {
    const trials = {
      classic: offline('tetris', OPENINGS.now),
      sprint: offline('tetris-sprint', OPENINGS.countdown),
      blank: blank(base),
      versus: offline('tetris-versus', OPENINGS.countdown, {opponent: 'hard'}),
      online: online(server),
    };
    return Screen.use(screen =>
      interleave(ROUNDS, trials, trial => trial(screen)),
    );
  });
  const middle = each(rounds, samples => percentile(samples.flat(), 50));
  const worst = each(rounds, samples => percentile(samples.flat(), 99));
  const row = (
    name: string,
    ours: number,
    base: number,
    atMost = 1.1,
  ): Measurement =>
    ratio({name: `Key to frame, ${name}`, unit: 'ms', atMost}, {ours, base});
  return [
    row('median', middle.classic, middle.blank),
    row('99th percentile', worst.classic, worst.blank, 1.25),
    row('in Sprint', middle.sprint, middle.blank),
    row('in versus', middle.versus, middle.blank),
    row('online to offline', middle.online, middle.versus),
  ];
}
