/** @fileoverview Where the Electron runtime is, or is to be put. */

import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import {join} from 'node:path';

import {devDependencies} from '../../package.json';
import {PACKAGE_ROOT} from '../system/paths.ts';

export const ELECTRON_VERSION: string = devDependencies.electron;

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

/** The runtime's program, from the runtime's folder. */
export const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

/**
 * A checkout keeps the runtime where Electron's tools look for it. An install
 * from npm may be read-only, so it uses the player's cache.
 */
export function runtimeFolder(): string {
  const npmPackage = join(PACKAGE_ROOT, 'node_modules', 'electron');
  if (existsSync(npmPackage)) return join(npmPackage, 'dist');
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return join(
    cache,
    'brickgame',
    `electron-${ELECTRON_VERSION}-${process.arch}`,
  );
}

export function runtimePath(): string {
  return join(runtimeFolder(), EXECUTABLE);
}
