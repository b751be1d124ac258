import type {LoggedInput} from '../core/actions.ts';
import type {Recording} from '../core/recording.ts';
import type {Simulation} from '../core/simulation.ts';

/**
 * Plays a recording on a simulation that has just started. It stops after every
 * input, which it gives, and after every instant at which timers ran.
 */
export function* momentsOf(
  {inputs, time}: Recording,
  simulation: Simulation,
): Generator<LoggedInput | undefined> {
  for (let next = 0; simulation.status === 'playing';) {
    const input = inputs.at(next);
    if (simulation.deadline <= (input?.time ?? time)) {
      simulation.advance(simulation.deadline);
      yield undefined;
    } else if (input) {
      simulation.apply(input);
      next++;
      yield input;
    } else {
      return;
    }
  }
}
