import {renameSync} from 'node:fs';
import {dirname, join} from 'node:path';

import Sqlite from 'better-sqlite3';

import {closing, failureOf, peek, refuseNewer} from '../database.ts';
import {MIGRATIONS} from '../tables/schema.ts';
import {takeLock} from './file_lock.ts';
import {discard, isTaken, makeFolder, publish, setAside} from './files.ts';
import {isHealthy} from './health.ts';
import {type Layout, layoutOf} from './layout.ts';
import {descends, markOf} from './lineage.ts';

export type BackupOutcome = 'done' | 'damaged' | 'skipped';

/** Outwaits a save. */
const LOCK_WAIT_MS = 250;

async function copy(database: string, draft: string): Promise<void> {
  const db = peek(database, LOCK_WAIT_MS);
  try {
    // Outside a transaction, the copy would start again at every save.
    refuseNewer(db.exec('BEGIN'), MIGRATIONS);
    await db.backup(draft);
  } finally {
    db.close();
  }
  closing(new Sqlite(draft), copied => copied.pragma('journal_mode = DELETE'));
}

async function rotate({database, backups}: Layout): Promise<BackupOutcome> {
  const [latest, previous] = backups;
  const draft = join(dirname(latest), 'draft.db');
  makeFolder(dirname(draft));
  discard(draft);
  try {
    await copy(database, draft);
    if (!isHealthy(draft, true)) return 'damaged';
    if (isTaken(latest)) {
      if (descends(markOf(draft), previous)) discard(previous);
      else setAside(previous, 'kept');
      renameSync(latest, previous);
    }
    publish(draft, latest);
    return 'done';
  } finally {
    discard(draft);
  }
}

/**
 * Copies the database page for page and checks the copy, which also finds
 * damage that no query has met yet. One program does so at a time.
 */
export async function backUp(folder: string): Promise<BackupOutcome> {
  const layout = layoutOf(folder);
  try {
    const lock = takeLock(join(layout.locks, 'backup'), 0);
    return await rotate(layout).finally(() => lock.close());
  } catch (error) {
    return failureOf(error) === 'damaged' ? 'damaged' : 'skipped';
  }
}
