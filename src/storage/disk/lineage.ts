/**
 * @fileoverview Which backups a database descends from. Its mark, in SQLite's
 * `application_id`, starts at random and goes up by one for each backup.
 */

import type {Database} from '../database.ts';
import {headerOf} from './files.ts';

/** Where the header keeps `application_id`. It is 0 in a file with no mark. */
const MARK_OFFSET = 68;
/** Allows for backups that were begun and never finished. */
const LONGEST_GAP = 1000;

export function markOf(backup: string): number {
  return headerOf(backup).readInt32BE(MARK_OFFSET);
}

export function descends(mark: number, backup: string): boolean {
  const older = markOf(backup);
  return older > 0 && mark >= older && mark - older <= LONGEST_GAP;
}

/** It need not be secret, and loading `node:crypto` would delay each launch. */
function randomMark(): number {
  return 1 + Math.floor(Math.random() * 2 ** 30);
}

/** A stranger or an old copy starts a new line, so that it never catches up. */
export function advanceMark(db: Database, latest: string): void {
  const mark = db.pragma('application_id', {simple: true}) as number;
  const next = descends(mark, latest) ? mark + 1 : randomMark();
  db.pragma(`application_id = ${next}`);
}
