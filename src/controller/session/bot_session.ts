import type {Bot} from '../../games/bots/bot.ts';
import type {Button} from '../../games/core/buttons.ts';
import type {ControlScheme} from '../../games/core/controls.ts';
import {LoggedGame} from '../../games/core/logged_game.ts';
import type {Options} from '../../games/core/options.ts';
import {isOver, type Scene} from '../../games/core/scene.ts';
import {OPPONENTS, peopleIn} from '../../games/core/seats.ts';
import type {Setup} from '../../games/core/setup.ts';
import {LiveBot, type LiveOptions} from '../../online/match/live_bot.ts';
import type {App} from '../app.ts';
import {NO_CONTROLS} from '../input/bindings.ts';
import {botTexts} from '../texts/bots.ts';
import {LocalSession} from './local_session.ts';
import type {BotsInfo, CloseAction, Session} from './session.ts';

/** The people's keys are those that they would have against the computer. */
function controlsBeside({mode, options}: Setup, bots: number[]): ControlScheme {
  const seats = bots.map(player => [OPPONENTS[player - 1], 'easy']);
  return mode.controls({...options, ...Object.fromEntries(seats)});
}

/** A game on this machine, in which bots have the last of the people's seats. */
export class BotSession extends LocalSession {
  override readonly seats: readonly number[];
  override readonly controls: ControlScheme;
  private readonly players: readonly LiveBot[];
  /** Those whose fault the game has taken in. */
  private readonly broken = new Set<LiveBot>();
  /** By the person. The game also stands still while a bot starts. */
  private isPaused = true;

  constructor(
    private readonly app: App,
    setup: Setup,
    bots: readonly Bot[],
    options: LiveOptions,
    private readonly again: (changes: Options) => Session,
  ) {
    super(app.clock, app.newId(), LoggedGame.ready(setup));
    const {mode, options: chosen} = setup;
    const open = peopleIn(mode.seats(chosen));
    const taken = open.splice(-bots.length);
    const wake = (): void => app.defer(() => this.act(() => {}));
    this.seats = open;
    this.controls =
      open.length > 0 ? controlsBeside(setup, taken) : NO_CONTROLS;
    this.players = bots.map((bot, index) => {
      const start = {mode, options: chosen, player: taken[index]};
      return new LiveBot(bot, start, options, wake);
    });
  }

  get bots(): BotsInfo {
    const names = this.scene.players.map(
      (_, seat) => this.botIn(seat)?.bot.name ?? '',
    );
    return {
      names,
      remark: this.remark(),
      lines: () => this.lines(),
      replay: () => ({...this.logged.replay(), program: true, names}),
      again: this.again,
    };
  }

  override hold(buttons: readonly Button[]): void {
    const theirs = this.game.down.filter(({player}) => this.botIn(player));
    super.hold([...theirs, ...buttons]);
  }

  override setPaused(paused: boolean): void {
    this.act(() => (this.isPaused = paused));
  }

  override close(action: CloseAction): void {
    super.close(action);
    this.players.forEach(player => this.stop(player));
  }

  protected override act(action: () => void): void {
    super.act(() => {
      action();
      this.keepStill();
      for (const player of this.players) this.play(player);
      this.keepStill();
    });
  }

  protected override look(): Scene {
    const scene = super.look();
    // The rules have no forfeit for one who is alone, so that game only stops.
    if (this.isGivenUp) return {...scene, status: 'lost'};
    const isHeld = scene.status === 'paused' && !this.isPaused;
    return isHeld ? {...scene, status: 'playing'} : scene;
  }

  protected override deadline(): number {
    const dues = this.players.map(player => player.due(this.logged));
    return Math.min(super.deadline(), ...dues);
  }

  private get isAlone(): boolean {
    return this.scene.players.length === 1;
  }

  private get isOn(): boolean {
    return this.players.some(({isStopped}) => !isStopped);
  }

  private get isGivenUp(): boolean {
    return this.isAlone && this.broken.size > 0;
  }

  private botIn(seat: number): LiveBot | undefined {
    return this.players.find(({player}) => player === seat);
  }

  private keepStill(): void {
    const isStarting = this.players.some(({isStarting}) => isStarting);
    const isStill = this.isPaused || isStarting || this.isGivenUp;
    this.pauseIf(isStill ? 'playing' : 'paused');
    if (!isOver(this.logged.status)) return;
    this.players.forEach(player => this.stop(player));
  }

  private play(live: LiveBot): void {
    const {game, logged} = this;
    const {player} = live;
    live.play(
      () => logged,
      ({action, edge}) => game.userInput(action, edge !== 'release', player),
    );
    if (!live.fault || logged.status !== 'playing' || this.broken.has(live))
      return;
    this.broken.add(live);
    this.stop(live);
    logged.forfeit(player);
    // The others play on, so the result is too far off to tell of it.
    if (!this.isAlone && !isOver(logged.status))
      this.app.notices.warn(this.faultLine(live), () => this.isOn);
  }

  private stop(player: LiveBot): void {
    if (player.isStopped) return;
    const stopping = Promise.all([
      player.stop(this.logged),
      player.bot.close(),
    ]);
    this.app.closings = this.app.closings.then(() => stopping);
  }

  private faultLine({bot: {name}, fault}: LiveBot): string {
    return `${name} ${fault!.message}.`;
  }

  private remark(): string | undefined {
    const starting = this.players.find(({isStarting}) => isStarting);
    if (starting && !this.isPaused)
      return botTexts(this.app.t)('starting', {name: starting.bot.name});
    // Where several play, the sides have the names.
    return this.isAlone ? this.players[0].bot.name : undefined;
  }

  private lines(): string[] {
    const {t, frontEnd} = this.app;
    const say = botTexts(t);
    // A dialog has room for one such line.
    const last = [...this.broken].at(-1);
    const mend = say(frontEnd.can.handheld ? 'mend' : 'mendLater');
    if (last) return [this.faultLine(last), mend];
    return this.isAlone ? [say('played', {name: this.bots.names[0]})] : [];
  }
}
