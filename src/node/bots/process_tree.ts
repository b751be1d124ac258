/**
 * @fileoverview Starts a program that cannot outlive this process. A guard holds
 * one end of a pipe, and ends the program and its children when the other end
 * closes. The system closes that end however this process dies.
 */

import {type ChildProcessWithoutNullStreams, spawn} from 'node:child_process';

import {builtPath} from '../paths.ts';
import type {Launch} from './command.ts';

/** The shell leaves a guard behind in its process group, and becomes the program. */
const GUARDED =
  '(trap "" HUP INT TERM; read -r _ <&3; kill -s KILL 0) <&- >&- 2>&- & exec "$@" 3<&-';

export interface ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  end(): void;
}

export function startTree(launch: Launch, cwd: string): ProcessTree {
  const {file, args, env} = launch;
  const isWindows = process.platform === 'win32';
  const [guard, ...words] = isWindows
    ? [process.execPath, builtPath('workers', 'guard_worker.cjs')]
    : ['/bin/sh', '-c', GUARDED, 'sh'];
  // On Windows the guard is our own runtime, and hands on the program's value.
  if (isWindows) words.push(env.ELECTRON_RUN_AS_NODE ?? '');
  const child = spawn(guard, [...words, file, ...args], {
    cwd,
    env: isWindows ? {...env, ELECTRON_RUN_AS_NODE: '1'} : env,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    detached: true,
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
  const end = (): void => void child.stdio?.[3]?.destroy();
  child.once('exit', end);
  return {child, end};
}
