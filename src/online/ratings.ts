/** @fileoverview What a room tells the server's database, and hears back. */

import type {Ranking} from './api.ts';

export interface PlayedSeat {
  /** Empty for the computer, and for a player who gave no name. */
  readonly name: string;
  readonly ranking: Ranking;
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
  /** The text of its replay file. */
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

/** The name is as its holder spells it, and empty unless it may be used. */
export type NameVerdict = {name: string; trouble?: NameTrouble};

/** The server's database, as rooms see it. Neither call rejects. */
export interface Registry {
  checkName(
    who: {name: string; secret?: string},
    visitor: string,
  ): Promise<NameVerdict>;
  /** Gives no changes for a match that had to be given up. */
  addMatch(match: PlayedMatch): Promise<RatingChanges>;
}
