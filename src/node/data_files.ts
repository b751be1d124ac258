import {realpath, rename, rm, stat, writeFile} from 'node:fs/promises';
import {homedir} from 'node:os';
import {resolve, sep} from 'node:path';

import {fileError} from './files.ts';
import {readAnyFile} from './replay_files.ts';

/** Writes it whole or not at all, for its owner alone, and only over an export. */
export async function writeData(path: string, file: Blob): Promise<string> {
  const {manifestOf} = await import('../controller/data/archive.ts');
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  const spare = `${target}.${process.pid}.part`;
  try {
    if (old && !old.isFile()) throw new Error('it is a folder or a device');
    const known = old?.size && readAnyFile(target).then(manifestOf);
    if (known && !(await known.catch(() => false)))
      throw new Error('another kind of file has that name; choose a new one');
    await writeFile(spare, file.stream(), {mode: 0o600, flush: true});
    await rename(spare, target);
    return path;
  } catch (cause) {
    await rm(spare, {force: true}).catch(() => {});
    throw fileError('write', path, cause);
  }
}

/** A path as people type it, or as a terminal spells a file dragged into it. */
export function typedPath(typed: string): string {
  let path = typed.trim().replaceAll(sep, '/');
  const quoting = /^['"]/.test(path) ? /\\(.)|'(.*?)'|"(.*?)"/g : /\\(.)/g;
  path = path.replace(quoting, (_, ...all) => all.find(p => p !== undefined));
  return resolve(path.replace(/^~(?=$|\/)/, homedir));
}
