/** @fileoverview Players who press keys and time them, but run no game. */

import {EventEmitter, once} from 'node:events';

import {WebSocket} from 'ws';

import {UserAction} from '../../src/games/core/actions.ts';
import type {Options} from '../../src/games/core/options.ts';
import type {
  ClientMessage,
  LogMessage,
  ServerMessage,
  RoomRequest,
} from '../../src/online/rooms/messages.ts';
import type {RoomSocket} from '../../src/online/rooms/reconnecting_socket.ts';

// The SDK then takes `ws` too. Node's own client is so much slower that 400
// players in one process would mostly be timing themselves.
Object.assign(globalThis, {WebSocket: undefined});
const {ColyseusSocket} =
  await import('../../src/online/rooms/colyseus_socket.ts');

const {Left, Right, Action, Down} = UserAction;
/** A piece for every five taps, to either side in turn. */
const TAPS = [
  Action,
  Left,
  Left,
  Left,
  Down,
  Action,
  Right,
  Right,
  Right,
  Down,
];
const CHOICE = {mode: 'tetris-versus', options: {}};
const PING_INTERVAL = 1000;
/** Milliseconds after which an answer is not coming. */
const PATIENCE = 20_000;

/** One who sends inputs, each of which someone should hear. */
export abstract class Sender {
  /** Milliseconds that each took, of those that arrived whole and in order. */
  readonly waits: number[] = [];
  protected match = {id: 'x'.repeat(36), seat: 0, since: performance.now()};
  private readonly sent: Array<{at: number; what: string}> = [];

  get lost(): number {
    return this.sent.length - this.waits.length;
  }

  /** A key goes down, or the one that is down comes up. */
  stroke(): void {
    const from = this.sent.length;
    const action = TAPS[Math.floor(from / 2) % TAPS.length];
    const edge = from % 2 ? 'release' : 'press';
    const at = performance.now();
    const time = Math.floor(at - this.match.since);
    this.sent.push({at, what: `${action} ${edge}`});
    const match = this.match.id;
    this.send({type: 'inputs', match, from, inputs: [[time, action, edge]]});
  }

  arrived(action: number, edge: string): void {
    const next = this.sent[this.waits.length];
    if (next?.what !== `${action} ${edge}`) return;
    this.waits.push(performance.now() - next.at);
  }

  protected abstract send(message: ClientMessage): void;
}

export class EchoPlayer extends Sender {
  readonly socket: WebSocket;

  constructor(url: string) {
    super();
    this.socket = new WebSocket(url);
    this.socket.onmessage = ({data}) => {
      const [[, action, edge]] = JSON.parse(`${data}`).inputs;
      this.arrived(action, edge);
    };
  }

  protected send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }
}

export class RoomPlayer extends Sender {
  private rival?: RoomPlayer;
  private readonly socket: RoomSocket;
  private readonly news = new EventEmitter();
  private readonly pings = setInterval(
    () => this.send({type: 'ping', sent: performance.now(), delay: 0}),
    PING_INTERVAL,
  );

  private constructor(url: string, roomRequest: RoomRequest) {
    super();
    this.socket = new ColyseusSocket(url, roomRequest, {
      hear: message => this.hear(message),
      closed: () => {},
    });
  }

  /** Two in a new room. */
  static async pair(url: string): Promise<RoomPlayer[]> {
    const name = 'Player';
    const maker = new RoomPlayer(url, {type: 'make', name, choice: CHOICE});
    const [code] = await maker.next('waiting');
    const guest = new RoomPlayer(url, {type: 'join', name, code, as: 'player'});
    await guest.next('waiting');
    [maker.rival, guest.rival] = [guest, maker];
    return [maker, guest];
  }

  /** One in a new room of Versus. */
  static async alone(url: string, options: Options): Promise<RoomPlayer> {
    const choice = {...CHOICE, options};
    const maker = new RoomPlayer(url, {type: 'make', name: 'Player', choice});
    await maker.next('waiting');
    return maker;
  }

  /** Resolves to the milliseconds that the answer took. */
  async ping(): Promise<number> {
    const sent = performance.now();
    this.send({type: 'ping', sent, delay: 0});
    await this.next(`pong ${sent}`);
    return performance.now() - sent;
  }

  async begin(): Promise<void> {
    this.send({type: 'ready', handling: {}});
    await this.next('playing');
  }

  /** Resolves to whether the server then declared a result to the rival. */
  async forfeit(): Promise<boolean> {
    this.send({type: 'leave'});
    const isOver = await this.rival!.next('over').then(Boolean, () => false);
    this.rival!.send({type: 'leave'});
    for (const {pings, socket} of [this, this.rival!]) {
      clearInterval(pings);
      socket.close();
    }
    return isOver;
  }

  protected send(message: ClientMessage): void {
    this.socket.send(message);
  }

  private next(event: string): Promise<string[]> {
    return once(this.news, event, {signal: AbortSignal.timeout(PATIENCE)});
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'pong') this.news.emit(`pong ${message.sent}`);
    if (message.type === 'log') this.learn(message);
    if (message.type === 'room') this.news.emit(message.phase, message.code);
    if (message.type === 'match') {
      const {id, seat} = message;
      this.match = {id, seat: seat!, since: performance.now()};
    }
  }

  private learn({entries}: LogMessage): void {
    for (const [, player, action, edge] of entries) {
      if (player !== this.match.seat) this.rival?.arrived(action, edge);
    }
  }
}
