/** @fileoverview What the server's JSON API answers about ratings and matches. */

import type {Ranking, Standing} from './api.ts';

/** The rated matches that earn a place on a ladder. Databases hold this. */
export const PLACING_MATCHES = 5;
export const FIRST_RATING = 1000;

export interface LadderName {
  readonly ranking: Ranking;
  readonly mode: string;
}

/** A name's row of a ladder. */
export interface Rating extends LadderName {
  readonly nickname: string;
  readonly rating: number;
  readonly matches: number;
  readonly wins: number;
  /** From 1, and equals share it. A newcomer has none. */
  readonly place: number | null;
}

export interface LadderPage {
  readonly ratings: readonly Rating[];
  /** The `from` that asks for the page after this, if there is one. */
  readonly next: string | null;
}

export interface Ladders {
  /** The first ten rows of each ladder that has any. */
  readonly ladders: ReadonlyArray<LadderName & LadderPage>;
  /** The id of the latest match, or 0. */
  readonly newest: number;
}

export interface MatchSeat {
  readonly nickname: string;
  readonly ranking: Ranking;
  readonly place: number;
  /** Its ratings, or `null` if it was not rated. */
  readonly before: number | null;
  readonly after: number | null;
}

export interface Match {
  readonly id: number;
  readonly mode: string;
  readonly date: number;
  readonly seats: readonly MatchSeat[];
}

/** A rating just after a name's `nth` rated match. */
export interface PastRating {
  readonly nth: number;
  readonly date: number;
  readonly rating: number;
}

export interface Career extends Rating {
  readonly history: readonly PastRating[];
}

export interface Profile {
  readonly nickname: string;
  readonly ratings: readonly Career[];
  readonly records: readonly Standing[];
  /** The latest first. */
  readonly matches: readonly Match[];
}
