import * as fs from 'node:fs';
import {dirname} from 'node:path';

/** The endings of the files that SQLite keeps beside a database. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'];

/** Follows links. `undefined` for what is missing or out of reach. */
export function statOf(path: string): fs.BigIntStats | undefined {
  return fs.existsSync(path)
    ? fs.statSync(path, {bigint: true, throwIfNoEntry: false})
    : undefined;
}

export function sizeOf(file: string): number {
  return Number(statOf(file)?.size ?? 0);
}

/** Differs whenever the file has been changed or replaced. */
export function stateOf(file: string): string {
  const {ino, size, ctimeNs} = statOf(file) ?? {};
  return `${ino} ${size} ${ctimeNs}`;
}

/** Whether anything has the name, even a broken link. */
export function isTaken(path: string): boolean {
  return !!fs.lstatSync(path, {throwIfNoEntry: false});
}

/** Renames whatever is at `path`, with its side files. Returns the new name. */
export function setAside(path: string, why: 'damaged' | 'kept'): string {
  const nameAt = (time: number): string =>
    `${path}.${why}-${new Date(time).toISOString().replaceAll(':', '-')}`;
  let time = Date.now();
  while (isTaken(nameAt(time))) time++;
  for (const end of ['', ...SIDE_FILES]) {
    if (isTaken(path + end)) fs.renameSync(path + end, nameAt(time) + end);
  }
  return nameAt(time);
}

export function makeFolder(path: string): void {
  if (isTaken(path) && !statOf(path)?.isDirectory()) setAside(path, 'damaged');
  fs.mkdirSync(path, {recursive: true});
}

export function discard(path: string): void {
  for (const name of ['', ...SIDE_FILES].map(end => path + end)) {
    // `rmSync` overlooks a broken link.
    const stats = fs.lstatSync(name, {throwIfNoEntry: false});
    if (stats?.isDirectory()) fs.rmSync(name, {recursive: true});
    else if (stats) fs.unlinkSync(name);
  }
}

function opened<T>(path: string, flags: string, job: (fd: number) => T): T {
  const descriptor = fs.openSync(path, flags);
  try {
    return job(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * Runs `job` unless `file` is missing or is no file. A backup's thread, in any
 * program, may rename it between the look and the job.
 */
export function ifFile(file: string, job: () => void): boolean {
  if (!statOf(file)?.isFile()) return false;
  try {
    job();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
}

/** SQLite's 100-byte header; zeros for what is not a file, such as a pipe. */
export function headerOf(file: string): Buffer {
  const header = Buffer.alloc(100);
  ifFile(file, () => opened(file, 'r', fd => fs.readSync(fd, header)));
  return header;
}

/** Even after a power cut, `file` is either what it was or the whole draft. */
export function publish(draft: string, file: string): void {
  opened(draft, 'r+', fs.fsyncSync);
  fs.renameSync(draft, file);
  // Windows cannot open a folder, and journals the rename itself.
  if (process.platform !== 'win32') opened(dirname(file), 'r', fs.fsyncSync);
}
