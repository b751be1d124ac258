/** @fileoverview Reads for when the database cannot be opened for writing. */

import {readFileSync} from 'node:fs';

import Sqlite from 'better-sqlite3';

import {closing, type Database, migrate, peek, versionOf} from '../database.ts';
import {MIGRATIONS} from '../tables/schema.ts';
import {sizeOf} from './files.ts';
import type {Layout} from './layout.ts';

/** The header's two format bytes: 1 for a journal, 2 for a write-ahead log. */
const FORMAT = {start: 18, end: 20, journal: 1};

/** `exact`: only a source that has every commit will do. */
export type Need = 'exact' | 'any';

/** SQLite cannot read a WAL database in place without a file beside it. */
function imageOf(file: string): Database {
  const bytes = readFileSync(file);
  const db = new Sqlite(bytes.fill(FORMAT.journal, FORMAT.start, FORMAT.end));
  if (versionOf(db) < MIGRATIONS.length) migrate(db, MIGRATIONS);
  return db;
}

/** Runs a query on the best source that answers it. */
export function readStandIn<T>(
  {database, wal, backups}: Layout,
  query: (db: Database) => T,
  need: Need,
): T | undefined {
  const exact = sizeOf(wal) === 0 ? [database] : [];
  const images = need === 'exact' ? exact : [database, ...backups];
  const sources = [
    {file: database, open: (file: string) => peek(file, 0)},
    ...images.map(file => ({file, open: imageOf})),
  ];
  // A pipe has no size, and would never answer.
  for (const {file, open} of sources.filter(({file}) => sizeOf(file) > 0)) {
    try {
      return closing(open(file), db => db.transaction(query)(db));
    } catch {
      // The next source may do.
    }
  }
  return undefined;
}
