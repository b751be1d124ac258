import type {GameAction} from './actions.ts';
import type {Point} from './grid.ts';

export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A ladder of ten. Three levels are the strengths, and keep those names. */
// prettier-ignore
export const LEVELS = [
  'easy', '2', '3', 'medium', '5', '6', '7', '8', '9', 'hard',
] as const;
export type Level = (typeof LEVELS)[number];

/** Who plays a side: a person, or the computer at a level that the mode has. */
export type Seat = 'human' | Level;

export interface Decision {
  /** Buttons to tap now, in order. */
  readonly taps: readonly GameAction[];
  /** Game time until it wants to look again: whole milliseconds, at least 1. */
  readonly wait: number;
}

/**
 * An autopilot for one player in one game. It may first be asked at any moment,
 * and must cope with advice that was not followed. It is deterministic: it
 * budgets its thinking by counting, never by a clock.
 */
export interface Pilot<Observation> {
  decide(seen: Observation): Decision;
  /** The cells of the path or placement that it would choose. */
  hint(seen: Observation): readonly Point[];
}
