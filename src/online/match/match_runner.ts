import type {Setup} from '../../games/core/setup.ts';
import {named} from '../rooms/choices.ts';
import type {Member, RoomContext} from '../rooms/member.ts';
import type {OwnInput} from '../rooms/messages.ts';
import {ComputerSeats} from './computer_seats.ts';
import {HostedMatch} from './hosted_match.ts';
import {Referee} from './referee.ts';
import {Relay} from './relay.ts';

/** Milliseconds between seals. */
const SEAL_INTERVAL = 50;

export interface MatchRoom {
  members(): readonly Member[];
  /** It hears again once the ratings are told. */
  ended(): void;
}

/** Runs a hosted match in real time, for the members who began it. */
export class MatchRunner {
  readonly id: string;
  readonly match: HostedMatch;
  readonly referee: Referee;
  /** As the match began. */
  private readonly names: ReadonlyArray<string | null>;
  private readonly relay: Relay;
  private readonly computers: ComputerSeats;
  /** The server's clock at game time 0. */
  private readonly start: number;
  private nextSeal: number;
  private cancelWake?: () => void;

  constructor(
    private readonly context: RoomContext,
    private readonly setup: Setup,
    /** By seat; the computer's have none. */
    readonly lineup: ReadonlyArray<Member | undefined>,
    private readonly room: MatchRoom,
  ) {
    this.id = context.newKey();
    this.match = new HostedMatch(setup);
    this.referee = new Referee(context, this.match, lineup);
    this.names = lineup.map(each => each?.name ?? null);
    this.relay = new Relay(this.match, room.members);
    this.computers = new ComputerSeats(this.match, context.startThinker, () =>
      this.sleep(),
    );
    this.start = Math.ceil(context.clock.now()) + context.limits.countdown;
    this.nextSeal = context.limits.window;
    this.sleep();
  }

  get isOver(): boolean {
    return this.match.prediction.isOver;
  }

  /** Game time, which is below 0 during the 3-2-1. */
  get now(): number {
    return Math.floor(this.context.clock.now() - this.start);
  }

  /** Tells the match so far to one who comes to it. */
  introduce(member: Member): void {
    const {id, start, setup, lineup, names} = this;
    const seat = lineup.indexOf(member);
    member.peer?.send({
      type: 'match',
      id,
      choice: named(setup),
      seed: setup.seed,
      names,
      seat: seat < 0 ? null : seat,
      start,
      log: this.relay.begin(member, this.now),
    });
    this.tellRating(member);
  }

  /** The sender counts on their inputs, and hears only if one was moved. */
  hear(member: Member, from: number, inputs: readonly OwnInput[]): void {
    this.actFor(member, (seat, now) => {
      const isOnTime = this.match.hear(seat, from, inputs, now);
      return isOnTime ? member : undefined;
    });
  }

  releaseAll(member: Member): void {
    this.actFor(member, (seat, now) => this.match.releaseAll(seat, now));
  }

  forfeit(member: Member): void {
    this.actFor(member, (seat, now) => this.match.forfeit(seat, now));
  }

  /** Every player has left, and the room cannot wait for the next seal. */
  abandon(): void {
    if (this.isOver) return;
    this.match.prediction.seal(Math.max(...this.match.sides.map(s => s.last)));
    this.report();
  }

  stop(): void {
    this.cancelWake?.();
    this.computers.close();
  }

  /** `act` returns who need not be told of it, if anyone. */
  private actFor(
    member: Member,
    act: (seat: number, now: number) => Member | void,
  ): void {
    const {match, now} = this;
    const seat = this.lineup.indexOf(member);
    if (seat < 0 || this.isOver) return;
    const {length} = match;
    const knowing = act(seat, now) ?? undefined;
    if (match.length > length) this.relay.tellAll(now, knowing);
  }

  private readonly wake = (): void => {
    const {match, now} = this;
    const {length} = match;
    this.computers.drive(now);
    let isUrgent = match.length > length;
    if (now >= this.nextSeal) {
      const verdicts = match.prediction.seal(now - this.context.limits.window);
      isUrgent ||= verdicts || this.isOver;
      this.nextSeal = now + SEAL_INTERVAL;
    }
    if (isUrgent) this.relay.tellAll(now);
    else this.relay.tellOverdue(now);
    if (!this.isOver) return this.sleep();
    this.stop();
    this.report();
  };

  private report(): void {
    const tell = (): void => {
      for (const member of this.room.members()) this.tellRating(member);
      this.room.ended();
    };
    void this.referee.report(this.id).then(tell, this.context.fail);
    tell();
  }

  private tellRating(member: Member): void {
    const rating = this.referee.ratings[this.lineup.indexOf(member)];
    if (rating) member.peer?.send({type: 'rated', id: this.id, rating});
  }

  private sleep(): void {
    const delay = Math.min(this.nextSeal, this.computers.due) - this.now;
    this.cancelWake?.();
    this.cancelWake = this.context.clock.after(Math.max(1, delay), this.wake);
  }
}
