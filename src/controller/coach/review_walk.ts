import type {Recording} from '../../games/core/recording.ts';
import {clamp} from '../../games/core/grid.ts';
import type {Move, Review} from '../../games/review/types.ts';
import type {App} from '../app.ts';
import type {GraphBar} from '../view.ts';
import {barsOf, stopsIn} from './mistakes.ts';
import {sent} from './sent_recording.ts';
import {keepReview} from './summaries.ts';

/** A review as it comes in from the worker, and the player's place in it. */
export class ReviewWalk {
  review?: Review;
  /** The indexes of the moves that Next mistake goes to. */
  stops: readonly number[] = [];
  bars: readonly GraphBar[] = [];
  hasFailed = false;
  /** Until there is one, the game's last move shows. */
  private chosen?: number;
  /** The player is waiting for a mistake that is not found yet. */
  private wantsNext = true;
  /** Tells the job under way from those that were abandoned. */
  private job?: symbol;

  /** With an `id`, it is that game of the player's own. */
  constructor(
    private readonly app: App,
    private readonly recording: Recording,
    readonly seat: number,
    private readonly id?: string,
  ) {}

  get moves(): readonly Move[] {
    return this.review?.moves ?? [];
  }

  get index(): number {
    return this.chosen ?? this.moves.length - 1;
  }

  get isDone(): boolean {
    return this.review?.progress === 1;
  }

  /** Sets the worker going, unless it is at it or done. */
  start(): void {
    const {app, recording, seat} = this;
    if (this.job || this.isDone) return;
    const job = (this.job = Symbol());
    this.hasFailed = false;
    const done = app.coach!.follow(
      'review',
      [sent(recording), seat],
      review => {
        if (this.job !== job) return false;
        app.defer(() => this.hear(review));
        // It would take the processor from a game that has been opened on top.
        if (app.screens.top.session) this.stop();
        return this.job === job;
      },
    );
    const fail = (error: unknown): void => {
      if (this.job !== job) return;
      this.stop();
      this.hasFailed = true;
      app.log?.('warn', String(error));
      app.frontEnd.seekUpdate?.();
    };
    app.whenDone(done.catch(fail), () => {});
  }

  stop(): void {
    this.job = undefined;
  }

  goTo(index: number): void {
    if (this.moves.length === 0) return;
    this.chosen = clamp(index, 0, this.moves.length - 1);
    this.wantsNext = false;
  }

  /** After the last mistake comes the first. */
  goToNextMistake(): void {
    const {stops, chosen = -1, isDone} = this;
    const next = stops.find(stop => stop > chosen) ?? stops.at(0);
    this.wantsNext = !isDone;
    if (next !== undefined && (isDone || next > chosen)) this.goTo(next);
  }

  private hear(review: Review): void {
    const {app, recording, seat, id} = this;
    // A job that is begun again says first what is known already.
    if (this.isDone || review.progress < (this.review?.progress ?? 0)) return;
    this.review = review;
    this.stops = stopsIn(review.moves, this.isDone);
    this.bars = barsOf(review.moves);
    if (this.wantsNext) this.goToNextMistake();
    if (this.isDone && id) keepReview(app, {id, recording, seat}, review);
  }
}
