/** @fileoverview Ladders, and where a name stands on them. */

import {isForSeveral} from '../../games/core/seats.ts';
import {MODES} from '../../games/modes.ts';
import {type Database, sql} from '../../node/storage/database.ts';
import {RANKINGS, TABLE_LENGTH} from '../../online/api.ts';
import {
  type LadderName,
  type LadderPage,
  type Ladders,
  PLACING_MATCHES,
  type Rating,
} from '../../online/ladders.ts';
import {namesAbove} from '../scores/tallies.ts';

const PAGE_LENGTH = 100;
/** A row's rank and name. Unlike a place, it is found without counting. */
export const CURSOR = /^(-?\d{1,9}):(.*)$/;

const RATING = `
  ranking, mode, nickname, rating, matches, wins,
  iif(matches < ${PLACING_MATCHES}, NULL, 1 + ${namesAbove('own')}) AS place`;

const PAGE = `
  SELECT ${RATING}, rank || ':' || nickname AS cursor FROM ratings AS own
  WHERE ranking = :ranking AND mode = :mode AND (rank, nickname) >= (:rank, :name)
  ORDER BY rank, nickname LIMIT :length + 1`;

export function ladder(
  db: Database,
  name: LadderName,
  from = '',
  length = PAGE_LENGTH,
): LadderPage {
  const [, rank = -Infinity, first = ''] = CURSOR.exec(from) ?? [];
  const rows = sql<Rating & {cursor?: string}>(db, PAGE).all({
    ...name,
    rank: Number(rank),
    name: first,
    length,
  });
  const next = rows[length]?.cursor ?? null;
  for (const row of rows) delete row.cursor;
  return {ratings: rows.slice(0, length), next};
}

/** The id of the latest match, or 0. */
export function newestMatch(db: Database): number {
  const query = 'SELECT ifnull(max(id), 0) FROM matches';
  return sql<number>(db, query).pluck().get()!;
}

export function ladders(db: Database): Ladders {
  const all = RANKINGS.flatMap(ranking =>
    MODES.filter(isForSeveral).map(({id: mode}) => ({
      ranking,
      mode,
      ...ladder(db, {ranking, mode}, '', TABLE_LENGTH),
    })),
  );
  return {
    ladders: all.filter(({ratings}) => ratings.length > 0),
    newest: newestMatch(db),
  };
}

export function ratingsOf(db: Database, nickname: string): Rating[] {
  const query = `SELECT ${RATING} FROM ratings AS own WHERE nickname = ?`;
  return sql<Rating>(db, query).all(nickname);
}
