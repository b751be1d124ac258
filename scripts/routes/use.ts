/** @fileoverview Uses an installed BrickGame: plays, reviews the game, runs a bot. */

import assert from 'node:assert/strict';
import {chmodSync, chownSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

import {strFromU8, unzipSync} from 'fflate';

import {type Program, withApp} from '../../bench/support/apps.ts';
import {readProcess, sumOverFamily} from '../../bench/support/processes.ts';
import {withTerminal} from '../../bench/support/pty.ts';
import {scratchFolder} from '../../bench/support/scratch.ts';
import {Screen} from '../../bench/support/screen.ts';
import {run} from './shell.ts';

const NOBODY = 65534;
const MOST_TRIES = 40;
const TRY_SPACING_MS = 200;

export const IS_ROOT = process.getuid!() === 0;

export interface Player {
  readonly home: string;
  readonly options: NonNullable<Program['options']>;
}

/** This user, with no data and no runtime fetched yet. */
export function newPlayer(): Player {
  const home = scratchFolder();
  const env = {BRICKGAME_HOME: home, XDG_CACHE_HOME: home};
  return {home, options: {cwd: home, env}};
}

/** Root runs with no sandbox, so it hands over to nobody, who may read `folder`. */
export function ordinaryPlayer(folder: string): Player {
  const {home, options} = newPlayer();
  if (!IS_ROOT) return {home, options};
  chmodSync(folder, 0o755);
  chownSync(home, NOBODY, NOBODY);
  const env = {...options.env, HOME: home};
  return {home, options: {...options, env, uid: NOBODY, gid: NOBODY}};
}

/** Does `act` again and again, until `isDone`. */
async function until(
  goal: string,
  isDone: () => boolean,
  act: () => void,
): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    act();
    await sleep(TRY_SPACING_MS);
    if (isDone()) return;
  }
  throw new Error(`There was no ${goal}`);
}

/** Every dropped piece scores in these modes, so no skill is needed. */
async function dropUntilLost(
  command: string,
  {options}: Player,
  mode: string,
  drop: () => void,
): Promise<void> {
  const isLost = (): boolean => {
    const [game] = JSON.parse(
      run([command, 'scores', mode, '--games', '--json'], options),
    );
    return game?.status === 'lost' && game.score > 0;
  };
  await until(`finished game of ${mode}`, isLost, drop);
  const [record] = JSON.parse(
    run([command, 'scores', mode, '--json'], options),
  );
  assert(record?.best > 0, `Playing ${mode} left no record`);
}

/** A finished review leaves its summary among the player's data. */
async function review(
  command: string,
  {home, options}: Player,
  mode: string,
  ask: () => void,
): Promise<void> {
  const isReviewed = (): boolean => {
    const file = join(home, `${crypto.randomUUID()}.zip`);
    run([command, 'data', 'export', file], options);
    return Object.values(unzipSync(readFileSync(file))).some(bytes =>
      strFromU8(bytes).includes(`reviews.${mode}`),
    );
  };
  await until(`review of ${mode}`, isReviewed, ask);
}

/** A sandboxed page lives in a PID namespace of its own, under seccomp. */
function sandboxedPages(root: number): number {
  const sandboxed = /^NSpid:\t\d+\t.*^Seccomp:\t2/ms;
  return sumOverFamily(root, pid =>
    Number(sandboxed.test(readProcess(pid, 'status'))),
  );
}

async function playInTerminal(command: string, player: Player): Promise<void> {
  const mode = 'tetris-ultra';
  const {home, options} = player;
  const program = {executablePath: command, args: ['term', mode], options};
  await withTerminal(program, {home, greeting: 'Ultra'}, async terminal => {
    terminal.type('\r');
    await dropUntilLost(command, player, mode, () => terminal.type(' '));
    await review(command, player, mode, () => terminal.type('y'));
  });
}

async function playOnDesktop(command: string, player: Player): Promise<void> {
  const mode = 'tetris-marathon';
  const {home, options} = player;
  const program = {executablePath: command, args: [mode], options};
  await Screen.use(screen =>
    withApp(
      screen,
      program,
      async ({pid}) => {
        screen.tap('Enter');
        await dropUntilLost(command, player, mode, () => screen.tap('Space'));
        await review(command, player, mode, () => screen.tap('Y'));
        if (IS_ROOT && !options.uid) return;
        assert(sandboxedPages(pid) > 0, 'The page ran outside the sandbox');
      },
      home,
    ),
  );
}

function runStarterBot(command: string, {options}: Player): void {
  run([command, 'bot', 'new', 'snake', 'ada'], options);
  const game = JSON.parse(
    run(
      [command, 'simulate', 'snake', '--bot=ada/bot.py', '--seed=1', '--json'],
      options,
    ),
  );
  assert.deepEqual(game.names, ['ada']);
  assert(game.score > 0, 'The starter bot ate nothing');
}

export async function use(command: string, player: Player): Promise<void> {
  await playInTerminal(command, player);
  await playOnDesktop(command, player);
  runStarterBot(command, player);
}
