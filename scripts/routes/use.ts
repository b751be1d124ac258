/** @fileoverview Plays an installed BrickGame until it has a record to show. */

import assert from 'node:assert/strict';
import {chmodSync, chownSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';

import {type Program, withApp} from '../../bench/support/apps.ts';
import {readProcess, sumOverFamily} from '../../bench/support/processes.ts';
import {withTerminal} from '../../bench/support/pty.ts';
import {scratchFolder} from '../../bench/support/scratch.ts';
import {Screen} from '../../bench/support/screen.ts';
import {run} from './shell.ts';

const NOBODY = 65534;
const MOST_DROPS = 30;
const DROP_SPACING_MS = 300;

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

/** Every dropped piece scores in these modes, so no skill is needed. */
async function dropUntilRecord(
  command: string,
  {options}: Player,
  mode: string,
  drop: () => void,
): Promise<void> {
  for (let drops = 0; drops < MOST_DROPS; drops++) {
    drop();
    await sleep(DROP_SPACING_MS);
    const records: Array<{mode: string; best: number}> = JSON.parse(
      run([command, 'scores', '--json'], options),
    );
    if (records.some(record => record.mode === mode && record.best > 0)) return;
  }
  throw new Error(`Playing ${mode} left no record`);
}

/** A sandboxed page lives in a PID namespace of its own, under seccomp. */
function sandboxedPages(root: number): number {
  const sandboxed = /^NSpid:\t\d+\t.*^Seccomp:\t2/ms;
  return sumOverFamily(root, pid =>
    Number(sandboxed.test(readProcess(pid, 'status'))),
  );
}

export async function playInTerminal(
  command: string,
  player: Player,
): Promise<void> {
  const mode = 'tetris-ultra';
  const {home, options} = player;
  const program = {executablePath: command, args: ['term', mode], options};
  await withTerminal(program, {home, greeting: 'Ultra'}, async terminal => {
    terminal.type('\r');
    await dropUntilRecord(command, player, mode, () => terminal.type(' '));
  });
}

export async function playOnDesktop(
  command: string,
  player: Player,
): Promise<void> {
  const mode = 'tetris-marathon';
  const {home, options} = player;
  const program = {executablePath: command, args: [mode], options};
  await Screen.use(screen =>
    withApp(
      screen,
      program,
      async ({pid}) => {
        screen.tap('Enter');
        await dropUntilRecord(command, player, mode, () => screen.tap('Space'));
        if (IS_ROOT && !options.uid) return;
        assert(sandboxedPages(pid) > 0, 'The page ran outside the sandbox');
      },
      home,
    ),
  );
}
