/** @fileoverview `npm run build [-- TARGET...]`: builds out/. */

import {
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import {join} from 'node:path';

import {builtPath} from '../src/node/paths.ts';
import {bundleTarget} from './build/bundle.ts';
import {declareTypes} from './build/declarations.ts';
import type {Files} from './build/play.ts';
import {TARGETS} from './build/targets.ts';

/** Swaps files in one by one, so that a running app never meets half of one. */
function replaceFolder(folder: string, files: Files): void {
  mkdirSync(folder, {recursive: true});
  for (const [name, contents] of files) {
    const draft = builtPath(`draft-${process.pid}`);
    writeFileSync(draft, contents);
    renameSync(draft, join(folder, name));
  }
  for (const stale of readdirSync(folder).filter(name => !files.has(name))) {
    rmSync(join(folder, stale), {recursive: true, force: true});
  }
}

/** This runs the command's own code, which esbuild's targets never do. */
async function buildShare(): Promise<void> {
  if (parseInt(process.versions.node) < 20) {
    throw new Error('it needs Node 20; npm start and make use a newer one');
  }
  const {sharedFiles} = await import('./build/share.ts');
  replaceFolder(builtPath('share'), sharedFiles());
}

async function buildTarget(target: string): Promise<void> {
  if (!Object.hasOwn(TARGETS, target)) {
    throw new Error(
      `Unknown target; the targets are ${Object.keys(TARGETS).join(', ')}`,
    );
  }
  replaceFolder(builtPath(target), await bundleTarget(target));
  if (target === 'cli') await buildShare();
  if (target === 'lib') declareTypes();
}

const asked = process.argv.slice(2);
for (const target of asked.length > 0 ? asked : Object.keys(TARGETS)) {
  await buildTarget(target).catch((error: Error) => {
    console.error(`Could not build ${target}: ${error.message.split('\n')[0]}`);
    process.exitCode = 1;
  });
}
