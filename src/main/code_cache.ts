/**
 * @fileoverview Compiled code that is kept between runs. Node's own cache is
 * made before a file has run, and so lacks all the functions that a start calls.
 */

import {readFileSync, renameSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {dirname} from 'node:path';
import {Script} from 'node:vm';
import {crc32} from 'node:zlib';

const SUM_BYTES = 4;

/** V8 would run damaged code, or that of another source of the same length. */
function sumOf(source: Buffer, code: Buffer): Buffer {
  const sum = Buffer.alloc(SUM_BYTES);
  sum.writeUInt32LE(crc32(code, crc32(source)));
  return sum;
}

function readCode(cache: string, source: Buffer): Buffer | undefined {
  try {
    const kept = readFileSync(cache);
    const code = kept.subarray(SUM_BYTES);
    if (sumOf(source, code).equals(kept.subarray(0, SUM_BYTES))) return code;
  } catch {
    // There is none on a first run.
  }
  return undefined;
}

/**
 * Runs a CommonJS bundle. Returns a way to keep all that has been compiled by
 * then, which does nothing if the cache has served.
 */
export function runCached(bundle: string, cache: string): () => void {
  const source = readFileSync(bundle);
  const script = new Script(`(function(require, __dirname) {${source}\n})`, {
    filename: bundle,
    cachedData: readCode(cache, source),
  });
  script.runInThisContext()(createRequire(bundle), dirname(bundle));
  return () => {
    if (script.cachedDataRejected === false) return;
    const code = script.createCachedData();
    try {
      writeFileSync(`${cache}.new`, Buffer.concat([sumOf(source, code), code]));
      renameSync(`${cache}.new`, cache);
    } catch {
      // The next start is only slower.
    }
  };
}
