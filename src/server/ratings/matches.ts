/** @fileoverview What a match writes to the server's database. */

import {type Database, sql} from '../../node/storage/database.ts';
import type {PlayedMatch, RatingChanges} from '../../online/ratings.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {indexNames} from '../scores/places.ts';
import type {Rated, rateSeats} from './method.ts';

export interface NewMatch extends PlayedMatch {
  readonly kind: 'match';
}

/** A journal holds the ratings too, so that recovery calculates nothing. */
export interface RatedMatch extends NewMatch {
  readonly ratings: ReadonlyArray<Rated | null>;
}

/** The match as it is stored, whose replay names nobody. */
export function newMatch(match: PlayedMatch): NewMatch {
  const seats = match.seats.map(s => ({...s, name: cleanNickname(s.name)}));
  const file = {...JSON.parse(match.replay), names: undefined};
  return {...match, kind: 'match', seats, replay: JSON.stringify(file)};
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
  SELECT before, after FROM matches JOIN seats ON match = id
  WHERE key = ? ORDER BY seat`;

/** Rates and stores a match. `made` is for the journal. */
export function addMatch(
  db: Database,
  match: NewMatch,
  rate: typeof rateSeats,
): {made: RatedMatch[]; answer: RatingChanges} {
  const ratings = rate(match.seats, ({name, ranking}) =>
    sql<Rated>(db, SKILL).get(name, ranking, match.mode),
  );
  const write = {...match, ratings};
  const made = storeMatch(db, write) ? [write] : [];
  const seats = sql<Rated>(db, CHANGES).all(match.key);
  return {made, answer: seats.map(seat => (seat.after === null ? null : seat))};
}
