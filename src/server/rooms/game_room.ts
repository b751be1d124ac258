import {randomUUID} from 'node:crypto';

import {type Client, type IRoomCache, matchMaker, Room} from '@colyseus/core';
import type {WebSocketClient} from '@colyseus/ws-transport';

import {freshSeed} from '../../games/core/random.ts';
import type {Log} from '../../node/log.ts';
import {ROOM_MESSAGE} from '../../online/api.ts';
import type {Clock} from '../../online/clock.ts';
import type {Registry} from '../../online/ratings.ts';
import {HostedRoom} from '../../online/rooms/hosted_room.ts';
import {Lobby} from '../../online/rooms/lobby.ts';
import type {Peer} from '../../online/rooms/member.ts';
import type {CheckedRequest, NamedChoice} from '../../online/rooms/messages.ts';
import type {Limits} from '../limits.ts';
import type {Release} from '../quota.ts';
import {releaseCode, reserveCode} from './codes.ts';
import type {ComputerPool} from './computer_pool.ts';
import {OpenSeats} from './open_seats.ts';

export const ROOM_TYPE = 'brickgame';

/** Milliseconds in which a client that is sent away reads why, and hangs up. */
const PARTING_TIME = 2000;

/** What a room is made of. It stays in the process that was asked. */
export interface RoomPlan {
  readonly choice: NamedChoice;
  readonly isQuick: boolean;
  /** Gives up the room's place among those that the process has space for. */
  readonly release: Release;
}

/** Who is on their way in. It is plain data, to cross between processes. */
export interface Arrival {
  readonly request: CheckedRequest;
  readonly visitor: string;
}

/** What every process can read of a quick match's room. */
export interface Listing {
  readonly mode: string;
  /** Of the players, while a match is on. */
  readonly names?: readonly string[];
}

/** What the rooms of one process share. */
export interface RoomHome {
  readonly limits: Limits;
  readonly log: Log;
  readonly rooms: Set<GameRoom>;
  readonly computers: ComputerPool;
  readonly registry: Registry;
  /** Hears when a room has left `rooms`. */
  closed(): void;
}

/** A Colyseus client, as a hosted room sees it. */
function peerOf(client: Client, unsentBytes: number): Peer {
  const socket = (client as WebSocketClient).ref;
  return {
    send(message) {
      if (socket.bufferedAmount > unsentBytes) socket.terminate();
      else client.send(ROOM_MESSAGE, message);
    },
    close() {
      setTimeout(() => socket.terminate(), PARTING_TIME).unref();
    },
  };
}

/** Joins a hosted room to Colyseus. A subclass gives it its home. */
export abstract class GameRoom extends Room {
  hosted!: HostedRoom;
  openSeats!: OpenSeats;
  protected abstract readonly home: RoomHome;
  private readonly peers = new WeakMap<Client, Peer>();
  private listed = '';
  private release?: Release;

  /** Enough to reserve a seat here, while Colyseus' own list is out of reach. */
  get entry(): IRoomCache {
    const {processId, publicAddress} = matchMaker;
    const {roomId, maxClients, clients} = this;
    const sizes = {clients: clients.length, maxClients};
    return {name: ROOM_TYPE, roomId, processId, publicAddress, ...sizes};
  }

  override async onCreate({choice, isQuick, release}: RoomPlan): Promise<void> {
    const {limits, rooms, registry} = this.home;
    this.release = release;
    this.autoDispose = false;
    // There is no state to patch, but Colyseus' own clock needs a beat.
    this.patchRate = 1000;
    // Beyond the room's limit, this catches frames that never reach it.
    this.maxMessagesPerSecond = 2 * limits.actsInBurst;
    this.roomId = await reserveCode(this.presence);
    const context = {
      clock: this.guardedClock(),
      limits,
      registry,
      fail: (error: Error) => this.onUncaughtException(error),
      newKey: randomUUID,
      newSeed: freshSeed,
      startThinker: this.home.computers.startThinker,
    };
    this.hosted = new HostedRoom(
      context,
      new Lobby(this.roomId, choice, isQuick),
      {changed: () => this.list(), closed: () => this.end()},
    );
    this.openSeats = new OpenSeats(this.presence, this.hosted, context.clock);
    this.onMessage('*', (client, type, data) =>
      this.hosted.receive(this.peerOf(client), type === ROOM_MESSAGE && data),
    );
    rooms.add(this);
    this.list();
  }

  override onJoin(client: Client, {request, visitor}: Arrival): void {
    this.hosted.admit(this.peerOf(client), request, visitor);
    if (request.type === 'quick') this.openSeats.endClaim();
  }

  override onLeave(client: Client): void {
    this.hosted.drop(this.peerOf(client));
  }

  /** It must not wait for Redis, which may be away. */
  override onDispose(): void {
    this.release?.();
    this.openSeats?.close();
    void releaseCode(this.presence, this.roomId);
    this.home.rooms.delete(this);
    this.home.closed();
  }

  /** A fault ends its own room, and no other. */
  override onUncaughtException(error: Error): void {
    this.home.log('error', `room ${this.roomId}: ${error}`);
    this.hosted?.close('gone');
  }

  /** Promises a seat in a quick match, if there is one. Any process may call. */
  claim(): boolean {
    return this.openSeats.claim();
  }

  private list(): void {
    const {lobby, phase} = this.hosted;
    if (!lobby.isQuick) return;
    this.openSeats.update();
    const listing: Listing = {
      mode: lobby.choice.mode.id,
      ...(phase === 'playing' && {names: lobby.players.map(({name}) => name)}),
    };
    if (JSON.stringify(listing) === this.listed) return;
    this.listed = JSON.stringify(listing);
    this.setMetadata(listing).catch(error =>
      this.home.log('error', `room ${this.roomId} is not listed: ${error}`),
    );
  }

  private end(): void {
    // Colyseus keeps a closed room for as long as anyone asks for seats in it.
    this.release?.();
    // Not from within the call of Colyseus' that led to it.
    setImmediate(() => void this.disconnect());
  }

  private peerOf(client: Client): Peer {
    if (!this.peers.has(client)) {
      this.peers.set(client, peerOf(client, this.home.limits.unsentBytes));
    }
    return this.peers.get(client)!;
  }

  /** A fault in a timer ends this room alone. */
  private guardedClock(): Clock {
    return {
      now: () => performance.now(),
      date: () => Date.now(),
      after: (delay, callback) => {
        const timer = setTimeout(() => {
          try {
            callback();
          } catch (error) {
            this.onUncaughtException(error as Error);
          }
        }, delay);
        return () => clearTimeout(timer);
      },
    };
  }
}
