/** @fileoverview `npm run build [-- TARGET...]`: builds out/. */

import {
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import {basename, join} from 'node:path';

import {build, type BuildOptions, type BuildResult} from 'esbuild';

import {builtPath} from '../src/node/paths.ts';
import {declareTypes} from './build/declarations.ts';
import {notices} from './build/notices.ts';
import {
  addCompressedCopies,
  type Files,
  offlineWorker,
  preloadImports,
} from './build/play.ts';
import {TARGETS} from './build/targets.ts';

type Bundle = BuildResult<{metafile: true; write: false}>;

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

function bundle(target: string, options: BuildOptions): Promise<Bundle> {
  return build({
    bundle: true,
    minify: true,
    jsx: 'automatic',
    legalComments: 'none',
    logLevel: 'warning',
    ...options,
    define: {'process.env.NODE_ENV': '"production"', ...options.define},
    outdir: builtPath(target),
    metafile: true,
    write: false,
  });
}

function filesOf(bundles: readonly Bundle[]): Files {
  return new Map(
    bundles
      .flatMap(({outputFiles}) => outputFiles)
      .map(({path, contents}) => [basename(path), contents]),
  );
}

async function buildTarget(target: string): Promise<void> {
  if (!Object.hasOwn(TARGETS, target)) {
    throw new Error(
      `Unknown target; the targets are ${Object.keys(TARGETS).join(', ')}`,
    );
  }
  const results = await Promise.all(
    TARGETS[target].map(options => bundle(target, options)),
  );
  const files = filesOf(results);
  if (target === 'play') {
    const [{metafile}] = results;
    preloadImports(files, metafile);
    const worker = await bundle(target, offlineWorker(files));
    results.push(worker);
    for (const [name, contents] of filesOf([worker])) files.set(name, contents);
    addCompressedCopies(files);
  }
  files.set('THIRD_PARTY.txt', notices(results.map(({metafile}) => metafile)));
  replaceFolder(builtPath(target), files);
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
