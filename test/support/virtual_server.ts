/** @fileoverview A server's rooms and its queue, in virtual time. */

import {setImmediate} from 'node:timers/promises';

import {HostedRoom} from '../../src/online/rooms/hosted_room.ts';
import {ROOM_LIMITS} from '../../src/online/rooms/limits.ts';
import {Lobby} from '../../src/online/rooms/lobby.ts';
import {
  OpenSeats,
  roomsWithOpenSeats,
} from '../../src/server/rooms/open_seats.ts';
import {thinkOnThisThread} from './thinker.ts';
import {VirtualRegistry} from './virtual_registry.ts';
import {type Route, VirtualTime} from './virtual_room.ts';

/** Milliseconds between a reservation and the connection that uses it. */
const HANDSHAKE = 60;
/** Milliseconds between chances for promises to settle. */
const STEP = 50;

export class VirtualServer {
  readonly time = new VirtualTime();
  readonly registry = new VirtualRegistry();
  readonly rooms = new Map<string, {hosted: HostedRoom; seats: OpenSeats}>();
  private made = 0;
  private keys = 0;
  private pairing: Promise<unknown> = Promise.resolve();
  private readonly offers = {};
  private readonly presence = {
    hset: async (_, code, mode) => (this.offers[code] = mode),
    hdel: async (_, code) => delete this.offers[code],
    hgetall: async () => ({...this.offers}),
  };

  readonly route: Route = async (request, arrive) => {
    const room = await this.find(request);
    if (!room) return arrive('wrongCode');
    this.time.after(HANDSHAKE, () =>
      arrive(
        room.hosted,
        () => request.type === 'quick' && room.seats.endClaim(),
      ),
    );
  };

  async run(span: number) {
    for (let left = span; left > 0; left -= STEP) {
      this.time.run(Math.min(STEP, left));
      await setImmediate();
    }
  }

  private async find(request) {
    if (request.code) return this.rooms.get(request.code);
    if (request.type === 'make') return this.make(request.choice, false);
    return (this.pairing = this.pairing.then(() => this.pair(request.mode)));
  }

  private async pair(mode: string) {
    for (const code of await roomsWithOpenSeats(this.presence, mode)) {
      if (this.rooms.get(code)?.seats.claim()) return this.rooms.get(code);
    }
    const room = this.make({mode, options: {}}, true);
    room.seats.claim();
    return room;
  }

  private make(choice, isQuick: boolean) {
    // In no order, as real codes are.
    const digits = `${10_000 + ((++this.made * 38_923) % 90_000)}`;
    const code = digits.replace(/\d/g, digit => 'BCDFGHJKLM'[digit]);
    const context = {
      clock: this.time,
      registry: this.registry,
      limits: ROOM_LIMITS,
      newKey: () => `key${this.keys++}`,
      startThinker: thinkOnThisThread,
      newSeed: () => 1,
    };
    const hosted = new HostedRoom(context, new Lobby(code, choice, isQuick), {
      changed: () => seats.update(),
      closed: () => {
        seats.close();
        this.rooms.delete(code);
      },
    });
    const seats = new OpenSeats(this.presence, hosted, this.time);
    this.rooms.set(code, {hosted, seats});
    return {hosted, seats};
  }
}
