import type {Clock} from '../clock.ts';
import {ServerClock} from '../match/server_clock.ts';
import type {
  ConnectionStatus,
  DisconnectReason,
  JoinError,
  Outage,
} from './contract.ts';
import {ROOM_LIMITS, wholeSeconds} from './limits.ts';
import {
  BEATS_IN_SILENCE,
  type ClientMessage,
  type RoomRequest,
  type ServerMessage,
} from './messages.ts';
import {isOutage} from './outage.ts';

/** Milliseconds between tries: while a match would wait, and afterwards. */
const RETRY_DELAY = {urgent: 250, patient: 2000};
/** Milliseconds that the first connection may take. */
const TIME_TO_ENTER = 8000;

/** One connection, from the moment that it is asked for. No call throws. */
export interface RoomSocket {
  send(message: ClientMessage): void;
  /** Nothing is heard from it afterwards. */
  close(): void;
}

/** It is never called from within a call to the socket. */
export interface SocketListener {
  hear(message: ServerMessage): void;
  closed(): void;
}

export type OpenSocket = (
  listener: SocketListener,
  request: RoomRequest,
) => RoomSocket;

export interface ReconnectingListener {
  hear(message: ServerMessage): void;
  /** The link has changed. It is first `connected` once the clock is known. */
  changed(): void;
  /** The first connection has failed, and there will be no other. */
  refused(why: JoinError): void;
  /** What to ask for, if anything, now that the place in the room has gone. */
  fallback(): RoomRequest | undefined;
}

/** A connection that notices silence, comes back by itself, and keeps time. */
export class ReconnectingSocket {
  link: ConnectionStatus = {state: 'reconnecting', secondsLeft: 0};
  readonly serverClock: ServerClock;
  private socket?: RoomSocket;
  private limits = {
    silence: TIME_TO_ENTER,
    awayTime: ROOM_LIMITS.awayTime,
    seatTime: ROOM_LIMITS.seatTime,
  };
  private outage?: Outage;
  private hasEntered = false;
  private heardAt = 0;
  private pingedAt = 0;
  private droppedAt: number;
  private cancel: () => void = () => {};

  constructor(
    private readonly clock: Clock,
    private readonly openSocket: OpenSocket,
    /** What the next connection asks for. */
    public request: RoomRequest,
    private readonly listener: ReconnectingListener,
  ) {
    this.droppedAt = clock.now();
    this.serverClock = new ServerClock(clock);
    this.connect();
  }

  private get beat(): number {
    return this.limits.silence / BEATS_IN_SILENCE;
  }

  /** While the link is down, the message is lost. */
  send(message: ClientMessage): void {
    this.socket?.send(message);
  }

  /** Hangs up, and asks for another place. */
  askAnew(request: RoomRequest): void {
    this.request = request;
    this.drop();
  }

  end(why: DisconnectReason): void {
    if (this.link.state === 'lost') return;
    if (!this.hasEntered)
      return this.giveUp(why === 'shuttingDown' ? why : 'wrongCode');
    this.hangUp();
    this.link = {state: 'lost', why};
    this.listener.changed();
  }

  private connect(): void {
    // Getting through takes several round trips, so it has twice the time.
    const {silence} = this.limits;
    this.heardAt = this.clock.now() + (this.hasEntered ? silence : 0);
    this.socket = this.openSocket(
      {hear: message => this.hear(message), closed: () => this.fail()},
      this.request,
    );
    this.watch();
  }

  private watch(): void {
    this.cancel = this.clock.after(this.beat, () => {
      const silence = this.clock.now() - this.heardAt;
      if (silence >= this.limits.silence) return this.fail();
      this.watch();
      if (this.link.state === 'connected') this.ping();
      else if (this.hasEntered) this.report();
    });
  }

  private hear(message: ServerMessage): void {
    this.heardAt = this.clock.now();
    if (message.type === 'bye') return this.lose(message.why);
    if (message.type === 'refused') return this.refuse(message.why);
    if (message.type === 'pong') return this.pong(message.sent, message.now);
    if (message.type === 'welcome') {
      const {code, key, holder} = message;
      this.request = {type: 'return', code, key, holder};
      this.limits = message;
      this.ping();
    }
    // A hidden page's timers are slowed, but its messages still come.
    if (this.heardAt - this.pingedAt > 1.5 * this.beat) this.ping();
    this.listener.hear(message);
  }

  private ping(): void {
    this.pingedAt = this.clock.now();
    this.send({
      type: 'ping',
      sent: this.pingedAt,
      delay: this.serverClock.delay,
    });
  }

  private pong(sent: number, serverTime: number): void {
    this.serverClock.learn(sent, serverTime);
    if (!this.serverClock.isSettled) this.ping();
    if (this.link.state === 'connected') return;
    this.link = {state: 'connected'};
    this.hasEntered = true;
    this.outage = undefined;
    this.listener.changed();
  }

  private refuse(why: JoinError): void {
    // Another was quicker to that seat, or its rival has just left.
    const isOvertaken =
      this.request.type === 'quick' && (why === 'full' || why === 'wrongCode');
    if (isOutage(why)) this.fail(why);
    else if (!this.hasEntered) {
      const isInTime = this.clock.now() - this.droppedAt < TIME_TO_ENTER;
      if (isOvertaken && isInTime) this.drop();
      else this.giveUp(isOvertaken ? 'busy' : why);
    } else if (isOvertaken || why === 'busy') {
      this.outage = undefined;
      this.drop();
    } else this.lose(why === 'shuttingDown' ? why : 'gone');
  }

  private lose(why: DisconnectReason): void {
    const mayAskAnew = why === 'closed' || why === 'late' || why === 'gone';
    const isNew = this.request.type !== 'quick';
    const request = mayAskAnew && isNew && this.listener.fallback();
    if (request) this.askAnew(request);
    else this.end(why);
  }

  private fail(outage: Outage = 'unreachable'): void {
    if (!this.hasEntered) return this.giveUp(outage);
    if (this.link.state !== 'connected') this.outage = outage;
    this.drop();
  }

  private drop(): void {
    const {clock, limits, outage} = this;
    const isNews = this.link.state === 'connected';
    if (isNews) this.droppedAt = clock.now();
    const away = clock.now() - this.droppedAt;
    // A server that has stopped has lost its rooms, but a proxy may be back soon.
    const patience = outage === 'stopped' ? limits.awayTime : limits.seatTime;
    if (away >= patience) return this.end(outage ?? 'unreachable');
    this.hangUp();
    const delay = RETRY_DELAY[away < limits.awayTime ? 'urgent' : 'patient'];
    this.cancel = clock.after(isNews ? 0 : delay, () => this.connect());
    if (this.hasEntered) this.report();
  }

  private report(): void {
    const left = this.droppedAt + this.limits.awayTime - this.clock.now();
    const secondsLeft = wholeSeconds(left);
    this.link = {state: 'reconnecting', outage: this.outage, secondsLeft};
    this.listener.changed();
  }

  private giveUp(why: JoinError): void {
    this.hangUp();
    this.link = {state: 'lost', why: 'gone'};
    this.listener.refused(why);
  }

  private hangUp(): void {
    this.cancel();
    this.socket?.close();
    this.socket = undefined;
  }
}
