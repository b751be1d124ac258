/** @fileoverview The guard of `process_tree.ts` on Windows, a process of its own. */

import {spawn, spawnSync} from 'node:child_process';
import {Socket} from 'node:net';

/** As a shell gives it for a file that cannot be run. */
const CANNOT_RUN = 126;

const [asNode, file, ...args] = process.argv.slice(2);
const program = spawn(file, args, {
  env: {...process.env, ELECTRON_RUN_AS_NODE: asNode || undefined},
  stdio: 'inherit',
  windowsHide: true,
});
program.on('error', () => process.exit(CANNOT_RUN));
program.on('exit', code => process.exit(code));

new Socket({fd: 3, writable: false})
  .on('error', () => {})
  .on('close', () => {
    const tree = ['/f', '/t', '/pid', `${program.pid}`];
    spawnSync('taskkill', tree, {stdio: 'ignore', windowsHide: true});
    process.exit();
  })
  .resume();
