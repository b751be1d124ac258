import type {Options} from '../core/options.ts';
import type {Place, Shape} from './geometry.ts';
import type {Heading} from './heading.ts';

/** Arrows name the way to go; with `turns`, Left and Right turn the snake. */
export const STEERINGS = ['arrows', 'turns'] as const;
export type Steering = (typeof STEERINGS)[number];

/** How a snake lies when a round opens. */
export interface Start {
  /** Head first. */
  readonly body: readonly Place[];
  readonly heading: Heading;
}

export interface Gear {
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
}

/** Two snakes, racing for food. */
export interface Duel {
  readonly kind: 'duel';
  /** In milliseconds. */
  readonly timeLimit: number;
}

/** Two snakes, with a point for outlasting the other in a round. */
export interface Rounds {
  readonly kind: 'rounds';
  readonly pointsToWin: number;
  /** Drawn rounds score nothing, so without this a match might never end. */
  readonly roundLimit: number;
}

export type Contest = Solo | Duel | Rounds;

/** All that differs between the modes. */
export interface Rules {
  readonly contest: Contest;
  readonly shape: Shape;
  readonly walls: readonly Place[];
  /** Each round draws one of these; each has a start for every player. */
  readonly openings: ReadonlyArray<readonly Start[]>;
  /** The starting length. What a start does not lay out uncoils later. */
  readonly length: number;
  readonly startingScore: number;
  /** The gear after each number of apples eaten; the last one stays. */
  readonly gears: readonly Gear[];
  /** How many are on the field at once, while there is room. */
  readonly apples: number;
  readonly bombs: number;
  /** Whether tails stay where they began. */
  readonly trails: boolean;
  /** Whether Action speeds a snake up. */
  readonly boost: boolean;
  readonly steering: Steering;
  /** How many of the players, from the first, are people. */
  readonly people: number;
}
