/** @fileoverview What the browser version needs once its files are known. */

import {createHash} from 'node:crypto';
import {basename} from 'node:path';
import {gzipSync} from 'node:zlib';

import type {BuildOptions, Metafile} from 'esbuild';

export type Files = Map<string, Uint8Array | string>;

function hashOf(...parts: Array<Uint8Array | string>): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 16);
}

function pageOf(files: Files): string {
  return Buffer.from(files.get('index.html')!).toString();
}

/**
 * Names the build in the page. An open page tells a new one by that, and no
 * cache can give a new page the script or the styles of an old one.
 */
export function nameBuild(files: Files): void {
  const query = `?build=${hashOf(...files.values())}`;
  const page = pageOf(files).replace(/(?<="index\.(js|css))(?=")/g, query);
  files.set('index.html', page);
}

/** Names what every start needs in the page, which saves a phone a round trip. */
export function preloadImports(files: Files, {outputs}: Metafile): void {
  const [, {imports}] = Object.entries(outputs).find(
    ([path]) => basename(path) === 'index.js',
  )!;
  const scripts = imports
    .filter(({kind}) => kind === 'import-statement')
    .map(({path}) => `<link rel="modulepreload" href="${basename(path)}" />`);
  const fonts = [...files.keys()]
    .filter(name => /^latin.*\.woff2$/.test(name))
    .map(name => `<link rel="preload" href="${name}" as="font" crossorigin />`);
  const links = [...scripts, ...fonts].join('');
  files.set('index.html', pageOf(files).replace('</head>', `${links}</head>`));
}

/** The service workers. The first keeps these files, and changes when any does. */
export function offlineWorkers(files: Files): BuildOptions {
  const entries = [...files].map(([url, contents]) => ({
    url,
    revision: hashOf(contents),
  }));
  return {
    entryPoints: ['src/web/play/offline.ts', 'src/web/play/add_slash.ts'],
    define: {FILES: JSON.stringify(entries)},
  };
}

/** The server sends these in place of their originals. */
export function addCompressedCopies(files: Files): void {
  for (const [name, contents] of [...files]) {
    if (/\.(js|css)$/.test(name))
      files.set(`${name}.gz`, gzipSync(contents, {level: 9}));
  }
}
