/** @fileoverview What the browser version needs once its files are known. */

import {createHash} from 'node:crypto';
import {basename} from 'node:path';
import {gzipSync} from 'node:zlib';

import type {BuildOptions, Metafile} from 'esbuild';

export type Files = Map<string, Uint8Array | string>;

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
  const page = Buffer.from(files.get('index.html')!).toString();
  files.set('index.html', page.replace('</head>', `${links}</head>`));
}

/** The service worker, which keeps these files and changes when any does. */
export function offlineWorker(files: Files): BuildOptions {
  const entries = [...files].map(([url, contents]) => ({
    url,
    revision: createHash('sha256').update(contents).digest('hex').slice(0, 16),
  }));
  return {
    entryPoints: ['src/web/play/offline.ts'],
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
