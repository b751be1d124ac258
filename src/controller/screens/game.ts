import type {Control, ControlScheme} from '../../games/core/controls.ts';
import type {Options} from '../../games/core/options.ts';
import {LoggedGame} from '../../games/core/logged_game.ts';
import type {Replay} from '../../games/core/replay.ts';
import {peopleIn} from '../../games/core/seats.ts';
import type {Context} from '../context.ts';
import {appControl, type Binding, gameBinding} from '../input/bindings.ts';
import {intentOf, isPadKey} from '../input/keys.ts';
import {Form} from '../panel/form.ts';
import type {Sheet} from '../panel/items.ts';
import {Round} from '../play/round.ts';
import {withHandling} from '../settings/mode_options.ts';
import {pausedSheet, resultSheet} from './dialogs.ts';
import {gameHints} from './game_hints.ts';
import type {Press, Screen, Shown} from './screen.ts';

/** A game and its rematches: it sends each key to the match or to a dialog. */
export class GameScreen implements Screen {
  readonly isBase = true;
  private readonly dialog = new Form(() => this.sheet());
  /** The game's keys that are down, in the order that they went down. */
  private readonly held = new Set<string>();
  /** Each side's wins in the games before this one. */
  private wins: readonly number[] = [];
  private round: Round;

  constructor(
    private readonly context: Context,
    play: LoggedGame,
    id: string,
  ) {
    const isNew = play.status === 'ready';
    this.round = new Round(context, play, id);
    for (const key of context.keysDown) {
      // The key that chose the game was not meant for it.
      if (intentOf(key) !== 'action' && this.bindingOf(key)) this.held.add(key);
    }
    if (isNew) this.begin();
    else this.sendButtons();
  }

  get form(): Form | undefined {
    const {phase} = this.round;
    return phase === 'paused' || phase === 'result' ? this.dialog : undefined;
  }

  get replay(): Replay {
    return this.round.play.replay();
  }

  show(): Shown {
    const {context, round, scheme} = this;
    const panel = this.form?.panel();
    if (!panel) this.dialog.rewind();
    return {
      display: round.display(),
      hints: gameHints(context, round.phase, scheme),
      scheme: panel ? undefined : scheme,
      announcement: panel
        ? [panel.title, ...panel.lines].join('. ')
        : round.commentary.announcement(context.t),
    };
  }

  press(press: Press): boolean {
    const {key, isRepeat} = press;
    const {phase, ending} = this.round;
    const isGameKey = this.bindingOf(key) !== undefined;
    if (isRepeat) return isGameKey;
    if (isGameKey) {
      this.held.add(key);
      this.sendButtons();
      if (!ending && phase !== 'paused') return true;
      if (ending?.isReflex || (phase === 'result' && ending?.isCooling)) {
        return true;
      }
    } else {
      const control = appControl(this.context.settings, key);
      // A gamepad's Start, pressed to pause a moment too late, must not restart.
      if (control === 'pause' && ending?.isReflex) return true;
      if (control === 'restart') {
        this.restart();
        return true;
      }
    }
    if (phase === 'finale') return this.pressInFinale(press);
    return this.form ? this.pressInDialog(press) : this.pressInPlay(key);
  }

  release(key: string): void {
    if (this.held.delete(key)) this.sendButtons();
  }

  whenHeld(key: string): Control['whenHeld'] | undefined {
    return this.form ? undefined : this.bindingOf(key)?.control.whenHeld;
  }

  interrupt(): void {
    this.round.halt();
    this.held.clear();
    this.sendButtons();
  }

  close(): void {
    this.round.close('keep');
  }

  private get scheme(): ControlScheme {
    const {mode, options} = this.round.play.setup;
    return mode.controls(options);
  }

  private get tally(): number[] {
    const {players, result} = this.round.match.scene;
    return players.map(
      (_, side) => (this.wins[side] ?? 0) + Number(result?.winner === side),
    );
  }

  private bindingOf(key: string): Binding<Control> | undefined {
    return gameBinding(this.context.settings, this.scheme, key);
  }

  private sendButtons(): void {
    const bindings = [...this.held].flatMap(key => this.bindingOf(key) ?? []);
    const {mode, options} = this.round.play.setup;
    const people = peopleIn(mode.seats(options));
    this.round.match.hold(
      bindings.map(({control, player}) => ({
        action: control.action,
        player: people[player],
      })),
    );
  }

  private pressInPlay(key: string): boolean {
    const {round} = this;
    const control = appControl(this.context.settings, key);
    const intent = intentOf(key);
    const starts = intent === 'enter' || intent === 'start';
    // A gamepad's B is too near the buttons of play to mean "back" here.
    const leaves = intent === 'back' && !key.endsWith(':B');
    if (starts && round.phase === 'countdown') round.setPaused(false);
    else if (control === 'pause' || leaves) round.setPaused(true);
    else if (control === 'hint') round.match.toggleHint();
    else if (control === 'autopilot') round.match.toggleAutopilot();
    else return false;
    return true;
  }

  /** Any key skips it, and Start goes straight on to the next game. */
  private pressInFinale(press: Press): boolean {
    this.round.ending?.skip();
    const intent = intentOf(press.key);
    const starts = intent === 'enter' || intent === 'start';
    return starts && this.dialog.press(press);
  }

  private pressInDialog(press: Press): boolean {
    const {context, round} = this;
    const {key} = press;
    const intent = intentOf(key);
    const pauses =
      !this.held.has(key) && appControl(context.settings, key) === 'pause';
    if (pauses && round.phase === 'paused') round.countDown();
    else if (intent === 'back') context.screens.home();
    // Space is what a game is most often ended with, so it chooses nothing.
    else if (intent !== 'action' || isPadKey(key))
      return this.dialog.press(press);
    return true;
  }

  private sheet(): Sheet {
    const {context, round, tally} = this;
    const restart = (changes?: Options): void => this.restart(changes);
    return round.ending
      ? resultSheet(context, round, restart, tally)
      : pausedSheet(context, round, restart);
  }

  private restart(changes: Options = {}): void {
    const {context, round} = this;
    const {mode, options} = round.play.setup;
    this.wins = this.tally;
    round.close('abandon');
    const play = LoggedGame.ready({
      mode,
      options: withHandling(context.settings, mode, {...options, ...changes}),
      seed: context.takeSeed(),
    });
    this.round = new Round(context, play, context.ports.newId());
    this.begin();
  }

  private begin(): void {
    this.sendButtons();
    if (this.round.play.setup.mode.opening === 'countdown')
      this.round.countDown();
    else this.round.setPaused(false);
  }
}
