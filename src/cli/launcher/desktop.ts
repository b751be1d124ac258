/** @fileoverview Starts the desktop app from the command line. */

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync} from 'node:fs';
import {constants} from 'node:os';
import {createInterface} from 'node:readline';
import type {Readable} from 'node:stream';

import {PACKAGE_ROOT} from '../../node/paths.ts';
import {EXIT_FAILED} from '../errors.ts';
import {diagnose, fatalCause, isChromiumNoise} from './chromium_log.ts';
import {fetchRuntime, runtimePath} from './runtime.ts';

/** A shell adds this to the number of the signal that ended a program. */
const SIGNALLED = 128;
const PASSED_ON: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export interface DesktopCommand {
  executablePath: string;
  args: string[];
  env: Record<string, string>;
}

/** How to start an Electron program as an app, and not as Node. */
export function electronCommand(
  executablePath: string,
  args: string[],
): DesktopCommand {
  const env = {...process.env} as Record<string, string>;
  delete env.ELECTRON_RUN_AS_NODE;
  // Chromium refuses to start as root with its sandbox on.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return {executablePath, args: [...switches, ...args], env};
}

/** How to start the app that this code is part of. */
export function desktopCommand(args: string[] = []): DesktopCommand {
  return PACKAGE_ROOT.endsWith('.asar')
    ? electronCommand(process.execPath, args)
    : electronCommand(runtimePath(), [PACKAGE_ROOT, ...args]);
}

/** What an app's log tells of its failure. */
interface Notes {
  diagnosis?: string;
  cause?: string;
}

/** Passes on the lines that a player can act on. */
async function readLog(log: Readable, executable: string): Promise<Notes> {
  const notes: Notes = {};
  for await (const line of createInterface(log)) {
    notes.cause ??= fatalCause(line);
    notes.diagnosis ??= diagnose(line, executable);
    if (notes.diagnosis || isChromiumNoise(line)) continue;
    process.stderr.write(`${line}\n`);
  }
  return notes;
}

/** Throws one plain line if there is more to say than the code. */
function exitCodeOf(
  {diagnosis, cause}: Notes,
  code: number,
  signal?: string,
): number {
  if (code === 0 || PASSED_ON.some(passed => passed === signal)) return 0;
  if (diagnosis) throw new Error(diagnosis);
  if (cause) throw new Error(`The app crashed: ${cause}`);
  if (signal)
    throw new Error(`The app was ended by ${signal}; start it again to go on`);
  return code;
}

/** Runs the app to its end, and gives the exit code for the command. */
export async function runDesktop({
  executablePath,
  args,
  env,
}: DesktopCommand): Promise<number> {
  const app = spawn(executablePath, args, {
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  const passOn = (signal: NodeJS.Signals): boolean => app.kill(signal);
  for (const signal of PASSED_ON) process.on(signal, passOn);

  const ending = once(app, 'close').finally(() => {
    for (const signal of PASSED_ON) process.off(signal, passOn);
  });
  const [notes, [code, signal]] = await Promise.all([
    readLog(app.stderr, executablePath),
    ending,
  ]);
  return exitCodeOf(notes, code, signal);
}

/**
 * Does the same for a packaged app that bin/brickgame has run. Its log is on
 * standard input, and `status` is as a shell gives it.
 */
export async function explainEnding(status: number): Promise<number> {
  const notes = await readLog(process.stdin, process.execPath);
  const [signal] =
    Object.entries(constants.signals).find(
      ([, number]) => SIGNALLED + number === status,
    ) ?? [];
  return exitCodeOf(notes, status, signal);
}

/** Opens the app, first fetching the runtime if this install has none yet. */
export async function launchDesktop(args: string[]): Promise<number> {
  const command = desktopCommand(args);
  if (!existsSync(command.executablePath) && !fetchRuntime())
    return EXIT_FAILED;
  return runDesktop(command);
}
