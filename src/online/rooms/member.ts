import type {Options} from '../../games/core/options.ts';
import type {Clock} from '../clock.ts';
import type {StartThinker} from '../match/computers.ts';
import type {NameTrouble, Registry} from '../ratings.ts';
import type {DisconnectReason, Phase, RoomSeat} from './contract.ts';
import {type RoomLimits, wholeSeconds} from './limits.ts';
import type {Name, ServerMessage} from './messages.ts';

/** One connection, as a room sees it. Neither call throws or calls back. */
export interface Peer {
  send(message: ServerMessage): void;
  /** After what has been sent. */
  close(): void;
}

/** All that a hosted room knows of the world outside. */
export interface RoomContext {
  readonly clock: Clock;
  readonly limits: RoomLimits;
  readonly registry: Registry;
  /** A name that nobody can guess. */
  newKey(): string;
  newSeed(): number;
  /** Hears of a fault in work that nobody awaits. */
  readonly fail?: (error: Error) => void;
  readonly startThinker: StartThinker;
}

/** A player or a watcher in a room, through any number of connections. */
export class Member {
  readonly key: string;
  /** Absent while they are away. */
  peer?: Peer;
  /** Present while they are ready. */
  handling?: Options;
  delay = 0;
  isProgram = false;
  secretHash?: string;
  nameTrouble?: NameTrouble;
  /** Present while a name that they asked for is being checked. */
  nameCheck?: Promise<unknown>;
  /** How many times their place has been taken over. */
  holder = 0;
  private readyAt = 0;
  /** When they were last heard, or when they dropped. */
  private since: number;
  private quietBeforeDrop = 0;
  private allowance: number;

  constructor(
    readonly context: RoomContext,
    public name: string,
    public isPlayer: boolean,
    /** The same for all who come from one address. */
    readonly visitor = '',
  ) {
    this.key = context.newKey();
    this.since = context.clock.now();
    this.allowance = context.limits.actsInBurst;
  }

  /** Whether they are here, and ready. */
  get isAsking(): boolean {
    return !!(this.handling && this.peer);
  }

  /** For how long they have been silent, or else away. */
  get quietTime(): number {
    return this.context.clock.now() - this.since;
  }

  get unheardTime(): number {
    return this.quietTime + (this.peer ? 0 : this.quietBeforeDrop);
  }

  get readyTime(): number {
    return this.context.clock.now() - this.readyAt;
  }

  ready(handling: Options): void {
    if (!this.handling) this.readyAt = this.context.clock.now();
    this.handling = handling;
  }

  /** While names cannot be checked, they keep the one that they have. */
  async rename(name: Name): Promise<void> {
    const check = this.context.registry.checkName(name, this.visitor);
    this.nameCheck = check;
    const verdict = await check;
    if (this.nameCheck !== check) return;
    this.nameCheck = undefined;
    this.nameTrouble = verdict.trouble;
    if (verdict.trouble === 'unchecked') return;
    this.name = verdict.name;
    this.secretHash = verdict.secretHash;
  }

  describe(phase: Phase): RoomSeat {
    const {name, delay, handling, peer} = this;
    const {awayTime, seatTime} = this.context.limits;
    const limit = phase === 'playing' ? awayTime : seatTime;
    return {
      kind: 'person',
      name,
      delay,
      ready: !!handling,
      away: !peer,
      ...(this.isProgram && {program: true}),
      ...(!peer && {secondsLeft: wholeSeconds(limit - this.quietTime)}),
    };
  }

  /** Closes any connection that they had, as it may be dead without a sign. */
  connect(peer: Peer, code: string): void {
    this.disconnect();
    this.peer = peer;
    const {silence, awayTime, seatTime} = this.context.limits;
    const place = {code, key: this.key, holder: this.holder};
    peer.send({type: 'welcome', ...place, silence, awayTime, seatTime});
  }

  disconnect(): void {
    if (this.peer) this.quietBeforeDrop = this.quietTime;
    this.peer?.close();
    this.peer = undefined;
    this.spend(0);
  }

  /** Another tab or program goes on in their place. */
  takeOver(): this {
    this.holder++;
    this.peer?.send({type: 'bye', why: 'moved'});
    return this;
  }

  dismiss(why: DisconnectReason): void {
    this.peer?.send({type: 'bye', why});
    this.disconnect();
  }

  /** Notes that they were heard. Returns whether they keep within the rate. */
  spend(acts: number): boolean {
    const {clock, limits} = this.context;
    const now = clock.now();
    const earned = ((now - this.since) * limits.actsPerSecond) / 1000;
    this.allowance =
      Math.min(limits.actsInBurst, this.allowance + earned) - acts;
    this.since = now;
    return this.allowance >= 0;
  }
}
