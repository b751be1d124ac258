/** @fileoverview Each query follows an index, and stops when it has enough. */

import type {Page} from '../../../controller/store/back_end.ts';
import {
  type History,
  HISTORY_LENGTHS,
  type Overview,
  type StoredGame,
  type WaitingGame,
} from '../../../controller/store/types.ts';
import type {LeaderboardKey} from '../../../games/core/record.ts';
import {type Database, sql} from '../database.ts';
import {readLog} from './input_log.ts';
import {ENTRY, GAME, readable, RECORD, SETTING, WAITING, WINS} from './rows.ts';

interface GameRow {
  readonly serial: number;
}

const ON_BOARD = `
  SELECT * FROM games WHERE mode = ? AND variant = ? AND status <> 'playing'`;

// DISTINCT would visit every game; this hops from one variant to the next.
const VARIANTS = `
  WITH RECURSIVE played(variant) AS (
    SELECT min(variant) FROM games WHERE mode = :mode AND status <> 'playing'
    UNION ALL
    SELECT (
      SELECT min(variant) FROM games
      WHERE mode = :mode AND status <> 'playing' AND variant > played.variant
    ) FROM played WHERE variant IS NOT NULL
  )
  SELECT variant FROM played WHERE variant IS NOT NULL
  UNION SELECT variant FROM records WHERE mode = :mode
  ORDER BY variant`;

const WINS_IN = `
  SELECT mode, variant, metric, count(*) AS count FROM games
  WHERE mode = ? AND status <> 'playing' AND status = 'won'
    AND (rank IS NOT NULL OR online IS NOT NULL)
  GROUP BY variant`;

export function readOverview(
  db: Database,
  winsIn: readonly string[],
): Overview {
  const records = sql(db, 'SELECT * FROM records ORDER BY mode, variant');
  const unfinished = sql(
    db,
    `SELECT * FROM games WHERE status = 'playing'
     ORDER BY date DESC, serial DESC`,
  );
  const settings = readable(SETTING, sql(db, 'SELECT * FROM settings').all());
  return {
    records: readable(RECORD, records.all()),
    wins: readable(
      WINS,
      winsIn.flatMap(mode => sql(db, WINS_IN).all(mode)),
    ),
    unfinished: readable(ENTRY, unfinished.all()),
    settings: Object.fromEntries(settings.map(({name, text}) => [name, text])),
  };
}

export function readHistory(
  db: Database,
  {mode, variant}: LeaderboardKey,
): History {
  const top = sql(
    db,
    `${ON_BOARD} AND rank IS NOT NULL ORDER BY rank, time, date, serial`,
  );
  const recent = sql(db, `${ON_BOARD} ORDER BY date DESC, serial DESC`);
  return {
    top: readable(ENTRY, top.iterate(mode, variant), HISTORY_LENGTHS.top),
    recent: readable(
      ENTRY,
      recent.iterate(mode, variant),
      HISTORY_LENGTHS.recent,
    ),
    variants: sql<string>(db, VARIANTS).pluck().all({mode}),
  };
}

export function readGame(db: Database, id: string): StoredGame | undefined {
  const row = sql<GameRow>(db, 'SELECT * FROM games WHERE id = ?').get(id);
  if (!row) return undefined;
  return readable(GAME, [{...row, inputs: readLog(db, row.serial)}]).at(0);
}

export function readPage(db: Database, after: string, count: number): Page {
  const query = 'SELECT * FROM games WHERE id > ? ORDER BY id LIMIT ?';
  const rows = sql<WaitingGame & {submit: number}>(db, query).all(after, count);
  return rows.map(({id, submit, server}) => {
    const game = readGame(db, id);
    return [id, game && submit ? {...game, server} : game];
  });
}

export function readOutbox(db: Database): WaitingGame[] {
  const rows = sql(
    db,
    'SELECT * FROM games WHERE submit ORDER BY date, serial',
  );
  return readable(WAITING, rows.all());
}

export function isUnfinished(db: Database, id: string): boolean {
  const query = "SELECT 1 FROM games WHERE id = ? AND status = 'playing'";
  return sql(db, query).get(id) !== undefined;
}
