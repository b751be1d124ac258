/** @fileoverview Starts the desktop app from the command line. */

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync} from 'node:fs';
import {createInterface} from 'node:readline';

import {diagnose, fatalCause, isChromiumNoise} from './chromium_log.ts';
import {PACKAGE_ROOT} from '../system/paths.ts';
import {fetchRuntime, runtimePath} from './runtime.ts';

const FAILED = 1;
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

  let diagnosis: string | undefined;
  let cause: string | undefined;
  createInterface(app.stderr).on('line', line => {
    cause ??= fatalCause(line);
    diagnosis ??= diagnose(line, executablePath);
    if (!diagnosis && !isChromiumNoise(line)) process.stderr.write(`${line}\n`);
  });

  const [code, signal] = await once(app, 'close').finally(() => {
    for (const signal of PASSED_ON) process.off(signal, passOn);
  });
  if (code === 0 || PASSED_ON.includes(signal)) return 0;
  if (diagnosis) throw new Error(diagnosis);
  if (cause) throw new Error(`The app crashed: ${cause}`);
  if (signal)
    throw new Error(`The app was ended by ${signal}; start it again to go on`);
  return code;
}

/** Opens the app, first fetching the runtime if this install has none yet. */
export async function launchDesktop(args: string[]): Promise<number> {
  const command = desktopCommand(args);
  if (!existsSync(command.executablePath) && !fetchRuntime()) return FAILED;
  return runDesktop(command);
}
