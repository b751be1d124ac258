import {UserAction} from '../../games/core/actions.ts';
import {type Button, Buttons} from '../../games/core/buttons.ts';
import {LibraryGame} from '../../games/core/library_game.ts';
import type {LoggedGame} from '../../games/core/logged_game.ts';
import {isOver, type Mark, type Scene} from '../../games/core/scene.ts';
import type {Context} from '../context.ts';
import type {Spectator} from '../ports/network.ts';
import {nicknameOf} from '../settings/profile.ts';
import {clockTick} from './display.ts';
import {Keeper} from './keeper.ts';
import {Loop} from './loop.ts';

/** One game played in real time, from where it stands until it is left. */
export class Match {
  readonly keeper: Keeper;
  scene: Scene;
  private readonly loop: Loop;
  private readonly device: LibraryGame;
  private readonly down = new Buttons();
  private spectator?: Spectator;
  private isHinting = false;

  /** The game begins paused. `onChange` follows every change to `scene`. */
  constructor(
    private readonly context: Context,
    readonly play: LoggedGame,
    id: string,
    private readonly onChange: () => void,
  ) {
    this.keeper = new Keeper(context, play, id);
    this.loop = new Loop(context.ports.clock, () => {
      this.act(() => {});
      context.refresh();
    });
    if (play.status === 'ready') play.run([]);
    if (play.status === 'playing') play.pause();
    this.device = new LibraryGame(play, () => this.loop.now());
    this.scene = play.view();
    if (!play.recording().assisted) {
      const nickname = nicknameOf(context.settings);
      this.spectator = context.ports.spectate?.(
        play.setup,
        nickname,
        (server, delivery) => context.deliveries.note(id, server, delivery),
      );
      this.spectator?.show(this.scene);
    }
  }

  /** Makes these the buttons that are down, with one edge for each change. */
  hold(buttons: readonly Button[]): void {
    const wanted = new Buttons();
    for (const button of buttons) {
      if (!wanted.has(button)) wanted.add(button);
    }
    const released = this.down.all().filter(button => !wanted.has(button));
    const pressed = wanted.all().filter(button => !this.down.has(button));
    if (released.length + pressed.length === 0) return;
    this.act(() => {
      for (const button of released) {
        this.down.remove(button);
        this.device.userInput(button.action, false, button.player);
      }
      for (const button of pressed) {
        this.down.add(button);
        this.device.userInput(button.action, true, button.player);
      }
    });
  }

  setPaused(paused: boolean): void {
    this.act(() => {
      if (this.play.status === (paused ? 'playing' : 'paused')) {
        this.device.userInput(UserAction.Pause, false);
      }
    });
  }

  toggleHint(): void {
    this.act(() => (this.isHinting = !this.isHinting));
  }

  toggleAutopilot(): void {
    this.act(() => {
      if (this.play.isDriven(0)) this.play.takeBack(0);
      else this.play.handOver(0);
    });
  }

  /** Stops for good: an unfinished game is kept for later, or given up. */
  close(fate: 'keep' | 'abandon'): void {
    this.setPaused(true);
    this.endReport();
    if (isOver(this.scene.status)) return;
    if (fate === 'keep') this.keeper.park(this.scene);
    else this.keeper.abandon();
  }

  /** Brings the game up to now, does `action`, and sleeps until it is needed. */
  private act(action: () => void): void {
    this.device.catchUp();
    action();
    this.scene = this.look();
    this.keeper.keep(this.scene);
    if (this.play.recording().assisted) this.endReport();
    this.spectator?.show(this.scene);
    if (isOver(this.scene.status)) this.endReport();
    this.loop.sleepUntil(this.device.readingAt(this.deadline()));
    this.onChange();
  }

  private look(): Scene {
    const scene = this.play.view();
    if (!this.isHinting || scene.status !== 'playing') return scene;
    const hint = this.play.hint().map(({x, y}): Mark => ({x, y, kind: 'hint'}));
    const [own, ...others] = scene.fields;
    const marks = [...own.marks, ...hint];
    return {...scene, fields: [{...own, marks}, ...others]};
  }

  private deadline(): number {
    const {status, time, deadline, setup} = this.play;
    if (status !== 'playing') return Infinity;
    const tick = clockTick(setup.mode);
    const redraw = tick ? time - (time % tick) + tick : Infinity;
    return Math.min(deadline, redraw, this.keeper.deadline);
  }

  private endReport(): void {
    if (this.spectator) this.context.awaitOnExit(this.spectator.close());
    this.spectator = undefined;
  }
}
