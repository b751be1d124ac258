/**
 * @fileoverview The one rule: a healthy database is kept, and any other gives
 * way to the newest good backup. Either is then brought up to the journal.
 */

import {copyFileSync, existsSync, lstatSync} from 'node:fs';

import Sqlite from 'better-sqlite3';

import {failureOf} from '../../../controller/store/failure.ts';
import type {StoreNotice} from '../../../controller/store/types.ts';
import {
  closing,
  type Database,
  type Migrations,
  openDatabase,
  peek,
  refuseDamaged,
  versionOf,
} from '../database.ts';
import {
  discard,
  headerOf,
  ifFile,
  isTaken,
  publish,
  setAside,
  SIDE_FILES,
} from './files.ts';
import {
  endFrom,
  entriesAfter,
  type JournalEntry,
  readJournal,
} from './journal.ts';
import type {Layout} from './layout.ts';
import {markIn, randomMark, setMark} from './marks.ts';

/** The header's byte that is 1 or 2 in a file that SQLite will write to. */
const WRITE_FORMAT = 18;

function columnsOf(db: Database): unknown[] {
  const query = `
    SELECT t.name || '.' || c.name
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`;
  return db.prepare(query).pluck().all();
}

function hasItsTables(db: Database, migrations: Migrations): boolean {
  const version = versionOf(db);
  const model = new Sqlite().exec(migrations.slice(0, version).join(';'));
  const present = new Set(columnsOf(db));
  return version > 0 && closing(model, columnsOf).every(c => present.has(c));
}

/**
 * False for a file that is missing, blank or damaged. Changes nothing, and
 * throws when it cannot tell, as under a lock. `thorough` reads every page.
 */
export function isHealthy(
  file: string,
  migrations: Migrations,
  thorough: boolean,
  wait = 0,
): boolean {
  if (![1, 2].includes(headerOf(file)[WRITE_FORMAT])) return false;
  try {
    return closing(peek(file, wait), db => {
      // Only the version that wrote it can judge it.
      if (versionOf(db) > migrations.length) return true;
      if (thorough) refuseDamaged(db);
      return hasItsTables(db, migrations);
    });
  } catch (error) {
    if (failureOf(error) === 'damaged') return false;
    throw error;
  }
}

/** What a database holds, and how one of its writes is made again. */
export interface Schema<Write> {
  readonly migrations: Migrations;
  apply(db: Database, write: Write): unknown;
  /** Does the part of an upgrade that SQL cannot. It is quick if there is none. */
  finishUpgrade?(db: Database): void;
}

/** SQLite cannot open a database beside a folder or a link of these names. */
export function clearSideFiles({database}: Layout): void {
  for (const file of SIDE_FILES.map(end => database + end)) {
    const stats = lstatSync(file, {throwIfNoEntry: false});
    if (stats && !stats.isFile()) setAside(file, 'damaged');
  }
}

/** After a gap the marks start anew, which tells every program of the loss. */
function redo<Write>(
  db: Database,
  schema: Schema<Write>,
  entries: readonly JournalEntry[],
): void {
  const start = markIn(db);
  // With no journal at all, nothing shows that the backup is the latest state.
  const end = entries.length > 0 ? endFrom(entries, start) : undefined;
  db.transaction(() => {
    for (const {json} of entriesAfter(entries, start)) {
      for (const write of JSON.parse(json)) schema.apply(db, write);
    }
    setMark(db, end ?? randomMark());
  }).immediate();
}

/**
 * Makes the writes that a healthy database has lost, as with its `-wal` file.
 * Returns whether there were any. A stranger's is left as it is.
 */
export function catchUp<Write>(
  db: Database,
  schema: Schema<Write>,
  entries: readonly JournalEntry[],
): boolean {
  const mark = markIn(db);
  const isBehind = entriesAfter(entries, mark).at(0)?.mark === mark + 1;
  if (isBehind) redo(db, schema, entries);
  return isBehind;
}

/**
 * Replaces the database, and returns what to tell its owner: nothing in a
 * folder that was never used. The caller keeps other programs out.
 */
export function recover<Write>(
  {database, backups, journal}: Layout,
  schema: Schema<Write>,
  wasUsed: boolean,
): StoreNotice | undefined {
  const {migrations} = schema;
  const draft = `${database}.draft`;
  function copiesWhole(backup: string): boolean {
    discard(draft);
    const isCopied = ifFile(backup, () => copyFileSync(backup, draft));
    return isCopied && isHealthy(draft, migrations, true);
  }

  try {
    const found = backups.some(copiesWhole);
    if (!found) discard(draft);
    const entries = readJournal(journal);
    closing(openDatabase(draft, migrations), db => redo(db, schema, entries));
    const wasThere = isTaken(database);
    const path = setAside(database, 'damaged');
    publish(draft, database);
    if (wasThere) return {kind: found ? 'restored' : 'reset', path};
    if (!wasUsed && ![journal, ...backups].some(existsSync)) return undefined;
    return {kind: found ? 'missingRestored' : 'missingReset', path: database};
  } finally {
    discard(draft);
  }
}
