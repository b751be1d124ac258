/** @fileoverview A hosted room and its clients, in virtual time. */

import type {Clock} from '../../src/online/clock.ts';
import type {JoinError} from '../../src/online/rooms/contract.ts';
import {HostedRoom} from '../../src/online/rooms/hosted_room.ts';
import {ROOM_LIMITS} from '../../src/online/rooms/limits.ts';
import {Lobby} from '../../src/online/rooms/lobby.ts';
import type {Peer} from '../../src/online/rooms/member.ts';
import type {
  NamedChoice,
  RoomRequest,
} from '../../src/online/rooms/messages.ts';
import type {OpenSocket} from '../../src/online/rooms/reconnecting_socket.ts';
import {RoomClient} from '../../src/online/rooms/room_client.ts';
import {thinkOnThisThread} from './thinker.ts';
import {VirtualRegistry} from './virtual_registry.ts';
import {delays, type Weather} from './weather.ts';

export class VirtualTime implements Clock {
  private time = 0;
  private timers: Array<{due: number; callback: () => void}> = [];

  now() {
    return this.time;
  }

  date() {
    return this.time;
  }

  after(delay: number, callback: () => void) {
    const timer = {due: this.time + Math.max(0, delay), callback};
    const index = this.timers.findLastIndex(({due}) => due <= timer.due);
    this.timers.splice(index + 1, 0, timer);
    return () => {
      this.timers = this.timers.filter(other => other !== timer);
    };
  }

  /** Time passes, and no timer runs meanwhile. */
  stall(span: number) {
    this.time += span;
  }

  /** Runs for `span` milliseconds, or until `isDone`. */
  run(span: number, isDone = () => false) {
    const end = this.time + span;
    while (!isDone() && this.timers[0]?.due <= end) {
      const {due, callback} = this.timers.shift()!;
      this.time = Math.max(this.time, due);
      callback();
    }
    if (!isDone()) this.time = end;
  }
}

/** Where a request leads: to a room, by a way in, or to a refusal. */
export type Route = (
  request: RoomRequest,
  arrive: (room: HostedRoom | JoinError, admitted?: () => void) => void,
) => void;

/** One client's way to the room. Like TCP, it keeps the order or breaks. */
export class Path {
  /** Until then, new connections fail. */
  private downUntil = 0;
  private stalledUntil = 0;
  private readonly delay: () => number;
  private sever: (isSilent: boolean) => void = () => {};
  /** Sends anything at all, as a faulty client might. */
  send: (data: unknown) => void = () => {};

  constructor(
    private readonly time: VirtualTime,
    private readonly route: Route,
    weather: Weather,
  ) {
    this.delay = delays(weather);
  }

  stall(span: number) {
    this.stalledUntil = this.time.now() + span;
  }

  /** Loses what is on its way. Of a silent cut, neither end is told. */
  cut(span = 0, isSilent = false) {
    this.downUntil = this.time.now() + span;
    this.sever(isSilent);
  }

  openSocket(): OpenSocket {
    const {time} = this;
    return (listener, request) => {
      let room: HostedRoom | undefined;
      let isCut = false;
      let isHeard = true;
      const [up, down] = [0, 1].map(() => {
        const queue: Array<() => void> = [];
        return (deliver: () => void) => {
          const stall = Math.max(0, this.stalledUntil - time.now());
          queue.push(deliver);
          time.after(stall + this.delay(), () => isCut || queue.shift()!());
        };
      });
      const closed = () => void (isHeard && listener.closed());
      const peer: Peer = {
        send(message) {
          const copy = JSON.parse(JSON.stringify(message));
          down(() => isHeard && listener.hear(copy));
        },
        close: () => down(closed),
      };
      this.send = data => up(() => room?.receive(peer, data));
      this.sever = isSilent => {
        isCut = true;
        if (isSilent) return;
        room?.drop(peer);
        closed();
      };
      const arrive: Parameters<Route>[1] = (found, admitted) => {
        if (isCut || !isHeard) return;
        if (typeof found === 'string') {
          return peer.send({type: 'refused', why: found});
        }
        room = found;
        room.admit(peer, request);
        admitted?.();
      };
      if (time.now() < this.downUntil) down(closed);
      else up(() => this.route(request, arrive));
      return {
        send: this.send,
        close() {
          isHeard = false;
          up(() => room?.drop(peer));
        },
      };
    };
  }
}

export function virtualRoom(choice: NamedChoice, seed = 1, limits = {}) {
  const time = new VirtualTime();
  const registry = new VirtualRegistry();
  let keys = 0;
  const hosted = new HostedRoom(
    {
      clock: time,
      registry,
      limits: {...ROOM_LIMITS, ...limits},
      newKey: () => `key${keys++}`,
      startThinker: thinkOnThisThread,
      newSeed: () => seed,
    },
    new Lobby('BCDFG', choice, false),
    {changed() {}, closed() {}},
  );

  /** Each client's clock is hours off, and runs a little fast. */
  function knock(
    who: string | RoomRequest,
    weather: Weather = {},
    isWatcher = false,
  ) {
    const path = new Path(time, (_, arrive) => arrive(hosted), weather);
    const offset = 1e7 * ++keys;
    const clock: Clock = {
      now: () => offset + time.now() * 1.00005,
      date: () => time.date(),
      after: (delay, callback) => time.after(delay, callback),
    };
    let answer: RoomClient | JoinError | undefined;
    const as = isWatcher ? 'watcher' : 'player';
    const request: RoomRequest =
      typeof who === 'string' ? {type: 'join', name: who, code: '', as} : who;
    RoomClient.enter(
      clock,
      path.openSocket(),
      request,
      given => (answer = given),
    );
    time.run(60_000, () => answer !== undefined);
    return {answer, path, clock};
  }

  function enter(...args: Parameters<typeof knock>) {
    const {answer, ...rest} = knock(...args);
    if (typeof answer !== 'object') throw new Error(`Refused: ${answer}`);
    return {room: answer, ...rest};
  }

  return {time, hosted, registry, knock, enter};
}
