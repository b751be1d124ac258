/**
 * @fileoverview The one rule: a healthy database is kept, and any other gives
 * way to the newest good backup.
 */

import {copyFileSync, existsSync, lstatSync} from 'node:fs';

import type {StoreNotice} from '../../controller/ports/store.ts';
import {openDatabase} from '../database.ts';
import {MIGRATIONS} from '../tables/schema.ts';
import {
  discard,
  isTaken,
  publish,
  setAside,
  SIDE_FILES,
  statOf,
} from './files.ts';
import {isHealthy} from './health.ts';
import type {Layout} from './layout.ts';

/** SQLite cannot open a database beside a folder or a link of these names. */
export function clearSideFiles({database}: Layout): void {
  for (const file of SIDE_FILES.map(end => database + end)) {
    const stats = lstatSync(file, {throwIfNoEntry: false});
    if (stats && !stats.isFile()) setAside(file, 'damaged');
  }
}

function copiesWhole(backup: string, draft: string): boolean {
  if (!statOf(backup)?.isFile()) return false;
  discard(draft);
  copyFileSync(backup, draft);
  return isHealthy(draft, true);
}

/**
 * Replaces the database, and returns what to tell the player: nothing in a
 * folder that was never used. The caller keeps other programs out.
 */
export function recover(
  {database, backups}: Layout,
  wasUsed: boolean,
): StoreNotice | undefined {
  const draft = `${database}.draft`;
  try {
    const found = backups.some(backup => copiesWhole(backup, draft));
    if (!found) {
      discard(draft);
      openDatabase(draft, MIGRATIONS).close();
    }
    const wasThere = isTaken(database);
    const path = setAside(database, 'damaged');
    publish(draft, database);
    if (wasThere) return {kind: found ? 'restored' : 'reset', path};
    if (!wasUsed && !backups.some(existsSync)) return undefined;
    return {kind: found ? 'missingRestored' : 'missingReset', path: database};
  } finally {
    discard(draft);
  }
}
