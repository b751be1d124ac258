/** @fileoverview What a match writes to the server's database. */

import {type Database, sql} from '../../node/storage/database.ts';
import type {
  PlayedMatch,
  RatingChange,
  RatingChanges,
} from '../../online/ratings.ts';
import {presentName} from '../players/tables.ts';
import {indexNames} from '../scores/places.ts';
import type {Rated, rateSeats} from './method.ts';

/** A journal holds the ratings too, so that recovery calculates nothing. */
export interface RatedMatch extends PlayedMatch {
  readonly kind: 'match';
  readonly ratings: ReadonlyArray<Rated | null>;
}

const MATCH = 'INSERT OR IGNORE INTO matches VALUES (NULL, :key, :replay)';

const RATING = `
  INSERT INTO ratings VALUES (:name, :ranking, :mode, :mu, :sigma, :after, 1)
  ON CONFLICT DO UPDATE
    SET mu = :mu, sigma = :sigma, rating = :after, matches = matches + 1
  RETURNING matches`;

const SEAT = `
  INSERT INTO seats VALUES (
    :id, :seat, :place, :name, :ranking, :mode, round(:date), :nth, :before, :after)`;
const UNRATED = {before: null, after: null};

/** Returns whether it was new. One whose key is known changes nothing. */
export function storeMatch(db: Database, match: RatedMatch): boolean {
  const {changes, lastInsertRowid: id} = sql(db, MATCH).run(match);
  if (changes === 0) return false;
  for (const [seat, rated] of match.ratings.entries()) {
    const row = {...match, ...match.seats[seat], ...(rated ?? UNRATED)};
    const nth = rated && sql(db, RATING).pluck().get(row);
    sql(db, SEAT).run({...row, id, seat, nth});
  }
  indexNames(db);
  return true;
}

const SKILL = `
  SELECT mu, sigma FROM ratings WHERE (nickname, ranking, mode) = (?, ?, ?)`;

const CHANGES = `
  SELECT id, before, after FROM matches JOIN seats ON match = id
  WHERE key = ? ORDER BY seat`;

/** Rates and stores a match, under its players' present names. */
export function addMatch(
  db: Database,
  match: PlayedMatch,
  rate: typeof rateSeats,
): {id: number; isNew: boolean; changes: RatingChanges; write: RatedMatch} {
  const seats = match.seats.map(seat => ({
    name: presentName(db, seat),
    ranking: seat.ranking,
    place: seat.place,
  }));
  const ratings = rate(seats, ({name, ranking}) =>
    sql<Rated>(db, SKILL).get(name, ranking, match.mode),
  );
  const write = {...match, kind: 'match', seats, ratings} as const;
  const isNew = storeMatch(db, write);
  const rows = sql<RatingChange & {id: number}>(db, CHANGES).all(match.key);
  const changes = rows.map(({before, after}) =>
    after === null ? null : {before, after},
  );
  return {id: rows[0].id, isNew, changes, write};
}
