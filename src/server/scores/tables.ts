/** @fileoverview What is asked of the server's database, and written to it. */

import type {Metric} from '../../games/core/mode.ts';
import type {LeaderboardKey} from '../../games/core/record.ts';
import {type Database, sql} from '../../node/storage/database.ts';
import {
  type Entry,
  type Ranking,
  RANKINGS,
  type Receipt,
  type Scores,
  type Table,
  TABLE_LENGTH,
  type TableSize,
} from '../../online/api.ts';
import {cardGames, holding, players} from '../players/tables.ts';
import {applyPlayerWrite, type PlayerWrite} from '../players/writes.ts';
import {type RatedMatch, storeMatch} from '../ratings/matches.ts';
import * as ratings from '../ratings/queries.ts';
import {dailyEntry, IS_LASTING, IS_TODAYS} from './daily.ts';
import {indexNames, named, places, search} from './places.ts';
import {placeOf} from './tallies.ts';

/** The arena alone has millions of variants, so a listing has to stop. */
const MAX_TABLES = 200;

const ENTRY = 'id, nickname, best, date';
const IN_TABLE = 'ranking = :ranking AND mode IS :mode AND variant = :variant';

/** Which kind of table an entry is in. Those of matches are in none. */
export type StoredRanking = Ranking | 'unverified' | 'unranked';

/** Names one table. */
interface TableKey {
  readonly ranking: StoredRanking;
  /** `null` for an unverified score. */
  readonly mode: string | null;
  readonly variant: string;
}

export const UNVERIFIED = {
  ranking: 'unverified',
  mode: null,
  variant: '',
  metric: 'points',
} as const;

export interface ListedScore extends Entry, TableKey {
  readonly metric: Metric;
}

export interface NewScore extends Omit<ListedScore, 'id' | 'date'> {
  /** The same for a game that is sent twice. */
  readonly fingerprint: string;
  /** An unverified score has none. */
  readonly replay?: string;
}

export interface Addition {
  readonly kind: 'add';
  readonly score: NewScore;
  readonly date: number;
  /** The id that it was given before, when it is stored again. */
  readonly entry?: number;
}

/** Journals on disk hold these, so a released shape stays readable. */
export type ScoreWrite =
  | Addition
  | {readonly kind: 'remove'; readonly entry: number}
  | PlayerWrite
  | RatedMatch;

const INSERT = `
  INSERT INTO scores
    (id, ranking, mode, variant, metric, nickname, best, date, fingerprint)
  VALUES (
    nullif(:entry, (SELECT id FROM scores WHERE id = :entry)),
    :ranking, :mode, :variant, :metric, :nickname, :best, :date, :fingerprint
  )`;

/** A game that is already there keeps its entry, as does a name's first of a day. */
export function addScore(
  db: Database,
  {score, date, entry}: Addition,
): {id: number; isNew: boolean} {
  const twin =
    dailyEntry(db, score) ??
    sql<number>(db, 'SELECT id FROM scores WHERE fingerprint = ?')
      .pluck()
      .get(score.fingerprint);
  if (twin) return {id: twin, isNew: false};
  const row = {...score, date, entry: entry ?? null};
  const id = Number(sql(db, INSERT).run(row).lastInsertRowid);
  if (score.replay !== undefined) {
    sql(db, 'INSERT INTO replays VALUES (?, ?)').run(id, score.replay);
  }
  indexNames(db);
  return {id, isNew: true};
}

export function hasScore(db: Database, id: number): boolean {
  return sql(db, 'SELECT 1 FROM scores WHERE id = ?').get(id) !== undefined;
}

export function applyWrite(db: Database, write: ScoreWrite): void {
  if (write.kind === 'add') addScore(db, write);
  else if (write.kind === 'match') storeMatch(db, write);
  else if (write.kind !== 'remove') applyPlayerWrite(db, write);
  else sql(db, 'DELETE FROM scores WHERE id = ?').run(write.entry);
}

const TOP = `
  SELECT ${ENTRY} FROM scores WHERE ${IN_TABLE}
  ORDER BY rank, id LIMIT ${TABLE_LENGTH}`;

/** The best entry of each of the best names. */
const LEADERS = `
  SELECT ${ENTRY} FROM scores INDEXED BY leaders_in_order
  WHERE leads AND ${IN_TABLE} ORDER BY rank, id LIMIT ${TABLE_LENGTH}`;

/** A name's best entry, and its place among the other names' best. */
const LEADER = `
  SELECT ${ENTRY}, ${placeOf('own')} AS place
  FROM scores AS own INDEXED BY leaders_by_name
  WHERE leads AND ${IN_TABLE} AND nickname = :nickname`;

const VERIFIED = `
  SELECT mode, variant, metric, ${ENTRY}, ranking FROM scores
  WHERE id = ? AND mode IS NOT NULL`;

/** Today's tables, the standard ones, and the variants that changed last. */
const BOARDS = `
  SELECT ranking, nullif(mode, '') AS mode, variant, metric, names, newest
  FROM (
    SELECT * FROM boards WHERE ranking = :ranking AND ${IS_TODAYS}
    UNION ALL SELECT * FROM (
      SELECT * FROM boards WHERE ranking = :ranking AND ${IS_LASTING}
      ORDER BY variant = '' DESC, newest DESC LIMIT ${MAX_TABLES})
    LIMIT ${MAX_TABLES}
  ) ORDER BY mode, variant`;

const EVERYTHING = `
  SELECT ${ENTRY}, mode, variant, metric, ranking FROM scores
  ORDER BY mode NULLS LAST, variant, ranking, rank, id`;

function bestOf(
  db: Database,
  key: TableKey,
): Pick<Table, 'scores' | 'leaders'> {
  return {
    scores: sql<Entry>(db, TOP).all(key),
    leaders: sql<Entry>(db, LEADERS).all(key),
  };
}

function table(db: Database, board: LeaderboardKey, ranking: Ranking): Table {
  return {...board, ...bestOf(db, {...board, ranking})};
}

function scores(db: Database): Scores {
  const tablesOf = (ranking: Ranking): Table[] =>
    sql<LeaderboardKey>(db, BOARDS)
      .all({ranking})
      .map(({mode, variant, metric}) =>
        table(db, {mode, variant, metric}, ranking),
      );
  const unverified = bestOf(db, UNVERIFIED);
  return {
    tables: tablesOf('people'),
    programTables: tablesOf('programs'),
    unverified: unverified.scores,
    unverifiedLeaders: unverified.leaders,
  };
}

function sizes(db: Database): TableSize[] {
  return [...RANKINGS, UNVERIFIED.ranking].flatMap(ranking =>
    sql<TableSize>(db, BOARDS).all({ranking}),
  );
}

/** A verified entry, with its table and its name's place there. */
function receipt(db: Database, id: number): Receipt | null {
  const entry = sql<Receipt>(db, VERIFIED).get(id);
  if (!entry || entry.ranking === 'unranked') return entry ?? null;
  const {place, ...leader} = sql<Entry & {place: number}>(db, LEADER).get(
    entry,
  )!;
  return {...entry, place, leader};
}

function replay(db: Database, id: number): string | null {
  const query = 'SELECT file FROM replays WHERE id = ?';
  return sql<string>(db, query).pluck().get(id) ?? null;
}

/** How many entries have ever been removed, and names changed. */
function removals(db: Database): number {
  return sql<number>(db, 'SELECT entries FROM removals').pluck().get()!;
}

function everything(db: Database): ListedScore[] {
  return sql<ListedScore>(db, EVERYTHING).all();
}

/** By name, so that they can be asked of another thread. */
export const QUERIES = {
  table,
  scores,
  sizes,
  places,
  named,
  search,
  receipt,
  replay,
  dailyEntry,
  removals,
  everything,
  holding,
  cardGames,
  players,
  ...ratings,
};

export type Query = keyof typeof QUERIES;
export type Answer<Name extends Query> = ReturnType<(typeof QUERIES)[Name]>;
export type Question<Name extends Query> = (typeof QUERIES)[Name] extends (
  db: Database,
  ...values: infer Values
) => unknown
  ? Values
  : never;
