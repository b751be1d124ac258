import {
  type Edge,
  type Forfeit,
  type GameAction,
  type Input,
  type LoggedInput,
  UserAction,
} from './actions.ts';
import {
  type Button,
  Buttons,
  type HeldButton,
  isSameButton,
  leftDown,
} from './buttons.ts';
import type {Point} from './grid.ts';
import type {Level, Pilot} from './pilot.ts';
import {playThrough, type Recording} from './recording.ts';
import {outcomeOf, type Replay, standingsOf} from './replay.ts';
import type {Details, Scene, Status} from './scene.ts';
import type {Setup} from './setup.ts';
import {Simulation} from './simulation.ts';

/** An autopilot at a player's buttons. */
interface Driver {
  readonly pilot: Pilot<unknown>;
  readonly level: Level;
  /** The game time at which it next looks. */
  due: number;
}

/** One game in game time: its simulation, its input log and its autopilots. */
export class LoggedGame {
  private readonly drivers = new Map<number, Driver>();
  private adviser?: Pilot<unknown>;

  private constructor(
    private readonly simulation: Simulation,
    private readonly inputs: LoggedInput[],
    /** The buttons that the rules know to be down. */
    private readonly down: Buttons<Input>,
    private assisted: boolean,
  ) {
    const {mode, options} = simulation.setup;
    mode.seats(options).forEach((seat, player) => {
      if (seat !== 'human') this.seat(player, seat);
    });
  }

  static ready(setup: Setup): LoggedGame {
    return new LoggedGame(new Simulation(setup), [], new Buttons(), false);
  }

  /** A game under way, with the autopilot in every person's seat. */
  static automatic(setup: Setup): LoggedGame {
    const play = LoggedGame.ready(setup);
    play.run([]);
    setup.mode.seats(setup.options).forEach((seat, player) => {
      if (seat === 'human') play.handOver(player);
    });
    return play;
  }

  /** Takes up a recorded game where it stopped. */
  static resume(recording: Recording): LoggedGame {
    const {inputs, assisted} = recording;
    const simulation = playThrough(recording);
    return new LoggedGame(simulation, [...inputs], leftDown(inputs), assisted);
  }

  get setup(): Setup {
    return this.simulation.setup;
  }

  get status(): Status {
    return this.simulation.status;
  }

  get time(): number {
    return this.simulation.time;
  }

  /** The game time of the next timer or autopilot's look; else `Infinity`. */
  get deadline(): number {
    if (this.status !== 'playing') return Infinity;
    let deadline = this.simulation.deadline;
    for (const {due} of this.drivers.values()) {
      deadline = Math.min(deadline, due);
    }
    return deadline;
  }

  /** Starts or resumes, with `down` being the buttons that are down by now. */
  run(down: readonly HeldButton[]): void {
    this.simulation.signal(this.status === 'ready' ? 'start' : 'resume');
    this.follow(down);
  }

  pause(): void {
    this.simulation.signal('pause');
  }

  advance(time: number): void {
    while (this.status === 'playing') {
      const next = this.drivers.size > 0 ? Math.min(time, this.deadline) : time;
      this.simulation.advance(next);
      for (const [player, driver] of this.drivers) this.drive(player, driver);
      if (next >= time) return;
    }
  }

  /** A person's input. A side that an autopilot holds takes none. */
  input(button: Button<GameAction>, edge: Edge): void {
    if (!this.drivers.has(button.player)) this.apply(button, edge);
  }

  /** Takes a player out of a match for good. A game for one has no forfeit. */
  forfeit(player: number): void {
    const {mode, options} = this.setup;
    if (this.status !== 'playing' || mode.seats(options).length === 1) return;
    const input: Forfeit = {
      time: this.time,
      player,
      action: UserAction.Terminate,
      edge: 'press',
    };
    this.simulation.apply(input);
    this.inputs.push(input);
  }

  isDriven(player: number): boolean {
    return this.drivers.has(player);
  }

  /** Hands a person's side to the autopilot, which marks the game assisted. */
  handOver(player: number, level: Level = 'hard'): void {
    this.assisted = true;
    this.seat(player, level);
    for (const button of this.down.all()) {
      if (button.player === player) this.apply(button, 'release');
    }
  }

  takeBack(player: number): void {
    this.drivers.delete(player);
  }

  /** What the autopilot would do for the first player; marks it assisted. */
  hint(): readonly Point[] {
    this.assisted = true;
    this.adviser ??= this.setup.mode.engine.pilot('hard');
    const pilot = this.drivers.get(0)?.pilot ?? this.adviser;
    return pilot.hint(this.simulation.see(0));
  }

  view(): Scene {
    return this.simulation.view();
  }

  describe(player: number): Details {
    return this.simulation.describe(player);
  }

  see(player: number): unknown {
    return this.simulation.see(player);
  }

  /** Whether, left alone, it would end or reach `time` within `most` timers. */
  reaches(time: number, most: number): boolean {
    const trial = this.simulation.copy();
    for (let timers = 0; timers < most && trial.deadline <= time; timers++) {
      trial.advance(trial.deadline);
    }
    return trial.deadline > time;
  }

  /** The copy's autopilots have the same strengths, but make their plans anew. */
  copy(): LoggedGame {
    const {simulation, inputs, down, assisted} = this;
    const copy = new LoggedGame(
      simulation.copy(),
      [...inputs],
      down.copy(),
      assisted,
    );
    for (const [player, {level}] of this.drivers) copy.seat(player, level);
    return copy;
  }

  /** The game so far. Its `inputs` are the live log, which only grows. */
  recording(): Recording {
    const {mode, options, seed} = this.setup;
    const {inputs, time, assisted} = this;
    return {mode, options, seed, inputs, time, assisted};
  }

  /** The recording, claiming the outcome that it has reached. */
  replay(): Replay {
    const scene = this.view();
    const standings = standingsOf(scene);
    return {...this.recording(), claim: outcomeOf(scene), standings};
  }

  private seat(player: number, level: Level): void {
    const pilot = this.setup.mode.engine.pilot(level);
    this.drivers.set(player, {pilot, level, due: this.time + 1});
  }

  private drive(player: number, driver: Driver): void {
    if (driver.due > this.time || this.status !== 'playing') return;
    const {taps, wait} = driver.pilot.decide(this.simulation.see(player));
    driver.due = this.time + wait;
    for (const action of taps) {
      this.apply({player, action}, 'press');
      this.apply({player, action}, 'release');
    }
  }

  /** Tells the rules what the buttons did while the game stood still. */
  private follow(down: readonly HeldButton[]): void {
    const known = this.down.all();
    const wanted = down.filter(({player}) => !this.drivers.has(player));
    const edges = wanted.map(button => this.simulation.edgeOf(button));
    const unchanged = (button: Button<GameAction>, index: number): boolean =>
      edges[index] === 'hold' && isSameButton(button, wanted[index]);
    if (known.length === wanted.length && known.every(unchanged)) return;
    for (const button of known) this.apply(button, 'release');
    wanted.forEach((button, index) => this.apply(button, edges[index]));
  }

  private apply({player, action}: Button<GameAction>, edge: Edge): void {
    const input = {time: this.time, player, action, edge};
    if (this.status !== 'playing') return;
    if (edge !== 'release') this.down.add(input);
    else if (!this.down.remove(input)) return;
    this.simulation.apply(input);
    this.inputs.push(input);
  }
}
