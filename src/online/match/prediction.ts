import type {LoggedInput} from '../../games/core/actions.ts';
import {
  type EventKind,
  eventsAfter,
  type GameEvent,
  lastSerial,
} from '../../games/core/events.ts';
import {type Recording, started} from '../../games/core/recording.ts';
import type {Scene} from '../../games/core/scene.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {Simulation} from '../../games/core/simulation.ts';

/** What a late input may yet undo, and a player must not be told too soon. */
const VERDICTS: readonly EventKind[] = ['crash', 'win', 'loss'];

export function isVerdict({kind}: GameEvent): boolean {
  return VERDICTS.includes(kind);
}

/** Keeps `inputs` in the order of time, seat and sequence. */
function insert(inputs: LoggedInput[], input: LoggedInput): void {
  const before = inputs.findLastIndex(other => !comesAfter(other, input));
  inputs.splice(before + 1, 0, input);
}

/** In one cut: a `shift` for each would move a long log again and again. */
function takeUpTo(inputs: LoggedInput[], time: number): LoggedInput[] {
  const later = inputs.findIndex(input => input.time > time);
  return inputs.splice(0, later < 0 ? inputs.length : later);
}

function comesAfter(a: LoggedInput, b: LoggedInput): boolean {
  return (a.time - b.time || a.player - b.player) > 0;
}

/**
 * A match as one machine knows it: a sealed past, the same for all, and a guess
 * at the present, which is played again from the seal whenever an input comes.
 * To seal a game time is the server's promise that it will add no input at or
 * before it. Other rollback netcode calls that the confirmed frame.
 */
export class Prediction {
  /** No input will be added at or before this game time. */
  sealedUpTo = -1;
  /** One's own inputs that the server has not confirmed. */
  readonly unconfirmed: LoggedInput[] = [];
  /** By seat, the seal that had its latest crash. */
  readonly crashTimes = new Map<number | undefined, number>();
  private readonly sealed: Simulation;
  private readonly log: LoggedInput[] = [];
  /** Those that the server has taken, and not yet sealed, in order. */
  private readonly open: LoggedInput[] = [];
  private guess?: {
    readonly simulation: Simulation;
    readonly coming: LoggedInput[];
  };
  private scene?: Scene;

  /** `seat` is that of the player here, if there is one. */
  constructor(
    readonly setup: Setup,
    private readonly seat?: number,
  ) {
    this.sealed = started(setup);
  }

  get isOver(): boolean {
    return this.sealed.status !== 'playing';
  }

  get sealedScene(): Scene {
    return (this.scene ??= this.sealed.view());
  }

  add(input: LoggedInput): void {
    insert(this.open, input);
    this.guess = undefined;
  }

  /** Counts on one's own newest input, though the server lacks it. */
  assume(input: LoggedInput): void {
    this.unconfirmed.push(input);
    const {guess, sealedUpTo} = this;
    // A key that comes after all that was guessed needs no rollback.
    if (guess && input.time > Math.max(guess.simulation.time, sealedUpTo)) {
      insert(guess.coming, input);
    } else this.guess = undefined;
  }

  /** The server has dealt with so many more of one's own inputs. */
  confirm(count: number): void {
    this.unconfirmed.splice(0, count);
    this.guess = undefined;
  }

  /** Returns whether that makes a death or a result certain. */
  seal(time: number): boolean {
    if (time <= this.sealedUpTo) return false;
    const last = lastSerial(this.sealed.events);
    for (const input of takeUpTo(this.open, time)) {
      if (this.sealed.apply(input)) this.log.push(input);
    }
    this.sealed.advance(time);
    this.sealedUpTo = time;
    this.scene = undefined;
    // What a player's guess took for granted may not have come.
    if (this.seat !== undefined) this.guess = undefined;
    if (lastSerial(this.sealed.events) === last) return false;
    const verdicts = eventsAfter(last, this.sealed.events).filter(isVerdict);
    for (const {kind, player} of verdicts) {
      if (kind === 'crash') this.crashTimes.set(player, time);
    }
    return verdicts.length > 0;
  }

  /** The game at `time`, or at the seal if that is later. Do not change it. */
  at(time: number): Simulation {
    const target = Math.max(time, this.sealedUpTo);
    if (!this.guess || this.guess.simulation.time > target) {
      const coming = [...this.open];
      // The server will move a late input to just after its seal.
      const first = this.sealedUpTo + 1;
      for (const input of this.unconfirmed) {
        insert(coming, {...input, time: Math.max(input.time, first)});
      }
      const {sealed, seat} = this;
      const simulation =
        seat === undefined ? sealed.copy() : sealed.guessFor(seat);
      this.guess = {simulation, coming};
    }
    const {simulation, coming} = this.guess;
    for (const input of takeUpTo(coming, target)) simulation.apply(input);
    simulation.advance(target);
    return simulation;
  }

  /** The game time of the first timer or known input after `time`. */
  nextChange(time: number): number {
    const {deadline} = this.at(time);
    return Math.min(deadline, this.guess?.coming[0]?.time ?? Infinity);
  }

  /** Whether the game at `time` has a death or a result that is not sealed. */
  isInDoubt(time: number): boolean {
    const last = lastSerial(this.sealed.events);
    return eventsAfter(last, this.at(time).events).some(isVerdict);
  }

  recording(): Recording {
    const {time} = this.sealed;
    return {...this.setup, inputs: this.log, time, assisted: false};
  }
}
