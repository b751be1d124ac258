import type {Recording} from '../../games/core/recording.ts';
import {findMode} from '../../games/modes.ts';

/** A recording that can cross to a worker, as a mode's functions cannot. */
export interface SentRecording extends Omit<Recording, 'mode'> {
  readonly mode: string;
  readonly rules: number;
}

export function sent(recording: Recording): SentRecording {
  const {mode, options, seed, inputs, time, assisted} = recording;
  const {id, rules} = mode;
  return {mode: id, rules, options, seed, inputs, time, assisted};
}

export function received({mode, rules, ...rest}: SentRecording): Recording {
  return {...rest, mode: findMode(mode, rules)!};
}
