import {basename} from 'node:path';

import {build, type BuildOptions, type BuildResult} from 'esbuild';

import {builtPath} from '../../src/node/paths.ts';
import {notices} from './notices.ts';
import {
  addCompressedCopies,
  type Files,
  nameBuild,
  offlineWorkers,
  preloadImports,
} from './play.ts';
import {COACH, TARGETS} from './targets.ts';

type Bundle = BuildResult<{metafile: true; write: false}>;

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

/** A target's files, in memory. With `changes`, a test makes another release. */
export async function bundleTarget(
  target: string,
  changes: BuildOptions = {},
): Promise<Files> {
  const coach = target === 'play' ? [await bundle(target, COACH)] : [];
  const [script] = filesOf(coach).keys();
  const named = script && {COACH_SCRIPT: JSON.stringify(script)};
  const results = await Promise.all(
    TARGETS[target].map(options => {
      const define = {...options.define, ...changes.define, ...named};
      return bundle(target, {...options, ...changes, define});
    }),
  );
  results.push(...coach);
  const files = filesOf(results);
  if (target === 'play') {
    const [{metafile}] = results;
    preloadImports(files, metafile);
    nameBuild(files);
    const worker = await bundle(target, offlineWorkers(files));
    results.push(worker);
    for (const [name, contents] of filesOf([worker])) files.set(name, contents);
    addCompressedCopies(files);
  }
  files.set('THIRD_PARTY.txt', notices(results.map(({metafile}) => metafile)));
  return files;
}
