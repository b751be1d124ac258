import {realpath, rename, rm, stat, writeFile} from 'node:fs/promises';
import {homedir} from 'node:os';
import {resolve, sep} from 'node:path';

import {fileError} from './files.ts';
import {readAnyFile} from './replay_files.ts';

async function isDataFile(path: string): Promise<boolean> {
  const {manifestOf} = await import('../controller/data/archive.ts');
  return readAnyFile(path)
    .then(manifestOf)
    .then(Boolean, () => false);
}

/** Writes it whole or not at all, for its owner alone, and only over an export. */
export async function writeData(path: string, file: Blob): Promise<string> {
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  const draft = `${target}.${process.pid}.part`;
  try {
    if (old && !old.isFile()) throw new Error('it is a folder or a device');
    if (old?.size && !(await isDataFile(target))) {
      throw new Error('another kind of file has that name; choose a new one');
    }
    await writeFile(draft, file.stream(), {mode: 0o600, flush: true});
    await rename(draft, target);
    return path;
  } catch (cause) {
    await rm(draft, {force: true}).catch(() => {});
    throw fileError('write', path, cause);
  }
}

const ESCAPED = /\\(.)/g;
const ESCAPED_OR_QUOTED = /\\(.)|'(.*?)'|"(.*?)"/g;

/** A quote counts only in a path that begins with one; elsewhere it is a letter. */
function unquoted(path: string): string {
  if (!/^['"]/.test(path)) return path.replace(ESCAPED, '$1');
  return path.replace(ESCAPED_OR_QUOTED, '$1$2$3');
}

/** A path as people type it, or as a terminal spells a file dragged into it. */
export function typedPath(typed: string): string {
  const path = unquoted(typed.trim().replaceAll(sep, '/'));
  return resolve(path.replace(/^~(?=$|\/)/, homedir));
}
