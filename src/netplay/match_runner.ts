import type {Setup} from '../games/core/setup.ts';
import {named} from './choices.ts';
import {HostedMatch} from './hosted_match.ts';
import type {Member, RoomSurroundings} from './member.ts';
import type {LogMessage, MatchMessage, Stroke} from './messages.ts';

/** Milliseconds between seals. */
const SEAL_INTERVAL = 50;

export interface MatchListener {
  relay(news: LogMessage): void;
  ended(): void;
}

/** Runs a hosted match in real time, for the members who began it. */
export class MatchRunner {
  readonly id: string;
  readonly match: HostedMatch;
  /** The server's clock at game time 0. */
  private readonly start: number;
  private nextSeal: number;
  /** Cancels the next wake. */
  stop: () => void = () => {};

  constructor(
    private readonly around: RoomSurroundings,
    private readonly setup: Setup,
    /** By seat; the computer's have none. */
    readonly lineup: ReadonlyArray<Member | undefined>,
    private readonly listener: MatchListener,
  ) {
    this.id = around.newKey();
    this.match = new HostedMatch(setup);
    this.start = Math.ceil(around.timers.now()) + around.limits.countdown;
    this.nextSeal = around.limits.window;
    this.sleep();
  }

  get isOver(): boolean {
    return this.match.prediction.isOver;
  }

  /** Game time, which is below 0 during the 3-2-1. */
  get now(): number {
    return Math.floor(this.around.timers.now() - this.start);
  }

  /** The match so far, for one who comes to it. */
  introduce(member: Member): MatchMessage {
    const {id, start, setup, lineup} = this;
    const seat = lineup.indexOf(member);
    return {
      type: 'match',
      id,
      choice: named(setup),
      seed: setup.seed,
      names: lineup.map(each => each?.name ?? null),
      seat: seat < 0 ? null : seat,
      start,
      log: this.match.log(),
    };
  }

  hear(member: Member, from: number, strokes: readonly Stroke[]): void {
    this.actFor(member, seat => this.match.hear(seat, from, strokes, this.now));
  }

  releaseAll(member: Member): void {
    this.actFor(member, seat => this.match.releaseAll(seat, this.now));
  }

  forfeit(member: Member): void {
    this.actFor(member, seat => this.match.forfeit(seat, this.now));
  }

  private actFor(member: Member, act: (seat: number) => void): void {
    const seat = this.lineup.indexOf(member);
    if (seat < 0 || this.isOver) return;
    act(seat);
    if (this.match.hasNews) this.listener.relay(this.match.news());
  }

  private wake(): void {
    const {match, now} = this;
    match.drive(now);
    const seals = now >= this.nextSeal;
    if (seals) {
      match.prediction.seal(now - this.around.limits.window);
      this.nextSeal = now + SEAL_INTERVAL;
    }
    if (seals || match.hasNews) this.listener.relay(match.news());
    if (this.isOver) this.listener.ended();
    else this.sleep();
  }

  private sleep(): void {
    const delay = Math.min(this.nextSeal, this.match.due) - this.now;
    this.stop = this.around.timers.after(Math.max(1, delay), () => this.wake());
  }
}
