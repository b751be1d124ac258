import type {Sprite} from '../handheld/field.ts';
import {byLevel, type Game} from '../handheld/game.ts';
import {withLives} from '../handheld/machine.ts';

export const TRANSITIONS = withLives({
  cruising: {throttle: 'speeding', crash: 'exploding'},
  speeding: {ease: 'cruising', crash: 'exploding'},
});

export const LANES = [0, 1, 2];
export const CAR: Sprite = ['.#.', '###', '.#.', '#.#'];
export const CAR_WIDTH = 3;
export const CAR_LENGTH = 4;
/** The row of the player's nose. */
export const PLAYER_ROW = 16;

export interface Car {
  /** Its top left corner. */
  x: number;
  y: number;
  /** The lane that it is in, or will change to. */
  readonly lane: number;
  /** The player spent some time beside it at less than full throttle. */
  isEased?: boolean;
}

export interface Race extends Game<'cruising' | 'speeding'> {
  lane: number;
  cars: Car[];
  /** The cars that come next, and the rows until they do. */
  wave: {readonly cars: Car[]; rows: number};
  /** Rows driven. */
  distance: number;
  passed: number;
  stepAt: number;
  /** A tap keeps the throttle open until then. */
  burstUntil: number;
}

/** Milliseconds a row, without the throttle. */
export function stepTime(game: Game): number {
  return Math.round(10_000 / byLevel(game, 80, 200));
}

export function isAlongside({y}: Car): boolean {
  return Math.abs(y - PLAYER_ROW) < CAR_LENGTH;
}
