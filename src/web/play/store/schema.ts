/** @fileoverview What IndexedDB holds. A released version never changes. */

import {type DBSchema, type IDBPDatabase, type IDBPTransaction} from 'idb';

import type {BestResult, StoredGame} from '../../../controller/store/types.ts';

export const VERSION = 1;

export interface GameRow {
  readonly game: Omit<StoredGame, 'inputs'>;
  /** The tab that took it last, while it is unfinished. */
  readonly owner?: string;
  /** Where it is still to be sent. */
  readonly server?: string;
  /** Its log's checksum. The first version of the page stored none. */
  readonly sum?: string;
}

type Board = [mode: string, variant: string];

/** A game is in each index that it has a key for. */
interface IndexKeys {
  ranked: [...Board, rank: number, time: number, date: number];
  over: [...Board, date: number];
  unfinished: number;
  waiting: number;
}

const INDEXES = ['ranked', 'over', 'unfinished', 'waiting'] as const;

export interface Schema extends DBSchema {
  games: {
    key: string;
    value: GameRow & {keys: Partial<IndexKeys>};
    indexes: {[Name in keyof IndexKeys]: IndexKeys[Name]};
  };
  /** Input logs by game, apart so that listing games does not read them. */
  logs: {key: string; value: string};
  records: {key: Board; value: BestResult};
  settings: {key: string; value: {name: string; text: string}};
  /** By tab, the date until which its games are its own; and the data's identity. */
  leases: {key: string; value: number};
}

export const TABLES = [
  'games',
  'logs',
  'records',
  'settings',
  'leases',
] as const;

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof TABLES, 'readwrite'>;
export type Reading =
  Writing | IDBPTransaction<Schema, typeof TABLES, 'readonly'>;

export function createTables(db: Database): void {
  const games = db.createObjectStore('games', {keyPath: 'game.id'});
  for (const name of INDEXES) games.createIndex(name, `keys.${name}`);
  db.createObjectStore('logs');
  db.createObjectStore('records', {keyPath: ['mode', 'variant']});
  db.createObjectStore('settings', {keyPath: 'name'});
  db.createObjectStore('leases');
}

export async function transact<T>(
  db: Database,
  job: (tx: Writing) => Promise<T>,
): Promise<T> {
  const tx = db.transaction(TABLES, 'readwrite');
  const [answer] = await Promise.all([job(tx), tx.done]);
  return answer;
}

function keysOf({game, server}: GameRow): Partial<IndexKeys> {
  const {mode, variant, metric, achievement, status, stats, date} = game;
  const keys: Partial<IndexKeys> =
    status === 'playing' ? {unfinished: date} : {over: [mode, variant, date]};
  if (server) keys.waiting = date;
  if (achievement === null) return keys;
  // Lower is better under either metric, so one index ranks every board.
  const rank = metric === 'time' ? achievement : -achievement;
  keys.ranked = [mode, variant, rank, stats.time, date];
  return keys;
}

export async function putGame(tx: Writing, row: GameRow): Promise<void> {
  await tx.objectStore('games').put({...row, keys: keysOf(row)});
}

/** Every key that begins with these parts. An array sorts after all else. */
export function startingWith(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}
