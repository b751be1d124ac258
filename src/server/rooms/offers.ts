/**
 * @fileoverview The quick matches that have a free seat. They are listed apart,
 * so that finding one does not read every room of every process.
 */

import type {Presence} from '@colyseus/core';

import type {HostedRoom} from '../../netplay/hosted_room.ts';

/** Each one's mode, by its code. */
const OFFERS = 'brickgame:offers';
/** Milliseconds for which a seat is kept for one who is coming. */
const CLAIM_TIME = 5000;

export async function withdrawSeat(
  presence: Presence,
  code: string,
): Promise<void> {
  await presence.hdel(OFFERS, code);
}

/** The codes of the rooms. */
export async function offersOf(
  presence: Presence,
  mode: string,
): Promise<string[]> {
  const offers = await presence.hgetall(OFFERS);
  return Object.keys(offers).filter(code => offers[code] === mode);
}

/** The free seats of one room. */
export class Offer {
  private isMade = false;
  /** When each of those who are on their way was promised a seat. */
  private claims: number[] = [];

  constructor(
    private readonly presence: Presence,
    private readonly room: HostedRoom,
    private readonly code: string,
  ) {}

  /** Nobody should be sent to wait for a player who has dropped. */
  private get vacancies(): number {
    const {lobby, phase} = this.room;
    const isOpen = phase !== 'playing' && lobby.players.every(({peer}) => peer);
    return isOpen ? lobby.freeSeats : 0;
  }

  update(): void {
    const isVacant = this.vacancies > 0;
    if (isVacant === this.isMade) return;
    this.isMade = isVacant;
    if (isVacant) this.repeat();
    else void withdrawSeat(this.presence, this.code);
  }

  repeat(): void {
    const {id} = this.room.lobby.choice.mode;
    if (this.isMade) void this.presence.hset(OFFERS, this.code, id);
  }

  claim(): boolean {
    const now = performance.now();
    this.claims = this.claims.filter(time => now - time < CLAIM_TIME);
    if (this.claims.length >= this.vacancies) return false;
    this.claims.push(now);
    return true;
  }

  arrived(): void {
    this.claims.shift();
  }
}
