import type {Input} from './actions.ts';
import type {Button} from './buttons.ts';
import type {ControlScheme} from './controls.ts';
import type {GameEvent} from './events.ts';
import type {Grid} from './grid.ts';
import type {Transitions} from './machine.ts';
import type {OptionsOf, OptionSpecs} from './options.ts';
import type {Level, Pilot, Seat} from './pilot.ts';
import type {Details, Scene, Status} from './scene.ts';

/** What a mode's record is: most points, or least time to a win. */
export type Metric = 'points' | 'time';

/** One of `stats`, shown beside the field, in results and in the history. */
export interface Figure {
  /** Its name in `stats`, and its key under `figure` in the texts. */
  readonly name: string;
  /** A whole number, milliseconds that run with the game, or two decimals. */
  readonly format: 'count' | 'clock' | 'rate';
  /** Where several play, it is the same for all, and so shows once. */
  readonly shared?: boolean;
  /** It is what the mode is about, as the score is where points count. */
  readonly main?: boolean;
}

/** What bronze, silver and gold take: points, or milliseconds at the most. */
export type Goals = readonly [number, number, number];

export type Signal = 'start' | 'pause' | 'resume';

/**
 * A game's rules. They are passive: `State` is plain, copyable data, random
 * generator included, and changes only through these calls.
 */
export interface Engine<State, Observation> {
  /** The table that drives the game, named for the diagram drawn from it. */
  readonly machine: {
    readonly name: string;
    readonly transitions: Transitions<string, string>;
  };
  /** Called with `start` only when ready, and so on: never out of turn. */
  signal(state: State, signal: Signal): void;
  status(state: State): Status;
  /** Applies an input, while playing. The state is already at its time. */
  input(state: State, input: Input): void;
  /** Takes a player out for good, likewise. Modes for several must have it. */
  forfeit?(state: State, player: number): void;
  /**
   * Makes a copy of an online game guess at the others' inputs, as only those of
   * `player` are all known. Such a copy is shown, and decides nothing.
   */
  guessFor?(state: State, player: number): void;
  /**
   * How long a button that went down while the game stood still must have been
   * down, to come in as `hold`. Any sooner, it comes in as `press`.
   */
  chargeTime?(state: State, button: Button): number;
  /** The game time of the next timer, later than now; `Infinity` for none. */
  deadline(state: State): number;
  /**
   * Moves the clock to `time` and runs the timers due then. It is called only
   * while playing, and never with a time past the deadline.
   */
  advance(state: State, time: number): void;
  view(state: State): Scene;
  /** The scene's events, without the cost of the rest. For online modes. */
  events?(state: State): readonly GameEvent[];
  /** What the library's snapshots add to the scene. */
  describe?(state: State, player: number): Details;
  /** What an autopilot may know: what `player` sees, and nothing to come. */
  see(state: State, player: number): Observation;
  pilot(level: Level): Pilot<Observation>;
}

/** A way to play, which describes itself to menus, flags, help and records. */
export interface Mode<
  Id extends string = string,
  Specs extends OptionSpecs = OptionSpecs,
  State = unknown,
  Observation = unknown,
> {
  readonly id: Id;
  /**
   * Its version. A released mode never changes: rules that play the same inputs
   * out differently are another mode, of the same id and the next version.
   */
  readonly rules: number;
  readonly metric: Metric;
  readonly options: Specs;
  readonly figures: readonly Figure[];
  /** How a new game begins: at once, after a 3-2-1, or at the first key. */
  readonly opening: 'now' | 'countdown' | 'key';
  /** Its picture among the games: seven rows of seven, each `#` or `.`. */
  readonly icon: string;
  /** It has no levels, so that its level and speed are not worth showing. */
  readonly steady?: boolean;
  /**
   * What stands in for a record that would mean nothing: the matches won, as
   * every win scores the same, or nothing at all.
   */
  readonly insteadOfRecord?: 'wins' | 'nothing';
  /** Its goals are values of this option to win at, and not figures. */
  readonly medalsBy?: string;
  /** How each side looks, where several share a field. */
  readonly emblems?: readonly Grid[];
  readonly engine: Engine<State, Observation>;
  /** Throws a `RangeError` when options that are each in range do not agree. */
  check?(options: OptionsOf<Specs>): void;
  /** The points that a game starts with, which are no record; else 0. */
  startingScore?(options: OptionsOf<Specs>): number;
  /** `undefined` where these options would make the medals cheap. */
  medals?(options: OptionsOf<Specs>): Goals | undefined;
  /** Where each side's score is its rounds won: how many win the match. */
  roundsToWin?(options: OptionsOf<Specs>): number;
  seats(options: OptionsOf<Specs>): readonly Seat[];
  controls(options: OptionsOf<Specs>): ControlScheme;
  /** A game that is `ready`, at time 0. */
  create(seed: number, options: OptionsOf<Specs>): State;
}

/** Modes that belong together. */
export interface Family {
  /** Its key under `family` in the texts. */
  readonly name: string;
  /** The id of the mode that goes before other families' in every list. */
  readonly classic?: string;
  /** In the order that they show. Each version follows the one before it. */
  readonly modes: readonly Mode[];
}

/** Declares a mode, keeping its name and options in the library's types. */
export function defineMode<
  const Id extends string,
  const Specs extends OptionSpecs,
  State,
  Observation,
>(
  mode: Mode<Id, Specs, State, Observation>,
): Mode<Id, Specs, State, Observation> {
  return mode;
}
