import type {Statement} from 'better-sqlite3';

import type {LeaderboardKey} from '../../games/core/record.ts';
import {type Entry, type Receipt, TABLE_LENGTH} from '../../network/api.ts';
import type {Database} from '../../storage/database.ts';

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
  /** The best entry of any name but these, which are a JSON array. */
  readonly topExcept: Statement<
    [mode: string | null, variant: string, names: string],
    Entry
  >;
  /** The entries in the JSON array `ids`, and the table's after `seen`. */
  readonly rivals: Statement<[object], Entry>;
  readonly lastId: Statement<[], {id: number}>;
  readonly receipt: Statement<[id: number], Receipt>;
  readonly removals: Statement<[], {count: number}>;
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
    topExcept: db.prepare(`
      SELECT ${ENTRY} FROM scores WHERE mode IS ? AND variant = ?
        AND nickname NOT IN (SELECT value FROM json_each(?))
      ORDER BY rank, id LIMIT 1`),
    rivals: db.prepare(`
      SELECT ${ENTRY} FROM scores NOT INDEXED WHERE id IN (
        SELECT value FROM json_each(:ids)
        UNION ALL SELECT id FROM scores WHERE id > :seen
      ) AND mode IS :mode AND variant = :variant ORDER BY rank, id`),
    lastId: db.prepare('SELECT max(id) AS id FROM scores'),
    receipt: db.prepare(`
      SELECT mode, variant, metric, ${ENTRY}, (
        SELECT count(*) FROM scores WHERE mode = own.mode AND variant = own.variant
          AND (rank, id) <= (own.rank, own.id)
      ) AS place FROM scores AS own WHERE id = ? AND mode IS NOT NULL`),
    removals: db.prepare(`
      SELECT seq - (SELECT count(*) FROM scores) AS count
      FROM sqlite_sequence WHERE name = 'scores'`),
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
