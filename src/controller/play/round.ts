import type {LoggedGame} from '../../games/core/logged_game.ts';
import {isOver} from '../../games/core/scene.ts';
import type {Context} from '../context.ts';
import {formatPace} from '../../text/format.ts';
import {advanceTo} from '../settings/mode_options.ts';
import {summaryLines} from '../texts/results.ts';
import type {Display} from '../view.ts';
import {Commentary} from './commentary.ts';
import {displayOf, readout} from './display.ts';
import {Ending} from './ending.ts';
import {Match} from './match.ts';
import {Steps} from './steps.ts';

const COUNTDOWN = {steps: 3, first: 600, interval: 600};
const PACE_WIDTH = 5;

export type Phase = 'countdown' | 'playing' | 'paused' | 'finale' | 'result';

/** A match with what is staged around it: the 3-2-1, the sounds, the finale. */
export class Round {
  readonly match: Match;
  readonly commentary: Commentary;
  ending?: Ending;
  private countdown?: Steps;

  /** A new game gets under way; one that is taken up again waits, paused. */
  constructor(
    private readonly context: Context,
    readonly play: LoggedGame,
    readonly id: string,
  ) {
    const isNew = play.status === 'ready';
    this.match = new Match(context, play, id, () => this.follow());
    this.commentary = new Commentary(this.match.scene);
    this.log(`${isNew ? 'began' : 'continued'}, seed ${play.setup.seed}`);
  }

  get phase(): Phase {
    if (this.ending) return this.ending.isDone ? 'result' : 'finale';
    if (this.countdown) return 'countdown';
    return this.play.status === 'playing' ? 'playing' : 'paused';
  }

  countDown(): void {
    const {context} = this;
    context.sound(['tick']);
    this.countdown = new Steps(context.ports.clock, COUNTDOWN, () => {
      if (this.countdown?.isDone) this.setPaused(false);
      else context.sound(['tick']);
      context.refresh();
    });
  }

  /** Either way, it cuts a countdown short. */
  setPaused(paused: boolean): void {
    this.countdown?.skip();
    this.countdown = undefined;
    this.match.setPaused(paused);
  }

  /** Stops all that moves. */
  halt(): void {
    this.setPaused(true);
    this.ending?.skip();
  }

  close(fate: 'keep' | 'abandon'): void {
    this.halt();
    this.match.close(fate);
    const lines = summaryLines(this.context.t, this.match);
    this.context.summary = {id: this.id, lines};
  }

  display(): Display {
    const {t, shelf} = this.context;
    const {scene, keeper} = this.match;
    const {mode} = this.play.setup;
    const record = shelf.record(keeper.board);
    const display = displayOf(t, mode, this.ending?.scene ?? scene, record);
    const {pace} = this.commentary;
    const lag = pace === undefined ? '' : formatPace(pace);
    const isRace = mode.metric === 'time' && keeper.formerRecord;
    return {
      ...display,
      readouts: isRace
        ? [...display.readouts, readout(t, 'pace', lag, PACE_WIDTH)]
        : display.readouts,
      paused: this.phase === 'paused',
      countdown: this.countdown && COUNTDOWN.steps - this.countdown.step,
      remark: this.remark(),
    };
  }

  private remark(): string | undefined {
    const {t} = this.context;
    if (this.play.isDriven(0)) return t('remark.autopilot');
    if (this.play.recording().assisted) return t('remark.assisted');
    return this.match.keeper.isRanked ? undefined : t('remark.practice');
  }

  private follow(): void {
    const {context, play} = this;
    const {scene, keeper} = this.match;
    const {formerRecord, hasSetRecord} = keeper;
    // Passing no record at all is not worth a fanfare.
    const isRecord = hasSetRecord && formerRecord !== undefined;
    context.sound(this.commentary.follow(scene, isRecord));
    this.commentary.race(scene, formerRecord);
    if (!isOver(scene.status) || this.ending) return;
    this.ending = new Ending(context, play.setup, scene);
    if (scene.sequel)
      advanceTo(context.settings, play.setup.mode, scene.sequel);
    this.log(`${scene.status}, score ${scene.players[0].score}`);
  }

  private log(line: string): void {
    this.context.ports.log?.('info', `${this.play.setup.mode.id} ${line}`);
  }
}
