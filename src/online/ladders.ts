/** @fileoverview What the server's JSON API answers about ratings and matches. */

import type {Ranking, Standing} from './api.ts';

/** The rated matches that earn a place on a ladder. Databases hold this. */
export const PLACING_MATCHES = 5;
export const FIRST_RATING = 1000;
export const LADDER_PAGE_LENGTH = 100;

/** A name's row of a ladder. */
export interface Rating {
  readonly ranking: Ranking;
  readonly mode: string;
  readonly nickname: string;
  readonly rating: number;
  readonly matches: number;
  /** From 1, and equals share it. A newcomer has none. */
  readonly place: number | null;
}

export interface LadderPage {
  readonly ratings: readonly Rating[];
  readonly more: boolean;
}

export interface Ladders {
  /** The first ten rows of each ladder that has any. */
  readonly ladders: readonly LadderPage[];
  /** The id of the latest match. */
  readonly newest: number | null;
}

/** The rows of the names that a search found. */
export interface Finds {
  readonly places: readonly Standing[];
  readonly ratings: readonly Rating[];
  /** Whether a limit left some out. */
  readonly more: boolean;
}

export interface MatchSeat {
  /** Empty for the computer, a guest, or a player who was removed. */
  readonly nickname: string;
  readonly ranking: Ranking | 'computer';
  readonly place: number;
  /** What its rating gained, or `null` if it was not rated. */
  readonly change: number | null;
}

export interface Match {
  readonly id: number;
  readonly mode: string;
  readonly date: number;
  readonly seats: readonly MatchSeat[];
}

export interface Career extends Rating {
  readonly history: ReadonlyArray<{date: number; rating: number}>;
}

export interface Profile {
  readonly ratings: readonly Career[];
  readonly records: readonly Standing[];
  readonly matches: readonly Match[];
}
