import type {Statement} from 'better-sqlite3';

import type {LeaderboardKey} from '../games/core/record.ts';
import {type Entry, TABLE_LENGTH} from '../network/api.ts';
import type {Database} from '../storage/database.ts';

/** The arena alone has millions of variants, so a listing has to stop. */
const MAX_TABLES = 200;
const ENTRY = 'id, nickname, best, date';

export interface ListedScore extends Entry, Omit<LeaderboardKey, 'mode'> {
  /** `null` for an unverified score. */
  readonly mode: string | null;
}

export interface Statements {
  readonly insert: Statement<[object], Entry>;
  readonly insertReplay: Statement<[id: number, file: string]>;
  readonly twin: Statement<[fingerprint: string], Entry>;
  readonly top: Statement<[mode: string | null, variant: string], Entry>;
  readonly place: Statement<[id: number], {place: number}>;
  /** Each mode's standard table, and the other variants last played. */
  readonly boards: Statement<[], LeaderboardKey>;
  readonly all: Statement<[], ListedScore>;
  readonly replay: Statement<[id: number], {file: string}>;
  readonly remove: Statement<[id: number]>;
}

export function prepareStatements(db: Database): Statements {
  return {
    insert: db.prepare(`
      INSERT INTO scores (mode, variant, metric, nickname, best, date, fingerprint)
      VALUES (:mode, :variant, :metric, :nickname, :best, :date, :fingerprint)
      RETURNING ${ENTRY}`),
    insertReplay: db.prepare('INSERT INTO replays (id, file) VALUES (?, ?)'),
    twin: db.prepare(`SELECT ${ENTRY} FROM scores WHERE fingerprint = ?`),
    top: db.prepare(`
      SELECT ${ENTRY} FROM scores WHERE mode IS ? AND variant = ?
      ORDER BY rank, id LIMIT ${TABLE_LENGTH}`),
    place: db.prepare(`
      SELECT count(*) AS place FROM scores AS own JOIN scores AS other
      ON other.mode IS own.mode AND other.variant = own.variant
        AND (other.rank, other.id) <= (own.rank, own.id)
      WHERE own.id = ?`),
    boards: db.prepare(`
      SELECT mode, variant, metric FROM scores WHERE id IN (
        SELECT max(id) FROM scores WHERE mode IS NOT NULL GROUP BY mode, variant
        ORDER BY variant = '' DESC, max(id) DESC LIMIT ${MAX_TABLES}
      ) ORDER BY mode, variant`),
    all: db.prepare(`
      SELECT ${ENTRY}, mode, variant, metric FROM scores
      ORDER BY mode NULLS LAST, variant, rank, id`),
    replay: db.prepare('SELECT file FROM replays WHERE id = ?'),
    remove: db.prepare('DELETE FROM scores WHERE id = ?'),
  };
}
