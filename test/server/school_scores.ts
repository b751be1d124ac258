import {join} from 'node:path';

import {closing, openDatabase} from '../../src/node/storage/database.ts';
import type {PlayedMatch} from '../../src/online/ratings.ts';
import {addMatch} from '../../src/server/ratings/matches.ts';
import {rateSeats} from '../../src/server/ratings/method.ts';
import {MIGRATIONS} from '../../src/server/scores/schema.ts';
import {addScore, type NewScore} from '../../src/server/scores/tables.ts';
import {scratchFolder} from '../support/clean_up.ts';

const SNAKE = {
  ranking: 'people',
  mode: 'snake',
  variant: '',
  metric: 'points',
} as const;

/** A database of these entries, which are of Snake unless they say otherwise. */
export function databaseOf(
  entries: Array<Partial<NewScore> & {nickname: string; best: number}>,
  matches: PlayedMatch[] = [],
) {
  const file = join(scratchFolder(), 'server.db');
  closing(openDatabase(file, MIGRATIONS), db =>
    db.transaction(() => {
      for (const [at, entry] of entries.entries()) {
        const score = {...SNAKE, fingerprint: `${at}`, ...entry};
        addScore(db, {kind: 'add', score, date: 1_800_000_000_000});
      }
      for (const match of matches) addMatch(db, match, rateSeats);
    })(),
  );
  return file;
}

/** "Pupil 1" is first, and so on. */
export function pupils(count: number, table: Partial<NewScore> = {}) {
  return Array.from({length: count}, (_, at) => ({
    ...table,
    nickname: `Pupil ${at + 1}`,
    best: table.metric === 'time' ? 50_000 + 997 * at : 7 * (count - at),
  }));
}
