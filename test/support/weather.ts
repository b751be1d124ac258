import {randomBelow, seededRandom} from '../../src/games/core/random.ts';

/** What a network does to a connection, in milliseconds. */
export interface Weather {
  /** The least time there and back. */
  readonly roundTrip?: number;
  /** Each way takes up to so much longer. */
  readonly jitter?: number;
  readonly seed?: number;
}

/** Gives the time that each message takes, one way. */
export function delays({roundTrip = 0, jitter = 0, seed = 1}: Weather) {
  const random = seededRandom(seed);
  return () => roundTrip / 2 + randomBelow(random, jitter + 1);
}
