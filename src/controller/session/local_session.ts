import {UserAction} from '../../games/core/actions.ts';
import {type Button, isSameButton} from '../../games/core/buttons.ts';
import type {ControlScheme} from '../../games/core/controls.ts';
import {LibraryGame} from '../../games/core/library_game.ts';
import type {LoggedGame} from '../../games/core/logged_game.ts';
import type {Recording} from '../../games/core/recording.ts';
import type {Mark, Scene} from '../../games/core/scene.ts';
import {peopleIn} from '../../games/core/seats.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {Clock} from '../../online/clock.ts';
import {type Asker, Hints} from '../coach/hints.ts';
import {Loop} from './loop.ts';
import type {CloseAction, Session, SessionListener} from './session.ts';

/** A game on this machine, played through the library's `userInput`. */
export class LocalSession implements Session {
  readonly setup: Setup;
  readonly seats: readonly number[];
  readonly controls: ControlScheme;
  scene: Scene;
  private readonly listeners: SessionListener[] = [];
  private readonly loop: Loop;
  private readonly hints: Hints;
  protected readonly game: LibraryGame;
  /** The game's clock, read once for each act so that an act is one instant. */
  private now: number;
  private isHinting = false;

  constructor(
    clock: Clock,
    readonly id: string,
    protected readonly logged: LoggedGame,
    asker?: Asker,
  ) {
    this.setup = logged.setup;
    this.seats = peopleIn(this.setup.mode.seats(this.setup.options));
    this.controls = this.setup.mode.controls(this.setup.options);
    this.loop = new Loop(clock, () => this.act(() => {}));
    this.hints = new Hints(logged, asker, () => this.act(() => {}));
    this.now = this.loop.now();
    this.game = new LibraryGame(logged, () => this.now);
    if (logged.status === 'ready') this.game.userInput(UserAction.Start, false);
    this.pauseIf('playing');
    this.scene = logged.view();
  }

  get isOnAutopilot(): boolean {
    return this.logged.isDriven(0);
  }

  recording(): Recording {
    return this.logged.recording();
  }

  listen(listener: SessionListener): void {
    this.listeners.push(listener);
  }

  hold(buttons: readonly Button[]): void {
    const {game} = this;
    const missing =
      (from: readonly Button[]) =>
      (button: Button): boolean =>
        !from.some(other => isSameButton(other, button));
    const released = game.down.filter(missing(buttons));
    const pressed = buttons.filter(missing(game.down));
    if (released.length + pressed.length === 0) return;
    this.act(() => {
      for (const {action, player} of released)
        game.userInput(action, false, player);
      for (const {action, player} of pressed)
        game.userInput(action, true, player);
    });
  }

  setPaused(paused: boolean): void {
    this.act(() => this.pauseIf(paused ? 'playing' : 'paused'));
  }

  toggleHint(): void {
    this.act(() => (this.isHinting = !this.isHinting));
  }

  toggleAutopilot(): void {
    this.act(() => {
      if (this.isOnAutopilot) this.logged.takeBack(0);
      else this.logged.handOver(0);
    });
  }

  close(action: CloseAction): void {
    this.setPaused(true);
    for (const listener of this.listeners.splice(0)) listener.closed?.(action);
  }

  /** The Pause button also resumes. */
  protected pauseIf(status: Scene['status']): void {
    if (this.logged.status !== status) return;
    this.game.userInput(UserAction.Pause, false);
  }

  /** Brings the game up to now, does `action`, and sleeps until it is needed. */
  protected act(action: () => void): void {
    this.now = this.loop.now();
    this.game.catchUp();
    action();
    this.scene = this.look();
    for (const listener of this.listeners) listener.changed(this.scene);
    this.loop.sleepUntil(this.game.readingAt(this.deadline()));
  }

  protected look(): Scene {
    const scene = this.logged.view();
    if (!this.isHinting || scene.status !== 'playing') return scene;
    const hint = this.hints
      .cells()
      .map(({x, y}): Mark => ({x, y, kind: 'hint'}));
    const [own, ...others] = scene.fields;
    const marks = [...own.marks, ...hint];
    return {...scene, fields: [{...own, marks}, ...others]};
  }

  protected deadline(): number {
    if (this.logged.status !== 'playing') return Infinity;
    const wanted = this.listeners.map(({deadline = Infinity}) => deadline);
    return Math.min(this.logged.deadline, ...wanted);
  }
}
