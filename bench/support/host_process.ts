import {type ChildProcess, fork} from 'node:child_process';
import {once} from 'node:events';

import {build} from 'esbuild';

import {builtPath} from '../../src/node/paths.ts';

export interface Host {
  readonly child: ChildProcess;
  readonly url: string;
}

/** Runs `room_host.ts` with these arguments. */
export async function startHost(...args: string[]): Promise<Host> {
  const outfile = builtPath('run', 'room_host.mjs');
  await build({
    entryPoints: ['bench/support/room_host.ts'],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  const child = fork(outfile, args, {execArgv: ['--expose-gc']});
  return {child, url: (await once(child, 'message'))[0]};
}
