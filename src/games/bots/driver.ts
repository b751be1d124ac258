import type {Edge, GameAction} from '../core/actions.ts';
import type {PlayerState} from '../core/scene.ts';
import type {Simulation} from '../core/simulation.ts';
import type {Common, Question} from './question.ts';

/** A game to look at: a `Simulation` or a `LoggedGame`. */
export type Watched = Pick<
  Simulation,
  'setup' | 'time' | 'status' | 'deadline' | 'see' | 'view'
>;

export interface Key {
  readonly action: GameAction;
  readonly edge: Edge;
}

export interface SeatOptions {
  /** Pieces or buttons a second of game time. A snake has its own step. */
  readonly pace?: number;
  /** Whether game time stands still until each answer. */
  readonly waits?: boolean;
}

/** What every question is made from, whatever the game. */
export interface Opening {
  readonly common: Common;
  readonly players: readonly PlayerState[];
}

/**
 * What one family of games adds to a seat. It replaces its fields and never
 * changes their insides, so that a shallow copy is a whole one.
 */
export interface Driver {
  /** When it next has keys or a question, unless the game changes first. */
  due(game: Watched): number;
  /** The question that is due now, if any. */
  ask(game: Watched, begin: () => Opening): Question | undefined;
  /**
   * Takes a legal move or none for the latest question. Returns the keys to apply
   * at once, or `undefined` if it is too late.
   */
  take(game: Watched, move?: string | number): Key[] | undefined;
  /** The keys that have become due since. */
  keys?(game: Watched): Key[];
}

export function tap(action: GameAction): Key[] {
  return [
    {action, edge: 'press'},
    {action, edge: 'release'},
  ];
}

/** Whole milliseconds between moves, and never none. */
export function intervalAt(pace: number): number {
  return Math.ceil(1000 / pace);
}
