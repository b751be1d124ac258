/**
 * @fileoverview The queue for quick matches: the rooms in which one person is
 * asking for a rival. They are listed apart, so that finding one does not read
 * every room of every process.
 */

import type {Presence} from '@colyseus/core';

import type {Clock} from '../../online/clock.ts';
import type {HostedRoom} from '../../online/rooms/hosted_room.ts';

/** Each one's mode, by its code. */
const OPEN_SEATS = 'brickgame:offers';
/** Milliseconds for which a seat is kept for one who is coming. */
const CLAIM_TIME = 1200;
/** Milliseconds between a waiting room's looks for another. */
const LOOK_INTERVAL = 400;

export async function withdrawSeat(
  presence: Presence,
  code: string,
): Promise<void> {
  await presence.hdel(OPEN_SEATS, code);
}

/** The codes of the rooms. */
export async function roomsWithOpenSeats(
  presence: Presence,
  mode: string,
): Promise<string[]> {
  const offers = await presence.hgetall(OPEN_SEATS);
  return Object.keys(offers).filter(code => offers[code] === mode);
}

/** One room's place in the queue. */
export class OpenSeats {
  private isOffered = false;
  private isClosed = false;
  /** For each of those who are on their way, how to stop their claim's timer. */
  private readonly claims: Array<() => void> = [];
  private stopLooking?: () => void;

  constructor(
    private readonly presence: Presence,
    private readonly room: HostedRoom,
    private readonly clock: Clock,
  ) {}

  /** Nobody is sent to one who has dropped, or who rests on a result. */
  private get vacancies(): number {
    const {lobby, phase} = this.room;
    const isOpen =
      phase !== 'playing' && lobby.players.every(each => each.isAsking);
    if (!isOpen || !lobby.isQuick || this.isClosed) return 0;
    return lobby.freeSeats - this.claims.length;
  }

  update(): void {
    const isWaiting = this.vacancies === 1;
    if (isWaiting === this.isOffered) return;
    this.isOffered = isWaiting;
    if (isWaiting) {
      this.repeat();
      this.lookLater();
    } else {
      this.stopLooking?.();
      void withdrawSeat(this.presence, this.room.lobby.code);
    }
  }

  repeat(): void {
    const {code, choice} = this.room.lobby;
    if (this.isOffered)
      void this.presence.hset(OPEN_SEATS, code, choice.mode.id);
  }

  /** A seat that is promised is not on offer, or each who asks would try them all. */
  claim(): boolean {
    if (this.vacancies <= 0) return false;
    this.claims.push(this.clock.after(CLAIM_TIME, () => this.endClaim()));
    this.update();
    return true;
  }

  /** The oldest claim: its player has arrived, or is too late. */
  endClaim(): void {
    this.claims.shift()?.();
    this.update();
  }

  close(): void {
    this.isClosed = true;
    this.update();
  }

  private lookLater(): void {
    this.stopLooking?.();
    this.stopLooking = this.clock.after(LOOK_INTERVAL, () => void this.look());
  }

  /** Of two who wait in different rooms, the one with the later code asks again. */
  private async look(): Promise<void> {
    const {lobby} = this.room;
    const codes = await roomsWithOpenSeats(this.presence, lobby.choice.mode.id);
    if (!this.isOffered) return;
    this.lookLater();
    const [player] = lobby.players;
    if (player && codes.some(code => code < lobby.code)) {
      this.room.requeue(player);
    }
  }
}
