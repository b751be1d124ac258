/** @fileoverview What a match writes to the server's database. */

import {type Database, sql} from '../../node/storage/database.ts';
import type {
  PlayedMatch,
  RatingChange,
  RatingChanges,
} from '../../online/ratings.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {indexNames} from '../scores/places.ts';
import {newestMatch} from './ladders.ts';
import type {Rated, rateSeats, Skill} from './method.ts';

export interface NewMatch {
  readonly kind: 'match';
  readonly match: PlayedMatch;
}

/** A journal holds the ratings too, so that recovery calculates nothing. */
export interface RatedMatch extends NewMatch {
  readonly number: number;
  readonly ratings: ReadonlyArray<Rated | null>;
}

export interface KeptMatch {
  readonly changes: RatingChanges;
  /** Absent if the match was there already. */
  readonly made?: RatedMatch;
}

/** The match as it is stored, whose replay names nobody. */
export function newMatch(played: PlayedMatch): NewMatch {
  const match = {
    ...played,
    date: Math.round(played.date),
    seats: played.seats.map(seat => ({
      ...seat,
      name: cleanNickname(seat.name),
    })),
    replay: JSON.stringify({...JSON.parse(played.replay), names: undefined}),
  };
  return {kind: 'match', match};
}

const MATCH = `
  INSERT INTO matches VALUES (
    nullif(:number, (SELECT id FROM matches WHERE id = :number)), :key, :mode, :date
  ) ON CONFLICT DO NOTHING RETURNING id`;

const RATING = `
  INSERT INTO ratings VALUES (:name, :ranking, :mode, :mu, :sigma, :after, 1, :wins)
  ON CONFLICT DO UPDATE SET mu = :mu, sigma = :sigma, rating = :after,
    matches = matches + 1, wins = wins + :wins
  RETURNING matches`;

const SEAT = `
  INSERT INTO seats
  VALUES (:id, :seat, :name, :ranking, :mode, :place, :nth, :before, :after)`;

/** A match that is there already changes nothing. */
export function storeMatch(db: Database, write: RatedMatch): void {
  const {match, number, ratings} = write;
  const id = sql(db, MATCH)
    .pluck()
    .get({...match, number});
  if (id === undefined) return;
  sql(db, 'INSERT INTO match_replays VALUES (?, ?)').run(id, match.replay);
  match.seats.forEach((played, seat) => {
    const rated = ratings[seat];
    const {mode} = match;
    const row = {...played, id, seat, mode, before: null, after: null};
    const wins = Number(rated?.isWin);
    const nth =
      rated &&
      sql(db, RATING)
        .pluck()
        .get({...row, ...rated, wins});
    sql(db, SEAT).run({...row, ...rated, nth});
  });
  indexNames(db);
}

const CHANGES = `
  SELECT before, after FROM matches JOIN seats ON match = id
  WHERE key = ? ORDER BY seat`;

function changesOf(db: Database, key: string): RatingChanges {
  return sql<RatingChange>(db, CHANGES)
    .all(key)
    .map(change => (change.after === null ? null : change));
}

const SKILL = `
  SELECT mu, sigma FROM ratings WHERE (nickname, ranking, mode) = (?, ?, ?)`;

/** Rates and stores a match, unless its key is known. */
export function addMatch(
  db: Database,
  {kind, match}: NewMatch,
  rate: typeof rateSeats,
): KeptMatch {
  const known = changesOf(db, match.key);
  if (known.length > 0) return {changes: known};
  const ratings = rate(match.seats, ({name, ranking}) =>
    sql<Skill>(db, SKILL).get(name, ranking, match.mode),
  );
  const made = {kind, match, number: newestMatch(db) + 1, ratings};
  storeMatch(db, made);
  return {changes: changesOf(db, match.key), made};
}
