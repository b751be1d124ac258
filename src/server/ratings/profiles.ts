/** @fileoverview What a player's page shows. No part grows with their games. */

import {MODES} from '../../games/modes.ts';
import {type Database, sql} from '../../node/storage/database.ts';
import {RANKINGS, type Standing} from '../../online/api.ts';
import type {
  Match,
  MatchSeat,
  PastRating,
  Profile,
  Rating,
} from '../../online/ladders.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {placeOf} from '../scores/tallies.ts';
import {ratingsOf} from './ladders.ts';

const HISTORY_POINTS = 40;
const RECENT_MATCHES = 10;
/** Of each mode. A daily game has a variant for every day. */
const RECENT_VARIANTS = 3;

const HISTORY = `
  SELECT nth, date, after AS rating
  FROM seats INDEXED BY seats_in_order JOIN matches ON id = match
  WHERE (nickname, ranking, seats.mode) = (:nickname, :ranking, :mode)
    AND nth IN (SELECT value FROM json_each(:points)) ORDER BY nth`;

/** Evenly spaced, from the first match to the latest. */
function historyOf(db: Database, rating: Rating): PastRating[] {
  const step = (rating.matches - 1) / (HISTORY_POINTS - 1);
  const points = JSON.stringify(
    Array.from({length: HISTORY_POINTS}, (_, at) => 1 + Math.round(at * step)),
  );
  return sql<PastRating>(db, HISTORY).all({...rating, points});
}

const OWN = `leads AND (nickname, ranking, mode) = (:nickname, :ranking, :mode)`;

/** In a mode's standard table, and in the variants that it improved last. */
const RECORDS = `
  SELECT ranking, mode, variant, metric, id, nickname, best, date,
    ${placeOf('own')} AS place
  FROM scores AS own WHERE id IN (
    SELECT id FROM scores INDEXED BY leaders_by_name WHERE ${OWN} AND variant = ''
    UNION ALL SELECT * FROM (
      SELECT id FROM scores INDEXED BY leaders_by_age WHERE ${OWN} AND variant != ''
      ORDER BY id DESC LIMIT ${RECENT_VARIANTS})
  ) ORDER BY variant != '', id DESC`;

export function match(db: Database, id: number): Match | null {
  const found = 'SELECT id, mode, date FROM matches WHERE id = ?';
  const seats = `
    SELECT nickname, ranking, place, before, after FROM seats
    WHERE match = ? ORDER BY seat`;
  const row = sql<Match>(db, found).get(id);
  return row ? {...row, seats: sql<MatchSeat>(db, seats).all(id)} : null;
}

const REPLAY = `
  SELECT json_pretty(json_set(file, '$.names', json((
    SELECT json_group_array(nickname ORDER BY seat) FROM seats WHERE match = id
  ))), '  ') FROM match_replays WHERE id = ?`;

export function matchReplay(db: Database, id: number): string | null {
  return sql<string>(db, REPLAY).pluck().get(id) ?? null;
}

/** Seats with no name are nobody's. */
const RECENT = `
  SELECT DISTINCT match FROM seats WHERE nickname = ? AND nickname != ''
  ORDER BY match DESC LIMIT ${RECENT_MATCHES}`;

export function profile(db: Database, name: string): Profile {
  const nickname = cleanNickname(name);
  const recent = sql<number>(db, RECENT).pluck().all(nickname);
  return {
    nickname,
    ratings: ratingsOf(db, nickname).map(rating => ({
      ...rating,
      history: historyOf(db, rating),
    })),
    records: RANKINGS.flatMap(ranking =>
      MODES.flatMap(({id: mode}) =>
        sql<Standing>(db, RECORDS).all({nickname, ranking, mode}),
      ),
    ),
    matches: recent.map(id => match(db, id)!),
  };
}
