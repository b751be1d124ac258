import type {GameAction} from '../../games/core/actions.ts';
import {clamp} from '../../games/core/grid.ts';
import type {Level, Pilot} from '../../games/core/pilot.ts';
import type {Clock} from '../clock.ts';
import type {ClientMatch} from './client_match.ts';
import type {Prediction} from './prediction.ts';

/** Milliseconds. A pilot that slept through a death undone would crash. */
const LONGEST_WAIT_IN_DOUBT = 30;
/** Milliseconds, for one that has nothing to wait for. */
const LONGEST_WAIT = 2000;

/** An autopilot that, like a person, sees only the prediction. */
export class Autopilot {
  /** The game time at which it next looks. */
  due = 1;
  private readonly pilot: Pilot<unknown>;

  constructor(
    private readonly prediction: Prediction,
    readonly seat: number,
    level: Level,
  ) {
    this.pilot = prediction.setup.mode.engine.pilot(level);
  }

  /** The buttons to tap at `time`, in order. */
  decide(time: number): readonly GameAction[] {
    const game = this.prediction.at(time);
    const {taps, wait} =
      game.status === 'playing'
        ? this.pilot.decide(game.see(this.seat))
        : {taps: [], wait: Infinity};
    const longest = this.prediction.isInDoubt(time)
      ? LONGEST_WAIT_IN_DOUBT
      : LONGEST_WAIT;
    this.due = time + clamp(wait, 1, longest);
    return taps;
  }
}

/** Milliseconds between looks, while there is no playing to be done. */
const POLL = 50;

/** Plays one's own seat through a person's buttons. Returns a way to stop. */
export function autoplay(
  match: ClientMatch,
  clock: Clock,
  level: Level = 'hard',
): () => void {
  const pilot = new Autopilot(match.prediction, match.seat ?? 0, level);
  let cancel = clock.after(0, wake);

  function wake(): void {
    match.hold([]);
    if (match.prediction.isOver) return;
    if (match.time >= pilot.due && !match.isStalled) {
      for (const action of pilot.decide(match.time)) {
        match.hold([action]);
        match.hold([]);
      }
    }
    const wait = match.isStalled ? POLL : pilot.due - match.time;
    cancel = clock.after(Math.max(1, wait), wake);
  }

  return () => cancel();
}
