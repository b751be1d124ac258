import type {LoggedInput} from '../games/core/actions.ts';
import type {EventKind, GameEvent} from '../games/core/events.ts';
import {type Recording, started} from '../games/core/recording.ts';
import type {Scene} from '../games/core/scene.ts';
import type {Setup} from '../games/core/setup.ts';
import type {Simulation} from '../games/core/simulation.ts';

/** What a late input may yet undo, and a player must not be told too soon. */
const VERDICTS: readonly EventKind[] = ['crash', 'win', 'loss'];

export function isVerdict({kind}: GameEvent): boolean {
  return VERDICTS.includes(kind);
}

/** The events of a predicted scene that the sealed one has not reached. */
export function unsealedEvents(guess: Scene, sealed: Scene): GameEvent[] {
  const last = sealed.events.at(-1)?.serial ?? 0;
  return guess.events.filter(({serial}) => serial > last);
}

/** The sort is stable, so one seat's inputs keep their sequence. */
function inOrder(inputs: readonly LoggedInput[]): LoggedInput[] {
  return inputs.toSorted((a, b) => a.time - b.time || a.player - b.player);
}

/**
 * A match as one machine knows it: a sealed past, the same for all, and a guess
 * at the present, which is played again from the seal whenever an input comes.
 */
export class Prediction {
  /** No input will be added at or before this game time. */
  sealedUpTo = -1;
  private readonly sealed: Simulation;
  private readonly log: LoggedInput[] = [];
  /** Those that the server has taken, and not yet sealed. */
  private open: LoggedInput[] = [];
  /** One's own that are still on their way to it. */
  private unheard: readonly LoggedInput[] = [];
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
    this.open.push(input);
    this.guess = undefined;
  }

  /** Replaces the inputs that are counted on, though the server lacks them. */
  assume(unheard: readonly LoggedInput[]): void {
    if (unheard.length + this.unheard.length > 0) this.guess = undefined;
    this.unheard = unheard;
  }

  seal(time: number): void {
    if (time <= this.sealedUpTo) return;
    for (const input of inOrder(this.open)) {
      if (input.time <= time && this.sealed.apply(input)) this.log.push(input);
    }
    this.sealed.advance(time);
    this.open = this.open.filter(input => input.time > time);
    this.sealedUpTo = time;
    this.scene = undefined;
    // What a player's guess took for granted may not have come.
    if (this.seat !== undefined) this.guess = undefined;
  }

  /** The game at `time`, or at the seal if that is later. Do not change it. */
  at(time: number): Simulation {
    const target = Math.max(time, this.sealedUpTo);
    if (!this.guess || this.guess.simulation.time > target) {
      // The server will move a late input to just after its seal.
      const unheard = this.unheard.map(input => ({
        ...input,
        time: Math.max(input.time, this.sealedUpTo + 1),
      }));
      const coming = inOrder([...this.open, ...unheard]);
      const {sealed, seat} = this;
      const simulation =
        seat === undefined ? sealed.copy() : sealed.guessFor(seat);
      this.guess = {simulation, coming};
    }
    const {simulation, coming} = this.guess;
    while (coming[0]?.time <= target) simulation.apply(coming.shift()!);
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
    const guess = this.at(time).view();
    return unsealedEvents(guess, this.sealedScene).some(isVerdict);
  }

  recording(): Recording {
    const {time} = this.sealed;
    return {...this.setup, inputs: this.log, time, assisted: false};
  }
}
