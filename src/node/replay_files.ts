import {constants, copyFile, writeFile} from 'node:fs/promises';
import {join, parse} from 'node:path';

import {MAX_FILE_BYTES} from '../controller/commands.ts';
import {fileError, readStart} from './files.ts';

/** Enough of a replay or a data file to read it, or to see that it is too big. */
export function readAnyFile(path: string): Promise<Uint8Array<ArrayBuffer>> {
  return readStart(path, MAX_FILE_BYTES + 1);
}

/** Writes to a path that the player chose, replacing what is there. */
export async function writeReplay(path: string, text: string): Promise<void> {
  try {
    await writeFile(path, text);
  } catch (cause) {
    throw fileError('write', path, cause);
  }
}

/** Makes a file at `wanted`, or if that is taken, with `-2`, `-3` and so on. */
async function makeNew(
  wanted: string,
  make: (path: string) => Promise<void>,
): Promise<string> {
  const {dir, name, ext} = parse(wanted);
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? wanted : join(dir, `${name}-${copy}${ext}`);
    try {
      await make(path);
      return path;
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code === 'EEXIST') continue;
      throw fileError('write', path, cause);
    }
  }
}

/** Writes to a path that nobody chose. Resolves to where the replay went. */
export function writeNewReplay(wanted: string, text: string): Promise<string> {
  return makeNew(wanted, path => writeFile(path, text, {flag: 'wx'}));
}

/** Resolves to the name of the copy. */
export function keepCopy(file: string): Promise<string> {
  return makeNew(file, path => copyFile(file, path, constants.COPYFILE_EXCL));
}
