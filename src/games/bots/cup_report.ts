/** @fileoverview What a tournament writes for its page, which has no rules of its own. */

import type {Metric} from '../core/mode.ts';

export type Verdict = 'won' | 'drawn' | 'lost';

/** One game, as it counts for one entrant. */
export interface Entry {
  /** Its number in the schedule, from 1. */
  readonly game: number;
  /** In a match, the other's name. */
  readonly rival?: string;
  readonly verdict: Verdict;
  /** The points of a match, or else the score or the time. */
  readonly value: number;
  /** From 0 to 1, how far a race came. */
  readonly progress: number;
  readonly isBroken: boolean;
  readonly hasReplay: boolean;
}

export interface Standing {
  /** From 1. Equals share one. */
  readonly place: number;
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** How many of its games it lost by breaking. */
  readonly broken: number;
  /** The sum of its entries' values. */
  readonly points: number;
  readonly mean: number;
  /** The sample standard deviation. */
  readonly spread: number;
  /** Why it first broke. */
  readonly error?: string;
}

/** What ranks the entrants: matches, or the mean of the mode's metric. */
export type Ranking = 'matches' | Metric;

export interface CupReport {
  readonly mode: string;
  readonly variant: string;
  readonly ranking: Ranking;
  /** For each seating of a pair, or else for each entrant. */
  readonly games: number;
  /** In milliseconds: what an unfinished race counts as. */
  readonly timeLimit: number;
  readonly played: number;
  readonly total: number;
  readonly standings: readonly Standing[];
}

export interface CupGame {
  /** By seat. */
  readonly names: readonly string[];
  /** By seat: why each broke, or `null`. */
  readonly errors: ReadonlyArray<string | null>;
  /** The replay file's text. */
  readonly replay: string;
}

/**
 * A page on a disk may fetch nothing, but may run scripts. So each piece of
 * data is a script in the folder `page`, which sets the global of this name.
 */
export const DATA_GLOBAL = 'cupData';
export const REPORT_SCRIPT = 'report.js';

export function gameScript(game: number): string {
  return `games/${game}.js`;
}
