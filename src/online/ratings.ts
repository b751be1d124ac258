/** @fileoverview What a room tells the server's database, and hears back. */

import type {Ranking} from './api.ts';

/** A name that a visitor was allowed, as its holder spelt it then. */
export interface CheckedName {
  /** Empty for a guest, and for the computer. */
  readonly name: string;
  /** Finds the holder, whatever becomes of the name. No client is told it. */
  readonly secretHash?: string;
}

export interface PlayedSeat extends CheckedName {
  readonly ranking: Ranking | 'computer';
  /** From 1. Equals share a place, and whoever left is behind all who stayed. */
  readonly place: number;
}

/** A match that was played to its end. */
export interface PlayedMatch {
  /** Unique among all processes, so that a match sent twice is kept once. */
  readonly key: string;
  readonly mode: string;
  /** When it ended, in milliseconds since 1970. */
  readonly date: number;
  readonly seats: readonly PlayedSeat[];
  /** The text of its replay file, which names nobody. */
  readonly replay: string;
}

/** Whole numbers, as a ladder shows them. */
export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

/** By seat; `null` for one that the match did not rate. */
export type RatingChanges = ReadonlyArray<RatingChange | null>;

/** Why a player does not have the name that they asked for. */
export type NameTrouble = 'nameTaken' | 'unchecked';
/** Whom a seat played, if that is why it is not rated. */
type Rivals = 'computer' | 'guests' | 'mixed';
type Unrated = Rivals | NameTrouble | 'nameless' | 'outage' | 'unrated';
/** What a player is told: a change, or why there is none. */
export type RatingNews = RatingChange | 'pending' | Unrated;

/** With any trouble, the name is empty. */
export interface NameVerdict extends CheckedName {
  readonly trouble?: NameTrouble;
}

/** The server's database, as rooms see it. Neither call rejects. */
export interface Registry {
  checkName(
    who: {name: string; secret?: string},
    visitor: string,
  ): Promise<NameVerdict>;
  /** Gives no changes for a match that had to be given up. */
  addMatch(match: PlayedMatch): Promise<RatingChanges>;
}
