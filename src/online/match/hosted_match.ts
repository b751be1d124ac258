import {
  type Edge,
  type GameAction,
  type LoggedInput,
  UserAction,
} from '../../games/core/actions.ts';
import type {Setup} from '../../games/core/setup.ts';
import {controlsOf} from '../rooms/choices.ts';
import type {LogEntry, LogMessage, OwnInput} from '../rooms/messages.ts';
import {Prediction} from './prediction.ts';

/** Milliseconds that an honest clock may be ahead of the server's. */
const LEEWAY = 100;

interface Side {
  readonly actions: readonly number[];
  readonly down: Set<GameAction>;
  heard: number;
  /** The game time of its latest input. */
  last: number;
  hasLeft: boolean;
}

/** The server's side of a match. It is passive: each call gives the game time. */
export class HostedMatch {
  readonly prediction: Prediction;
  private readonly entries: LogEntry[] = [];
  readonly sides: readonly Side[];

  constructor(setup: Setup) {
    const seats = setup.mode.seats(setup.options);
    this.prediction = new Prediction(setup);
    this.sides = seats.map((_, seat) => ({
      actions: controlsOf(setup, seat).players[0].map(({action}) => action),
      down: new Set(),
      heard: 0,
      last: 0,
      hasLeft: false,
    }));
  }

  /** How many inputs it has taken. */
  get length(): number {
    return this.entries.length;
  }

  /**
   * Takes those not yet heard, and returns whether each kept its time. Throws a
   * `RangeError` on what no game sends.
   */
  hear(
    seat: number,
    from: number,
    inputs: readonly OwnInput[],
    now: number,
  ): boolean {
    const side = this.sides[seat];
    // Those before were lost in a drop, and will come again with these.
    if (from > side.heard) return true;
    let isOnTime = true;
    while (side.heard < from + inputs.length) {
      const [time, action, edge] = inputs[side.heard - from];
      if (!side.actions.includes(action)) {
        throw new RangeError('the mode has no such button');
      }
      side.heard++;
      this.push(seat, action, edge, time > now + LEEWAY ? now : time);
      isOnTime &&= side.last === time;
    }
    return isOnTime;
  }

  releaseAll(seat: number, now: number): void {
    for (const action of [...this.sides[seat].down]) {
      this.push(seat, action, 'release', now);
    }
  }

  forfeit(player: number, now: number): void {
    this.releaseAll(player, now);
    // Within one millisecond, as all through the 3-2-1, the log would go by seat.
    const earlier = this.sides.filter(({hasLeft}) => hasLeft);
    const time = Math.max(now, ...earlier.map(({last}) => last + 1));
    this.take({time, player, action: UserAction.Terminate, edge: 'press'});
    this.sides[player].hasLeft = true;
  }

  /** Logs an input unchecked, at its own time or the first after that is open. */
  take(input: LoggedInput): void {
    const {player, action, edge} = input;
    const side = this.sides[player];
    if (side.hasLeft) return;
    const time = Math.max(
      input.time,
      side.last,
      this.prediction.sealedUpTo + 1,
    );
    side.last = time;
    this.prediction.add(time === input.time ? input : {...input, time});
    this.entries.push([time, player, action, edge]);
  }

  log(from: number): LogMessage {
    return {
      type: 'log',
      from,
      entries: this.entries.slice(from),
      heard: this.sides.map(({heard}) => heard),
      sealed: this.prediction.sealedUpTo,
    };
  }

  /** A release that the server has already made, for one who was away, is void. */
  private push(
    player: number,
    action: GameAction,
    edge: Edge,
    time: number,
  ): void {
    const {down} = this.sides[player];
    if (down.has(action) !== (edge === 'release')) return;
    if (!down.delete(action)) down.add(action);
    this.take({time, player, action, edge});
  }
}
