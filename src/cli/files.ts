/** @fileoverview Files named on the command line, where `-` is a stream. */

import {stat} from 'node:fs/promises';

import {parseReplay} from '../games/replay_file.ts';
import {readStart} from '../node/files.ts';
import {keepCopy, readAnyFile, writeReplay} from '../node/replay_files.ts';
import {warn} from './errors.ts';

/** Standard input or output. A file of that name is `./-`. */
export const STREAM = '-';

/** What a message calls a file that is read. */
export function inputName(path: string): string {
  return path === STREAM ? 'standard input' : path;
}

/** The first `count` bytes, as the input may have no end. */
export async function readInput(
  path: string,
  count: number,
): Promise<Uint8Array<ArrayBuffer>> {
  if (path !== STREAM) return readStart(path, count);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    length += chunk.length;
    if (length >= count) break;
  }
  return new Uint8Array(Buffer.concat(chunks, Math.min(length, count)));
}

/** Whether the autopilot played it, so that its seed can make it again. */
function isSimulated(bytes: Uint8Array): boolean {
  try {
    const {assisted, program} = parseReplay(bytes);
    return assisted && program === true;
  } catch {
    return false;
  }
}

/** Writes a replay. What it replaces is kept, unless that can be made again. */
export async function writeOutput(path: string, text: string): Promise<void> {
  if (path === STREAM) return void process.stdout.write(text);
  const old = await stat(path).catch(() => undefined);
  if (old?.isFile() && old.size > 0) {
    const bytes = await readAnyFile(path);
    if (isSimulated(bytes) || Buffer.from(text).equals(bytes)) {
      warn(`replaced ${path}`);
    } else {
      warn(`replaced ${path}; the old file is kept as ${await keepCopy(path)}`);
    }
  }
  await writeReplay(path, text);
}
