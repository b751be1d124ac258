/** @fileoverview A cup and its results as they are stored, and its schedule. */

import type {Ranking} from '../../games/bots/cup_report.ts';
import type {Options} from '../../games/core/options.ts';
import {MAX_SEED} from '../../games/core/random.ts';

export const DEFAULT_GAMES = {matches: 1, alone: 5} as const;

interface Entrant {
  readonly name: string;
  /** A hash of its spec and its files. */
  readonly fingerprint: string;
}

/** All that decides a cup, but for what its bots answer. */
export interface Cup {
  readonly mode: string;
  readonly rules: number;
  readonly options: Options;
  readonly ranking: Ranking;
  readonly seed: number;
  /** For each seating of a pair, or else for each entrant. */
  readonly games: number;
  readonly maxPieces: number;
  readonly maxMinutes: number;
  readonly deadline?: number;
  readonly pace?: number;
  readonly think?: number;
  readonly entrants: readonly Entrant[];
}

export interface Fixture {
  /** Its number in the schedule, from 1. */
  readonly game: number;
  readonly seed: number;
  /** Which of the entrants takes each seat. */
  readonly seats: readonly number[];
}

/** How a bot broke. */
export interface Fault {
  readonly reason: string;
  /** What it wrote to standard error. */
  readonly output: string;
  /** It missed a deadline. */
  readonly isLate: boolean;
  /** It had not yet made a move in that game. */
  readonly isAtOnce: boolean;
}

interface Ending {
  /** False for a game that a bound or a broken bot stopped. */
  readonly isOver: boolean;
  readonly winner: number | null;
  readonly scores: readonly number[];
  readonly time: number;
  /** From 0 to 1, how far a race came. */
  readonly progress: number;
}

export interface GameResult extends Fixture {
  /** By seat. */
  readonly faults: ReadonlyArray<Fault | null>;
  /** Absent if the game was not played, as one of its bots was out. */
  readonly ending?: Ending;
}

export interface Played {
  readonly result: GameResult;
  /** The replay file's text; absent for a game that was not played. */
  readonly replay?: string;
  /** Advice for the authors, by seat. */
  readonly notes?: ReadonlyArray<string | undefined>;
}

/** Every ordered pair, in rounds, so that the standings of a part are fair. */
function pairsOf(entrants: readonly number[]): number[][] {
  return entrants
    .slice(1)
    .flatMap(gap => entrants.map(a => [a, (a + gap) % entrants.length]));
}

export function scheduleOf(cup: Cup): Fixture[] {
  const entrants = [...cup.entrants.keys()];
  const seatings =
    cup.ranking === 'matches' ? pairsOf(entrants) : entrants.map(one => [one]);
  return Array.from({length: cup.games * seatings.length}, (_, index) => ({
    game: index + 1,
    seed: (cup.seed + Math.floor(index / seatings.length)) % (MAX_SEED + 1),
    seats: seatings[index % seatings.length],
  }));
}
