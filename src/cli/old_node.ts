/** @fileoverview What the command does on a Node that is too old for SQLite. */

import {existsSync} from 'node:fs';

import type {Command} from 'commander';

import {layoutOf} from '../node/storage/disk/layout.ts';
import {dataFolder} from '../node/storage/folder.ts';

/** better-sqlite3 needs Node-API 10, which came with Node 22.14, or it segfaults. */
const IS_OLD = Number(process.versions.napi) < 10;

/** The commands that open no database. `new` is `bot new`. */
const STORELESS = [
  'help',
  'completion',
  'simulate',
  'bot',
  'new',
  'tournament',
  'review',
];

/** The command has to start again, on the Electron runtime's Node. */
export class RuntimeNeeded extends Error {}

function hasStoredGames(): boolean {
  const {database, backups, journal} = layoutOf(dataFolder());
  return [database, journal, ...backups].some(file => existsSync(file));
}

/** Whether `scores` is to answer as an empty store would, and open none. */
export function skipsStore(): boolean {
  return IS_OLD && !hasStoredGames();
}

/** Nobody should wait for a large download to be told that there is nothing. */
export function checkNode(command: Command): void {
  const name = command.name();
  // A server's player has a secret, which is in the store.
  const {server, online} = command.opts();
  if (!IS_OLD || (STORELESS.includes(name) && !server && !online)) return;
  if (name !== 'scores' || hasStoredGames()) throw new RuntimeNeeded();
}

/** The command must not outlive an old Node that started it, and was killed. */
export function endWithParent(): void {
  if (!process.channel) return;
  process.on('disconnect', () => process.kill(process.pid, 'SIGHUP'));
  process.channel.unref();
}
