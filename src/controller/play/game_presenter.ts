import {deservesCrown} from '../../games/core/medals.ts';
import {isPractice} from '../../games/core/record.ts';
import {playThrough} from '../../games/core/recording.ts';
import {outcomeOf, type Replay} from '../../games/core/replay.ts';
import {isOver, type Scene} from '../../games/core/scene.ts';
import {formatPace} from '../../online/text/format.ts';
import type {App} from '../app.ts';
import {replayOf} from '../records/stored_games.ts';
import type {Session, SessionListener} from '../session/session.ts';
import {viewpointOf} from '../texts/results.ts';
import type {Display} from '../view.ts';
import {Commentary} from './commentary.ts';
import {displayOf} from './display.ts';
import {Ending, endingKindOf} from './ending.ts';
import {clockTick, readout, SteadyRates} from './readouts.ts';
import {Splits} from './splits.ts';
import {StepTimer} from './step_timer.ts';

const COUNTDOWN = {steps: 3, first: 600, interval: 600};
const PACE_WIDTH = 5;

export type Phase =
  'waiting' | 'countdown' | 'playing' | 'paused' | 'finale' | 'result';

/** What is staged around a session: its opening, its figures and its finale. */
export class GamePresenter implements SessionListener {
  /** Present in a race that has a record to beat. */
  readonly splits?: Splits;
  /** How many medals other games had earned in this mode. */
  readonly formerMedals: number;
  ending?: Ending;
  private readonly commentary: Commentary;
  private readonly rates: SteadyRates;
  private countdown?: StepTimer;
  private isWaiting = false;
  private lastTick?: number;

  constructor(
    private readonly app: App,
    readonly session: Session,
  ) {
    const {t, games, store, whenDone} = app;
    this.commentary = new Commentary(t, session.scene);
    this.rates = new SteadyRates(session.setup.mode.figures, session.scene);
    this.formerMedals = games.medals(session.setup.mode, session.id);
    session.listen(this);
    const record = games.record(session.setup);
    if (record?.metric !== 'time' || session.bots || session.retry) return;
    const splits = (this.splits = new Splits(record.best, session.scene));
    whenDone(store.game(record.holder), game => {
      const replay = game && replayOf(game);
      if (replay) splits.learn(replay);
    });
  }

  get phase(): Phase {
    if (this.ending) return this.ending.isDone ? 'result' : 'finale';
    if (this.isWaiting) return 'waiting';
    if (this.countdown) return 'countdown';
    if (this.session.scene.status === 'paused') return 'paused';
    return this.session.online?.countdown ? 'countdown' : 'playing';
  }

  /** The record, if this game has set it. */
  get record(): number | undefined {
    const {id, setup} = this.session;
    const record = this.app.games.record(setup);
    const isOwn = record?.holder === id && !this.session.recording().assisted;
    return isOwn ? record.best : undefined;
  }

  get announcement(): string {
    return this.isWaiting
      ? this.app.t('steerToStart')
      : this.commentary.announcement;
  }

  /** The clock on the glass must tick, though nothing else moves. */
  get deadline(): number {
    const {time} = this.session.scene.players[0].stats;
    const tick = clockTick(this.session.setup.mode);
    return tick ? time - (time % tick) + tick : Infinity;
  }

  changed(scene: Scene): void {
    this.tick(this.session.online?.countdown);
    this.commentary.follow(scene);
    this.rates.follow(scene);
    this.splits?.follow(scene);
    if (!isOver(scene.status) || this.ending) return;
    const {setup} = this.session;
    const {record} = this;
    const isCrowned = record !== undefined && deservesCrown(setup, record);
    this.ending = new Ending(
      this.app,
      endingKindOf(setup, scene, viewpointOf(this.session), isCrowned),
      scene,
    );
  }

  closed(): void {
    this.countdown?.skip();
    this.ending?.skip();
  }

  /** Begins a new game in the way of its mode. */
  open(): void {
    const {setup, seats} = this.session;
    // In the middle of a game, the player needs a moment to take it in.
    const needsTime = this.session.retry && setup.mode.opening === 'now';
    const opening = needsTime ? 'countdown' : setup.mode.opening;
    this.isWaiting = opening === 'key' && seats.length > 0;
    if (opening === 'countdown') this.countDown();
    else if (!this.isWaiting) this.setPaused(false);
  }

  /** Goes on from a pause. An online game has not stood still. */
  resume(): void {
    if (this.session.online) this.setPaused(false);
    else this.countDown();
  }

  private countDown(): void {
    const {clock, sounds} = this.app;
    sounds.play(['tick']);
    this.countdown = new StepTimer(clock, COUNTDOWN, () => {
      if (this.countdown?.isDone) this.setPaused(false);
      else sounds.play(['tick']);
    });
  }

  /** Either way, it cuts an opening short. */
  setPaused(paused: boolean): void {
    this.countdown?.skip();
    this.countdown = undefined;
    this.isWaiting = false;
    this.session.setPaused(paused);
  }

  /** Stops all that moves. */
  halt(): void {
    if (!this.isWaiting && !this.session.online) this.setPaused(true);
    this.ending?.skip();
  }

  replay(): Replay {
    const {online, bots, scene} = this.session;
    if (bots) return bots.replay();
    const recording = this.session.recording();
    // In a match the scene on show is a guess, ahead of the sealed log.
    const end = online ? playThrough(recording).view() : scene;
    return {...recording, claim: outcomeOf(end), names: online?.names};
  }

  display(): Display {
    const {t, games} = this.app;
    const {setup, scene, seats, online, bots, isOnAutopilot} = this.session;
    const shown = this.ending?.scene ?? this.rates.applyTo(scene);
    const display = displayOf(t, setup, shown, {
      viewpoint: viewpointOf(this.session),
      best: games.best(setup),
      driven: isOnAutopilot ? seats.slice(0, 1) : [],
    });
    const readouts = display.readouts.filter(
      ({name}) => !(online ?? bots) || name !== 'record',
    );
    const behind = this.splits?.latest;
    const pace = behind === undefined ? '' : formatPace(behind);
    return {
      ...display,
      readouts: this.splits
        ? [...readouts, readout(t, 'pace', pace, PACE_WIDTH)]
        : readouts,
      paused: this.phase === 'paused' && !online,
      headline: this.isWaiting ? t('steerToStart') : undefined,
      countdown: this.countdown
        ? COUNTDOWN.steps - this.countdown.step
        : online?.countdown || undefined,
      remark: this.remark(),
    };
  }

  private tick(count: number | undefined): void {
    if (count && count !== this.lastTick) this.app.sounds.play(['tick']);
    this.lastTick = count;
  }

  private remark(): string | undefined {
    const {t} = this.app;
    const {session} = this;
    if (session.online) return session.online.remark;
    if (session.bots) return session.bots.remark;
    // Where several play, the badge on its side says so.
    const isAlone = session.scene.players.length === 1;
    if (session.isOnAutopilot && isAlone) return t('remark.autopilot');
    if (session.retry) return t('remark.practice');
    if (session.recording().assisted) return t('remark.assisted');
    return isPractice(session.setup) ? t('remark.practice') : undefined;
  }
}
