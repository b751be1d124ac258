import type {Destination, StoredGame} from '../../controller/ports/store.ts';
import type {Database} from '../database.ts';
import {extendLog} from './input_log.ts';
import {isUnfinished} from './reads.ts';
import {sql} from './statements.ts';

export interface Save {
  readonly kind: 'save';
  readonly id: string;
  /** With its whole input log. */
  readonly game: StoredGame;
  readonly server?: string;
  /** Its best achievement so far, which stands even if help is taken later. */
  readonly peak?: number;
}

/** Repeating a write does no harm. */
export type Write =
  | Save
  | {readonly kind: 'abandon' | 'remove' | 'submitted'; readonly id: string}
  | {readonly kind: 'redirect'; readonly id: string; readonly to: Destination}
  | {readonly kind: 'setting'; readonly id: string; readonly text?: string};

const SAVE_GAME = `
  INSERT INTO games (
    id, mode, variant, metric, rules, seed, options, date, status, result,
    score, stats, time, achievement, assisted, submit, nickname, server
  ) VALUES (
    :id, :mode, :variant, :metric, :rules, :seed, :options, :date, :status,
    :result, :score, :stats, :time, :achievement, :assisted, :submit,
    :nickname, :server
  ) ON CONFLICT (id) DO UPDATE SET
    date = :date, status = :status, result = :result, score = :score,
    stats = :stats, time = :time, achievement = :achievement,
    assisted = :assisted, submit = :submit, nickname = :nickname,
    server = :server
  RETURNING serial`;

const RENAME_FINISHED = `
  UPDATE games SET nickname = :nickname
  WHERE id = :id AND status = :status AND status IN ('won', 'lost')`;

const REDIRECT = `
  UPDATE games SET nickname = :nickname, server = :server
  WHERE id = :id AND submit`;

const RAISE_RECORD = `
  INSERT INTO records (mode, variant, metric, best, date, holder)
  VALUES (:mode, :variant, :metric, :peak, :date, :id)
  ON CONFLICT DO UPDATE SET
    metric = :metric, best = :peak, date = :date, holder = :id
  WHERE metric <> :metric OR iif(metric = 'time', :peak < best, :peak > best)`;

const PASS_ON_RECORD = `
  INSERT INTO records (mode, variant, metric, best, date, holder)
  SELECT mode, variant, metric, achievement, date, id FROM games
  WHERE mode = :mode AND variant = :variant AND rank IS NOT NULL
  ORDER BY rank, time, date, serial LIMIT 1`;

function save(db: Database, {game, server = '', peak}: Save): void {
  if (sql(db, RENAME_FINISHED).run(game).changes > 0) return;
  const {options, stats, status, result, assisted, inputs} = game;
  const row = {
    ...game,
    options: JSON.stringify(options),
    result: result ? JSON.stringify(result) : null,
    stats: JSON.stringify(stats),
    time: stats.time,
    assisted: Number(assisted),
    submit: Number(server !== '' && status !== 'playing'),
    server,
    peak,
  };
  const {serial} = sql<{serial: number}>(db, SAVE_GAME).get(row)!;
  extendLog(db, serial, inputs);
  if (peak !== undefined) sql(db, RAISE_RECORD).run(row);
}

function remove(db: Database, id: string): void {
  sql(db, 'DELETE FROM games WHERE id = ?').run(id);
  const board = sql(
    db,
    'DELETE FROM records WHERE holder = ? RETURNING mode, variant',
  ).get(id);
  if (board) sql(db, PASS_ON_RECORD).run(board);
}

function abandon(db: Database, id: string): void {
  if (!isUnfinished(db, id)) return;
  if (sql(db, 'SELECT 1 FROM records WHERE holder = ?').get(id)) {
    sql(db, "UPDATE games SET status = 'abandoned' WHERE id = ?").run(id);
  } else {
    remove(db, id);
  }
}

function saveSetting(db: Database, name: string, text?: string): void {
  if (text === undefined) {
    sql(db, 'DELETE FROM settings WHERE name = ?').run(name);
  } else {
    sql(db, 'REPLACE INTO settings (name, text) VALUES (?, ?)').run(name, text);
  }
}

function markSubmitted(db: Database, id: string): void {
  sql(db, 'UPDATE games SET submit = 0 WHERE id = ?').run(id);
}

function apply(db: Database, write: Write): void {
  switch (write.kind) {
    case 'save':
      return save(db, write);
    case 'abandon':
      return abandon(db, write.id);
    case 'remove':
      return remove(db, write.id);
    case 'submitted':
      return markSubmitted(db, write.id);
    case 'redirect':
      return void sql(db, REDIRECT).run({...write.to, id: write.id});
    case 'setting':
      return saveSetting(db, write.id, write.text);
  }
}

/**
 * Applies one write inside the caller's transaction. Returns false, having
 * changed nothing, for one whose values can never be stored: trying it again
 * would hold up all that follow.
 */
export function applyWrite(db: Database, write: Write): boolean {
  try {
    db.transaction(apply)(db, write);
    return true;
  } catch (error) {
    const {code, name} = error as NodeJS.ErrnoException;
    if (code?.startsWith('SQLITE_CONSTRAINT')) return false;
    if (name === 'RangeError' || name === 'TypeError') return false;
    throw error;
  }
}
