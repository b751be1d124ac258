/** @fileoverview Runs the command on Electron's Node, in place of an old one. */

import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {existsSync} from 'node:fs';

import {builtPath} from '../../node/paths.ts';
import {EXIT_FAILED} from '../errors.ts';
import {diagnose} from './chromium_log.ts';
import {fetchRuntime, runtimePath} from './runtime.ts';

/** The exit code of a program that the system could not link. */
const NOT_LINKED = 127;
const PASSED_ON = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;

/** Ends this process as the command ends: by the same code, or the same signal. */
export async function runOnRuntime(args: readonly string[]): Promise<void> {
  const runtime = runtimePath();
  if (!existsSync(runtime)) {
    console.error(
      `Node ${process.versions.node} is too old for BrickGame's games and records, so they run on Electron's. Node 22.14 or later needs that only for the desktop app.`,
    );
    if (!fetchRuntime()) process.exit(EXIT_FAILED);
  }
  const env = {...process.env, ELECTRON_RUN_AS_NODE: '1'};
  const command = spawn(runtime, [builtPath('cli', 'index.js'), ...args], {
    env,
    // The channel carries nothing. It closes if this process is killed.
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  for (const name of PASSED_ON) process.on(name, () => command.kill(name));
  const [code, signal] = await once(command, 'exit');
  if (code === NOT_LINKED) {
    const {stderr} = spawnSync(runtime, ['--version'], {env});
    const mend = diagnose(`${stderr}`, runtime);
    if (mend) console.error(`brickgame: ${mend}`);
  }
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(code ?? EXIT_FAILED);
}
