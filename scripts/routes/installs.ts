/** @fileoverview The ways to install, each given a new folder to work in. */

import assert from 'node:assert/strict';
import {existsSync, readdirSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';

import {VERSION} from '../../src/node/paths.ts';
import {inspectApp} from './contents.ts';
import {useLibrary} from './library.ts';
import {run} from './shell.ts';
import {IS_ROOT, newPlayer, ordinaryPlayer, use} from './use.ts';

/** Builds with scripts/dist, and gives the package whose name ends so. */
function pack(steps: string[], ending: string): string {
  run(['scripts/dist', ...steps]);
  const name = readdirSync('dist').find(
    file => file.includes(VERSION) && file.endsWith(ending),
  );
  return resolve('dist', name!);
}

async function install(folder: string): Promise<void> {
  const prefix = join(folder, 'my games');
  // The build is the caller's.
  run(['make', '--old-file=all', 'install', `PREFIX=${prefix}`]);
  await inspectApp(join(prefix, 'lib', 'brickgame'));
  await use(join(prefix, 'bin', 'brickgame'), ordinaryPlayer(folder));
  run(['make', 'uninstall', `PREFIX=${prefix}`]);
  assert.equal(run(['find', prefix, '!', '-type', 'd']), '');
}

async function archive(folder: string): Promise<void> {
  const file = pack(['archive'], `${process.arch}.tar.gz`);
  run(['tar', '--extract', '--file', file, '--directory', folder]);
  const [top] = readdirSync(folder);
  await use(join(folder, top, 'brickgame'), ordinaryPlayer(folder));
}

async function deb(folder: string): Promise<void> {
  const command = '/usr/bin/brickgame';
  assert(
    IS_ROOT,
    'Only root can install a .deb; use sudo, or ONLY= the others',
  );
  assert(!existsSync(command), 'BrickGame is installed here; remove it first');
  run(['dpkg', '--install', pack(['app', 'deb'], '.deb')]);
  const files = run(['dpkg', '--listfiles', 'brickgame']).split('\n');
  try {
    await use(command, ordinaryPlayer(folder));
  } finally {
    run(['dpkg', '--purge', 'brickgame']);
  }
  const ours = files.filter(file => /brickgame/i.test(file));
  assert.deepEqual(ours.filter(existsSync), []);
}

async function fromNpm(project: string, source: string): Promise<void> {
  writeFileSync(join(project, 'package.json'), '{}');
  const flags = ['--no-audit', '--prefer-offline'];
  run(['npm', 'install', ...flags, source], {cwd: project});
  useLibrary(project);
  await use(join(project, 'node_modules', '.bin', 'brickgame'), newPlayer());
}

export const ROUTES: Record<string, (folder: string) => Promise<void>> = {
  install,
  archive,
  deb,
  npm: folder => fromNpm(folder, pack(['npm'], '.tgz')),
  // This one takes the last commit, not the working tree.
  git: folder => fromNpm(folder, `git+file://${process.cwd()}`),
};
