import {
  type Edge,
  type GameAction,
  UserAction,
} from '../../games/core/actions.ts';
import type {ControlScheme} from '../../games/core/controls.ts';
import type {Recording} from '../../games/core/recording.ts';
import type {Scene} from '../../games/core/scene.ts';
import type {Setup} from '../../games/core/setup.ts';
import {Simulation} from '../../games/core/simulation.ts';
import type {RatingNews} from '../ratings.ts';
import {controlsOf, resolveChoice} from '../rooms/choices.ts';
import {
  type ClientMessage,
  type LogMessage,
  type MatchMessage,
  MOST_INPUTS,
  type OwnInput,
} from '../rooms/messages.ts';
import {cleanNickname} from '../text/nickname.ts';
import {Prediction} from './prediction.ts';
import {SceneFilter} from './scene_filter.ts';

const SECOND = 1000;
const LONGEST_COUNT = 3;
/** Milliseconds past the seal. Beyond it a guess is worthless, and play waits. */
const HORIZON = 2000;

/**
 * A player's or a watcher's side of a match, from its 3-2-1 on. It runs no
 * timer: `look` brings it up to now.
 */
export class ClientMatch {
  /** The same for everyone in it, and for no other match. */
  readonly id: string;
  /** With each seat's own handling. */
  readonly setup: Setup;
  /** One's own; a watcher has none. */
  readonly seat: number | undefined;
  /** By seat; the computer has none. */
  readonly names: ReadonlyArray<string | undefined>;
  /** The keys of one person alone at the keyboard, with their own handling. */
  readonly controls: ControlScheme;
  readonly prediction: Prediction;
  /** The seats that have forfeited. */
  readonly forfeits = new Set<number>();
  /** One's own, from the match's end on. */
  rating?: RatingNews;
  /** 3, 2 or 1 as of the last `look`, and 0 once play has begun. */
  countdown = LONGEST_COUNT;
  /** Game time as of the last call. It is below 0 during the 3-2-1. */
  time = -Infinity;
  private readonly start: number;
  private readonly filter: SceneFilter;
  private readonly listeners: Array<() => void> = [];
  /** The buttons that the player holds, and the game time of each one's press. */
  private held = new Map<GameAction, number>();
  /** Those that the match knows to be down. */
  private readonly down = new Set<GameAction>();
  private heard = 0;
  private entries = 0;

  constructor(
    {id, choice, seed, seat, names, start}: MatchMessage,
    private readonly serverTime: () => number,
    private readonly send: (message: ClientMessage) => void,
  ) {
    this.id = id;
    this.setup = {...resolveChoice(choice), seed};
    this.seat = seat ?? undefined;
    this.names = names.map(name =>
      name === null ? undefined : cleanNickname(name),
    );
    this.controls = controlsOf(this.setup, this.seat);
    this.prediction = new Prediction(this.setup, this.seat);
    this.start = start;
    this.filter = new SceneFilter(this.seat);
  }

  /** Whether the server has been silent for so long that play waits for it. */
  get isStalled(): boolean {
    return this.time > this.prediction.sealedUpTo + HORIZON;
  }

  /** Makes these one's own buttons that are down, also during the 3-2-1. */
  hold(actions: readonly GameAction[]): void {
    this.catchUp();
    const known = actions.filter(action =>
      this.controls.players[0].some(control => control.action === action),
    );
    this.held = new Map(
      known.map(action => [action, this.held.get(action) ?? this.time]),
    );
    this.sendInputs();
  }

  /**
   * The scene as predicted for now; `ready` during the 3-2-1. Each event comes
   * once, under a rising serial, whatever is rolled back. Deaths and the result
   * show only once the server has sealed them. `status` is the first seat's.
   */
  look(): Scene {
    const {prediction} = this;
    this.catchUp();
    this.sendInputs();
    if (this.time < 0) return new Simulation(this.setup).view();
    const time = Math.min(this.time, prediction.sealedUpTo + HORIZON);
    const guess = prediction.at(time).view();
    return this.filter.show(guess, prediction.sealedScene);
  }

  /** Milliseconds until `look` changes by itself; `Infinity` for never. */
  untilChange(): number {
    if (this.prediction.isOver || this.isStalled) return Infinity;
    const next =
      this.time < 0
        ? (1 - this.countdown) * SECOND
        : this.prediction.nextChange(this.time);
    return Math.max(0, this.start + next - this.serverTime());
  }

  /** Hears when news from the server may have changed what `look` gives. */
  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** The sealed log: once `look` has a result, the replay that all share. */
  recording(): Recording {
    return this.prediction.recording();
  }

  applyLog({from, entries, heard, sealed}: LogMessage): void {
    const {prediction, seat} = this;
    const fresh = entries.slice(this.entries - from);
    for (const [time, player, action, edge] of fresh) {
      prediction.add({time, player, action, edge});
      if (action === UserAction.Terminate) this.forfeits.add(player);
    }
    this.entries += fresh.length;
    if (seat !== undefined && heard[seat] > this.heard) {
      prediction.confirm(heard[seat] - this.heard);
      this.heard = heard[seat];
    }
    prediction.seal(sealed);
  }

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  /** Sends one's own inputs that the server has not heard, from an index on. */
  flush(first = 0): void {
    const {unconfirmed} = this.prediction;
    for (let i = first; i < unconfirmed.length; i += MOST_INPUTS) {
      const inputs = unconfirmed
        .slice(i, i + MOST_INPUTS)
        .map(({time, action, edge}): OwnInput => [time, action, edge]);
      this.send({
        type: 'inputs',
        match: this.id,
        from: this.heard + i,
        inputs,
      });
    }
  }

  /** A better reckoning of the server's clock never turns the game back. */
  private catchUp(): void {
    const {sealedUpTo} = this.prediction;
    const reckoned = Math.floor(this.serverTime() - this.start);
    this.time = Math.max(this.time, reckoned);
    if (sealedUpTo >= 0) this.time = Math.max(this.time, sealedUpTo);
    const seconds = Math.ceil(Math.max(0, -this.time) / SECOND);
    this.countdown = Math.min(seconds, LONGEST_COUNT);
  }

  /** Makes the inputs that bring `down` into line with `held`. */
  private sendInputs(): void {
    const {seat: player, time, held, down, prediction} = this;
    if (player === undefined || time < 0 || prediction.isOver) return;
    const before = prediction.unconfirmed.length;
    const make = (action: GameAction, edge: Edge): void => {
      prediction.assume({time, player, action, edge});
      if (!down.delete(action)) down.add(action);
    };
    for (const action of down) if (!held.has(action)) make(action, 'release');
    for (const [action, since] of this.isStalled ? [] : held) {
      if (down.has(action)) continue;
      const button = {player, action, heldFor: time - since};
      make(action, since < 0 ? prediction.at(time).edgeOf(button) : 'press');
    }
    this.flush(before);
  }
}
