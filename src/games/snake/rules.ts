import type {Options} from '../core/options.ts';
import type {Flip, Heading, Place, Shape} from './geometry.ts';

/** Arrows name the way to go; with `turns`, Left and Right turn the snake. */
export const STEERINGS = ['arrows', 'turns'] as const;
export type Steering = (typeof STEERINGS)[number];

/** The usual `bombWarning`. */
export const BOMB_WARNING = 8;

/** How a snake lies when a round opens. */
export interface Start {
  /** Head first. */
  readonly body: readonly Place[];
  readonly heading: Heading;
  /** The side from which it sees the field, and so reads each random draw. */
  readonly flip?: Flip;
}

export interface Pace {
  readonly level: number;
  /** Milliseconds between steps. */
  readonly interval: number;
}

/** One snake, which wins by growing and loses by crashing. */
export interface Solo {
  readonly kind: 'solo';
  /** The length that wins. */
  readonly goal: number;
  /** What to call that win. */
  readonly reason: 'full' | 'stage' | 'finale';
  readonly sequel?: Options;
  /** Milliseconds, which it wins by lasting. */
  readonly timeLimit?: number;
}

/** Rivals, racing for food. */
export interface Duel {
  readonly kind: 'duel';
  /** In milliseconds. */
  readonly timeLimit: number;
  /** Each snake's, in rules that count them; otherwise a crash is final. */
  readonly lives?: number;
}

/** Rivals, with a point for outlasting the others in a round. */
export interface Rounds {
  readonly kind: 'rounds';
  readonly pointsToWin: number;
  /** Drawn rounds score nothing, so without this a match might never end. */
  readonly roundLimit: number;
}

export type Contest = Solo | Duel | Rounds;

/** All that differs between the modes, and between their versions. */
export interface Rules {
  readonly contest: Contest;
  readonly shape: Shape;
  readonly walls: readonly Place[];
  /** Each round draws one of these; each has a start for every player. */
  readonly openings: ReadonlyArray<readonly Start[]>;
  /** Whether players move on by one start with each seed and each round. */
  readonly rotates?: boolean;
  /** Milliseconds in which to take in a round before anything moves. */
  readonly notice?: {readonly first: number; readonly later: number};
  /** Milliseconds of each round in which pilots keep to their home rows. */
  readonly truce?: number;
  /** The starting length. What a start does not lay out uncoils later. */
  readonly length: number;
  readonly startingScore: number;
  /** The pace after each number of apples eaten; the last one stays. */
  readonly paces: readonly Pace[];
  /** How many are on the field at once, while there is room. */
  readonly apples: number;
  readonly bombs: number;
  /** No bomb appears within this many cells straight ahead of a head. */
  readonly bombWarning: number;
  /** Whether tails stay where they began. */
  readonly trails: boolean;
  /** Whether Action speeds a snake up. */
  readonly boost: boolean;
  /** By player. */
  readonly steering: readonly Steering[];
  /** The players who are not the computer. */
  readonly people: readonly number[];
}
