import {randomUUID} from 'node:crypto';

import {type Client, Room} from '@colyseus/core';

import {freshSeed} from '../../games/core/random.ts';
import {HostedRoom} from '../../netplay/hosted_room.ts';
import {Lobby} from '../../netplay/lobby.ts';
import type {Peer} from '../../netplay/member.ts';
import type {NamedChoice, Ticket} from '../../netplay/messages.ts';
import type {Timers} from '../../netplay/timers.ts';
import {ROOM_MESSAGE} from '../../network/api.ts';
import type {Log} from '../../system/log.ts';
import type {Limits} from '../limits.ts';
import {releaseCode, reserveCode} from './codes.ts';
import {peerOf} from './peer.ts';

export const ROOM_TYPE = 'brickgame';
/** Milliseconds for which a quick match's seat is kept for one who is coming. */
const CLAIM_TIME = 5000;

/** What a room is made of. It is plain data, to cross between processes. */
export interface RoomPlan {
  readonly choice: NamedChoice;
  readonly isQuick: boolean;
}

/** What every process can read of a quick match's room. */
export interface Listing {
  readonly mode: string;
  readonly isVacant: boolean;
  /** Of the players, while a match is on. */
  readonly names?: readonly string[];
}

/** What the rooms of one process share. */
export interface RoomHome {
  readonly limits: Limits;
  readonly log: Log;
  readonly rooms: Set<GameRoom>;
  /** Hears when a room has left `rooms`. */
  closed(): void;
}

/** Joins a hosted room to Colyseus. A subclass gives it its home. */
export abstract class GameRoom extends Room {
  hosted!: HostedRoom;
  protected abstract readonly home: RoomHome;
  private readonly peers = new WeakMap<Client, Peer>();
  /** When each of those who are on their way was promised a seat. */
  private claims: number[] = [];
  private listed = '';

  override async onCreate({choice, isQuick}: RoomPlan): Promise<void> {
    const {limits, rooms} = this.home;
    this.autoDispose = false;
    // There is no state to patch, but Colyseus' own clock needs a beat.
    this.patchRate = 1000;
    // Beyond the room's limit, this catches frames that never reach it.
    this.maxMessagesPerSecond = 2 * limits.actsInBurst;
    this.roomId = await reserveCode(this.presence);
    const around = {
      timers: this.timers(),
      limits,
      newKey: randomUUID,
      newSeed: freshSeed,
    };
    this.hosted = new HostedRoom(
      around,
      new Lobby(this.roomId, choice, isQuick),
      {changed: () => this.list(), closed: () => this.end()},
    );
    this.onMessage('*', (client, type, data) =>
      this.hosted.receive(this.peerOf(client), type === ROOM_MESSAGE && data),
    );
    rooms.add(this);
    this.list();
  }

  override onJoin(client: Client, ticket: Ticket): void {
    if ('as' in ticket && ticket.as === 'player') this.claims.shift();
    this.hosted.admit(this.peerOf(client), ticket);
  }

  override onLeave(client: Client): void {
    this.hosted.drop(this.peerOf(client));
  }

  override async onDispose(): Promise<void> {
    await releaseCode(this.presence, this.roomId);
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
    const now = performance.now();
    this.claims = this.claims.filter(time => now - time < CLAIM_TIME);
    if (this.claims.length >= this.vacancies) return false;
    this.claims.push(now);
    return true;
  }

  /** Nobody should be sent to wait for a player who has dropped. */
  private get vacancies(): number {
    const {lobby, phase} = this.hosted;
    const isOpen = phase !== 'playing' && lobby.players.every(({peer}) => peer);
    return isOpen ? lobby.freeSeats : 0;
  }

  private list(): void {
    const {lobby, phase} = this.hosted;
    if (!lobby.isQuick) return;
    const listing: Listing = {
      mode: lobby.choice.mode.id,
      isVacant: this.vacancies > 0,
      ...(phase === 'playing' && {names: lobby.players.map(({name}) => name)}),
    };
    if (JSON.stringify(listing) === this.listed) return;
    this.listed = JSON.stringify(listing);
    this.setMetadata(listing).catch(error =>
      this.home.log('error', `room ${this.roomId} is not listed: ${error}`),
    );
  }

  private end(): void {
    // Not from within the call of Colyseus' that led to it.
    setImmediate(() => void this.disconnect());
  }

  private peerOf(client: Client): Peer {
    if (!this.peers.has(client)) {
      this.peers.set(client, peerOf(client, this.home.limits.unsentBytes));
    }
    return this.peers.get(client)!;
  }

  private timers(): Timers {
    return {
      now: () => performance.now(),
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
