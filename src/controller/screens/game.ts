import type {Control} from '../../games/core/controls.ts';
import type {Options} from '../../games/core/options.ts';
import type {Replay} from '../../games/core/replay.ts';
import {fieldOf} from '../../games/core/scene.ts';
import {modeNamed} from '../../games/modes.ts';
import type {App} from '../app.ts';
import {REVIEW_KEY} from '../coach/coaching.ts';
import {
  appControl,
  type AppControl,
  type Binding,
  gameBinding,
  modifiersIn,
} from '../input/bindings.ts';
import {noteTried, untriedGestures} from '../input/gesture_hints.ts';
import type {KeyHints} from '../input/key_hints.ts';
import {intentOf, isStart, type Press} from '../input/keys.ts';
import type {Form} from '../panel/form.ts';
import {GamePresenter, type Phase} from '../play/game_presenter.ts';
import {holdKeys} from '../session/held_buttons.ts';
import type {Session} from '../session/session.ts';
import {beginSession} from '../session/sessions.ts';
import {sameChoiceAgain} from '../settings/mode_options.ts';
import type {Settings} from '../settings/settings.ts';
import {spokenPanel} from '../texts/results.ts';
import type {GestureHint, Hint} from '../view.ts';
import {GameDialog} from './game_dialog.ts';
import type {Screen, ScreenView} from './screen.ts';

/** In milliseconds. Space ends many games, and pressed on must not skip the result. */
const MASHING_GAP = 1000;
/** Milliseconds of play for which the gestures are shown. */
const GESTURE_HINT_TIME = 6000;

function gameHints(
  keys: KeyHints,
  {controls, seats, online, retry}: Session,
): Record<Phase, Hint[]> {
  const quit = keys.quit();
  const play = keys.game(controls, seats);
  const alone = (...hints: Hint[]): Hint[] => (online ? [] : hints);
  const assists = [...keys.app('hint'), ...keys.app('autopilot')];
  const dialog = [
    keys.fixed('hint.choose', 'Enter'),
    keys.fixed('hint.move', 'ArrowUp', 'ArrowDown'),
    keys.fixed(online || retry ? 'hint.back' : 'hint.menu', 'Escape'),
    ...alone(...keys.app('restart')),
    ...quit,
  ];
  const opening = [...play, ...alone(keys.fixed('hint.skip', 'Enter'))];
  const playing = online
    ? [...play, keys.fixed('hint.leave', 'Escape')]
    : [
        ...play,
        ...keys.app('pause'),
        ...quit,
        ...keys.app('restart'),
        ...(seats.length > 0 ? assists : []),
      ];
  return {
    waiting: opening,
    countdown: opening,
    playing,
    paused: [
      ...alone(...keys.app('pause', 'row.resume')),
      ...dialog,
      // Those who share a keyboard pause to find their keys.
      ...play.filter(({player}) => player !== undefined),
    ],
    finale: playing,
    result: dialog,
  };
}

/** A game and its rematches: it sends each key to the session or to a dialog. */
export class GameScreen implements Screen {
  readonly isBase = true;
  private game!: GamePresenter;
  private dialog!: GameDialog;
  /** The player has pressed a button that a gesture could stand in for. */
  private prefersButtons = false;
  private lastAction = -Infinity;

  /** A game that is not new waits, paused. */
  constructor(
    private readonly app: App,
    public session: Session,
    isNew = false,
  ) {
    // The menu, its Help and its Scores are then about this game, even a room's.
    app.selection.select(modeNamed(session.setup.mode.id));
    this.attach([]);
    if (isNew) this.game.open();
  }

  get form(): Form | undefined {
    return this.dialog.isOpen ? this.dialog.form : undefined;
  }

  get replay(): Replay {
    return this.game.replay();
  }

  get steering(): Screen['steering'] {
    const {controls: scheme, scene, seats} = this.session;
    if (this.form || this.game.ending || seats.length === 0) return undefined;
    const {piece} = fieldOf(scene, seats[0]);
    return this.game.phase === 'playing' ? {scheme, piece} : {scheme};
  }

  /** A game of one's own is kept, but a match is forfeited. */
  get askToLeave(): Screen['askToLeave'] {
    const {online, seats} = this.session;
    if (!online || seats.length === 0 || this.game.ending) return undefined;
    return leave => this.dialog.ask(leave);
  }

  update(): void {
    this.dialog.update();
  }

  show(): ScreenView {
    const {settings, keyHints} = this.app;
    const {game, session} = this;
    const scheme = session.controls;
    const panel = this.form?.panel();
    const display = game.display();
    const hints = settings.cached(this.hintsByPhase, session)[game.phase];
    return {
      hints: this.dialog.offersReview
        ? [keyHints.fixed('hint.review', REVIEW_KEY), ...hints]
        : hints,
      ...(!panel && {scheme, modifiers: settings.cached(modifiersIn, scheme)}),
      gestureHints: this.gestureHints(),
      display: session.race?.beside(display) ?? display,
      announcement: panel ? spokenPanel(this.app.t, panel) : game.announcement,
    };
  }

  press(press: Press): boolean {
    const {key, isRepeat} = press;
    const {phase, ending} = this.game;
    const binding = this.bindingOf(key);
    const isGameKey = binding !== undefined;
    if (isRepeat) return isGameKey;
    const isMashed = this.noteAction(key) && ending !== undefined;
    const control = isGameKey ? undefined : appControl(this.app.settings, key);
    if (isGameKey) {
      if (key.startsWith('Touch:'))
        noteTried(this.app.settings, binding.control);
      else if (binding.control.gesture) this.prefersButtons = true;
      if (phase === 'waiting' && intentOf(key) !== 'action')
        this.game.setPaused(false);
      this.sendButtons();
      if (!ending && phase !== 'paused') return true;
      if (phase === 'result' && ending?.isCooling) return true;
    }
    // A key that came a moment too late for the game must not end its finale.
    const isTrial = this.session.setup.mode.metric === 'time';
    const isLate =
      isGameKey || control === 'pause' || (control === 'restart' && !isTrial);
    if (isLate && ending?.isReflex) return true;
    if (control === 'restart') this.askToRestart(isTrial);
    else if (ending && key === REVIEW_KEY) this.dialog.form.choose('review');
    else if (phase === 'finale') return this.pressInFinale(press);
    else if (this.form)
      return this.pressInDialog(press, control === 'pause', isMashed);
    else return this.pressInPlay(key, control);
    return true;
  }

  release(): void {
    this.sendButtons();
  }

  whenHeld(key: string): Control['whenHeld'] | undefined {
    return this.form ? undefined : this.bindingOf(key)?.control.whenHeld;
  }

  enter(): void {
    this.dialog.enter();
  }

  interrupt(): void {
    this.game.halt();
    this.session.hold([]);
  }

  close(): void {
    this.dialog.close();
    this.session.close('keep');
  }

  private readonly hintsByPhase = (
    _: Settings,
    session: Session,
  ): Record<Phase, Hint[]> => gameHints(this.app.keyHints, session);

  private attach(wins: readonly number[]): void {
    const {app} = this;
    this.game = new GamePresenter(app, this.session);
    this.dialog = new GameDialog(
      app,
      this.game,
      changes => this.restart(changes),
      wins,
    );
    // The key that chose the game was not meant for it.
    app.heldKeys.ignore(key => intentOf(key) === 'action');
    this.sendButtons();
  }

  private gestureHints(): GestureHint[] {
    const {t, settings, environment} = this.app;
    const {controls, scene, race} = this.session;
    const isWanted =
      environment.hasTouch && !this.prefersButtons && !this.session.retry;
    // They lie over the field, which a match cannot spare once it has begun.
    const shownFor = scene.players.length > 1 || race ? 0 : GESTURE_HINT_TIME;
    const isEarly = scene.players[0].stats.time <= shownFor;
    if (!isWanted || !isEarly || !this.steering) return [];
    return untriedGestures(t, settings, controls);
  }

  /** Returns whether it is one of a run of presses of Space, or of its like. */
  private noteAction(key: string): boolean {
    if (intentOf(key) !== 'action') return false;
    const last = this.lastAction;
    this.lastAction = this.app.clock.now();
    return this.lastAction - last < MASHING_GAP;
  }

  private bindingOf(key: string): Binding<Control> | undefined {
    return gameBinding(this.app.settings, this.session.controls, key);
  }

  private sendButtons(): void {
    holdKeys(this.app, this.session);
  }

  private pressInPlay(key: string, control: AppControl | undefined): boolean {
    const {game, session} = this;
    const {phase} = game;
    // A gamepad's B is too near the buttons of play to mean "back" here.
    const leaves = intentOf(key) === 'back' && !key.endsWith(':B');
    if (isStart(key) && phase !== 'playing') game.setPaused(false);
    else if (leaves && phase === 'waiting') this.leave();
    else if (control === 'pause' || leaves) this.pause();
    else if (session.seats.length === 0) return false;
    else if (control === 'hint') session.toggleHint();
    else if (control === 'autopilot') this.toggleAutopilot();
    else return false;
    return true;
  }

  /** A try from a replay goes back to where it was asked for. */
  private leave(): void {
    if (this.session.retry) this.app.screens.pop();
    else this.app.screens.home();
  }

  private pause(): void {
    if (this.session.online) this.dialog.ask(() => this.app.screens.home());
    else this.game.setPaused(true);
  }

  private toggleAutopilot(): void {
    if (this.game.phase === 'waiting') this.game.setPaused(false);
    this.session.toggleAutopilot();
  }

  /** Any key skips it, and Start goes straight on to the next game. */
  private pressInFinale(press: Press): boolean {
    this.game.ending?.skip();
    return isStart(press.key) && this.dialog.form.press(press);
  }

  private pressInDialog(
    press: Press,
    isPause: boolean,
    isMashed: boolean,
  ): boolean {
    const {game, dialog} = this;
    const intent = intentOf(press.key);
    const isAsking = dialog.form.panel().kind === 'question';
    if (isPause && game.phase === 'paused') game.resume();
    else if (intent === 'back' && isAsking) game.resume();
    else if (intent === 'back') this.app.screens.pop();
    else if (intent !== 'action' || !isMashed) {
      // It chooses a row, and must not go on to drop a piece as well.
      this.app.heldKeys.ignore(key => intentOf(key) === 'action');
      this.sendButtons();
      return dialog.form.press(press);
    }
    return true;
  }

  /** A race against the clock is begun again often, and in a hurry. */
  private askToRestart(isTrial: boolean): void {
    if (this.session.online && !this.game.ending) return;
    if (isTrial || this.game.ending) this.restart();
    else this.dialog.askToRestart();
  }

  private restart(changes: Options = {}): void {
    const {app} = this;
    const {online, bots, race, setup} = this.session;
    if (online) return online.rematch();
    this.dialog.close();
    this.session.close('abandon');
    const options = {...setup.options, ...changes};
    const choice = sameChoiceAgain(app.settings, setup.mode.id, options);
    const isSame = Object.keys(changes).length === 0;
    this.session =
      this.session.retry?.() ??
      bots?.again(changes) ??
      (isSame ? race?.again() : undefined) ??
      beginSession(app, choice);
    this.attach(this.dialog.tally);
    this.game.open();
  }
}
