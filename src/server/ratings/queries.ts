/** @fileoverview Ladders and players' pages, at a cost that does not grow. */

import {isForSeveral} from '../../games/core/seats.ts';
import {NAMED_MODES} from '../../games/modes.ts';
import {type Database, sql} from '../../node/storage/database.ts';
import {RANKINGS, type Standing, TABLE_LENGTH} from '../../online/api.ts';
import type * as api from '../../online/ladders.ts';
import {LADDER_PAGE_LENGTH, PLACING_MATCHES} from '../../online/ladders.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {namesAbove, placeOf} from '../scores/tallies.ts';

const HISTORY_POINTS = 40;
const RECENT_MATCHES = 10;
/** Of each mode. A daily game has a variant for every day. */
const RECENT_VARIANTS = 3;

const EVERY_MODE = RANKINGS.flatMap(ranking =>
  NAMED_MODES.map(mode => ({
    ranking,
    mode: mode.id,
    isRated: isForSeveral(mode),
  })),
);
const OWN = '(nickname, ranking, mode) = (:nickname, :ranking, :mode)';

const RATINGS = `
  SELECT ranking, mode, nickname, rating, matches,
    iif(matches < ${PLACING_MATCHES}, NULL, 1 + ${namesAbove('own')}) AS place
  FROM ratings AS own`;

/** It begins after a name, since a place would have to be counted up to. */
const PAGE = `${RATINGS}
  WHERE ranking = :ranking AND mode = :mode AND (rank, nickname) >
    (ifnull((SELECT rank FROM ratings WHERE ${OWN}), -1e9), :nickname)
  ORDER BY rank, nickname LIMIT :length + 1`;

export function ladder(
  db: Database,
  after: Pick<api.Rating, 'ranking' | 'mode' | 'nickname'>,
  length = LADDER_PAGE_LENGTH,
): api.LadderPage {
  const rows = sql<api.Rating>(db, PAGE).all({...after, length});
  return {ratings: rows.slice(0, length), more: rows.length > length};
}

export function ladders(db: Database): api.Ladders {
  const tops = EVERY_MODE.filter(({isRated}) => isRated)
    .map(name => ladder(db, {...name, nickname: ''}, TABLE_LENGTH))
    .filter(({ratings}) => ratings.length > 0);
  const newest = sql<number>(db, 'SELECT max(id) FROM matches').pluck().get()!;
  return {ladders: tops, newest};
}

export function ratingsOf(db: Database, nickname: string): api.Rating[] {
  return sql<api.Rating>(db, `${RATINGS} WHERE nickname = ?`).all(nickname);
}

/** Evenly spaced, from the first match to the latest. */
const HISTORY = `
  WITH points (at) AS (
    SELECT 0 UNION ALL SELECT at + 1 FROM points LIMIT ${HISTORY_POINTS})
  SELECT date, after AS rating FROM seats WHERE ${OWN} AND nth IN (
    SELECT 1 + round(at * (:matches - 1) / ${HISTORY_POINTS - 1}.0) FROM points
  ) ORDER BY nth`;

/** In a mode's standard table, and in the variants that it improved last. */
const RECORDS = `
  SELECT ranking, mode, variant, metric, id, nickname, best, date,
    ${placeOf('own')} AS place
  FROM scores AS own WHERE id IN (
    SELECT id FROM scores INDEXED BY leaders_by_name
    WHERE leads AND ${OWN} AND variant = ''
    UNION ALL SELECT * FROM (
      SELECT id FROM scores INDEXED BY leaders_by_age
      WHERE leads AND ${OWN} AND variant != ''
      ORDER BY id DESC LIMIT ${RECENT_VARIANTS})
  ) ORDER BY variant != '', id DESC`;

/** Seats with no name are nobody's. */
const RECENT = `
  SELECT match AS id, mode, date FROM seats WHERE nickname = nullif(?, '')
  GROUP BY match ORDER BY match DESC LIMIT ${RECENT_MATCHES}`;

const SEATS = `
  SELECT nickname, ranking, place, after - before AS change FROM seats
  WHERE match = ? ORDER BY seat`;

export function profile(db: Database, name: string): api.Profile {
  const nickname = cleanNickname(name);
  const all = <Row>(query: string, values: unknown): Row[] =>
    sql<Row>(db, query).all(values);
  return {
    ratings: ratingsOf(db, nickname).map(rating => ({
      ...rating,
      history: all(HISTORY, rating),
    })),
    records: EVERY_MODE.flatMap(m => all<Standing>(RECORDS, {...m, nickname})),
    matches: all<api.Match>(RECENT, nickname).map(match => ({
      ...match,
      seats: all(SEATS, match.id),
    })),
  };
}

const REPLAY = `
  SELECT json_set(replay, '$.names', json((
    SELECT json_group_array(nickname ORDER BY seat) FROM seats WHERE match = id
  ))) FROM matches WHERE id = ?`;

export function matchReplay(db: Database, id: number): string | null {
  return sql<string>(db, REPLAY).pluck().get(id) ?? null;
}
