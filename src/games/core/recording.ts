import type {LoggedInput} from './actions.ts';
import type {Setup} from './setup.ts';
import {Simulation} from './simulation.ts';

export const MAX_HOURS = 48;
/** The longest game that a replay may hold, in milliseconds. */
export const MAX_GAME_TIME = MAX_HOURS * 3_600_000;

/** A whole game so far. Resuming, replays and checked scores all start here. */
export interface Recording extends Setup {
  readonly inputs: readonly LoggedInput[];
  /** The game time reached, in milliseconds. */
  readonly time: number;
  /** Whether a hint or the autopilot helped. */
  readonly assisted: boolean;
}

export function started(setup: Setup): Simulation {
  const simulation = new Simulation(setup);
  simulation.signal('start');
  return simulation;
}

/** Plays a recording through, as fast as it will go. */
export function playThrough(recording: Recording): Simulation {
  const simulation = started(recording);
  for (const input of recording.inputs) {
    if (!simulation.apply(input)) break;
  }
  simulation.advance(recording.time);
  return simulation;
}
