/** @fileoverview What the browser version needs once its files are known. */

import {createHash} from 'node:crypto';
import {gzipSync} from 'node:zlib';

import type {BuildOptions} from 'esbuild';

export type Files = Map<string, Uint8Array | string>;

/** The service worker, which keeps these files and changes when any does. */
export function offlineWorker(files: Files): BuildOptions {
  const entries = [...files].map(([url, contents]) => ({
    url,
    revision: createHash('sha256').update(contents).digest('hex').slice(0, 16),
  }));
  return {
    entryPoints: ['src/browser/offline.ts'],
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
