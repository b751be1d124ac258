/** @fileoverview Who holds which name, in the server's database. */

import {type Database, sql} from '../../node/storage/database.ts';
import {heldForm} from '../../online/players.ts';

export interface Claim {
  readonly kind: 'claim';
  readonly nickname: string;
  readonly hash: string;
  readonly date: number;
}

/** Journals on disk hold these, so a released shape stays readable. */
export type PlayerWrite = Claim;

export interface Holding {
  /** The name that the secret holds, if any. */
  readonly own: string | null;
  /** The name that was asked about, as its holder spells it, if it has one. */
  readonly held: string | null;
}

const HOLDING = `
  SELECT (SELECT nickname FROM players WHERE hash = ?) AS own,
    (SELECT nickname FROM players WHERE form = ?) AS held`;

export function holding(db: Database, name: string, hash = ''): Holding {
  return sql<Holding>(db, HOLDING).get(hash, heldForm(name))!;
}

const CLAIM = `
  INSERT OR IGNORE INTO players VALUES (:form, :nickname, :hash, :date)`;

export function applyPlayerWrite(db: Database, write: PlayerWrite): void {
  sql(db, CLAIM).run({...write, form: heldForm(write.nickname)});
}
