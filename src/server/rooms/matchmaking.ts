/** @fileoverview Finds or makes a visitor's room, in whichever process it is. */

import {type IRoomCache, matchMaker} from '@colyseus/core';

import {seating} from '../../netplay/choices.ts';
import type {Ticket, Wish} from '../../netplay/messages.ts';
import type {LiveMatch} from '../../network/api.ts';
import type {RoomRefusal} from '../refusal.ts';
import {
  type GameRoom,
  type Listing,
  ROOM_TYPE,
  type RoomPlan,
} from './game_room.ts';

const MOST_LISTED = 20;

type Found = IRoomCache | RoomRefusal;

async function quickRooms(): Promise<Array<IRoomCache & {metadata: Listing}>> {
  const rooms = await matchMaker.query({name: ROOM_TYPE});
  return rooms.flatMap(room =>
    room.metadata ? {...room, metadata: room.metadata} : [],
  );
}

function claim({roomId}: IRoomCache): Promise<boolean> {
  // A room that has closed meanwhile has no seat to give.
  return matchMaker
    .remoteRoomCall<GameRoom>(roomId, 'claim', [])
    .then(Boolean, () => false);
}

function ticketFor(wish: Wish): Ticket {
  if (wish.type === 'return') return {key: wish.key};
  return {name: wish.name, as: wish.type === 'join' ? wish.as : 'player'};
}

/** The newest quick matches in progress. */
export async function liveMatches(): Promise<LiveMatch[]> {
  const rooms = await quickRooms();
  return rooms
    .flatMap(({roomId: code, metadata: {mode, names}}) =>
      names ? {code, mode, names, link: `play/?room=${code}`} : [],
    )
    .slice(-MOST_LISTED);
}

export class Matchmaking {
  /** Two who looked for a rival at once would each make a room, and wait alone. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly hasRoom: () => boolean) {}

  /** Rejects with a `RangeError` on a game that cannot be played online. */
  async reserve(
    wish: Wish,
  ): Promise<matchMaker.ISeatReservation | RoomRefusal> {
    const room = await this.find(wish);
    if (typeof room === 'string') return room;
    // It fails only if the room has closed, or its process has died.
    return matchMaker
      .reserveSeatFor(room, ticketFor(wish))
      .catch(() => ('code' in wish ? 'wrongCode' : 'busy'));
  }

  private async find(wish: Wish): Promise<Found> {
    if (wish.type === 'make') {
      return this.make({choice: wish.choice, isQuick: false});
    }
    if (wish.type === 'quick') {
      const turn = this.queue.then(() => this.pair(wish.mode));
      this.queue = turn.catch(() => {});
      return turn;
    }
    const code = wish.code.trim().toUpperCase();
    return (await matchMaker.getRoomById(code)) ?? 'wrongCode';
  }

  private async make(plan: RoomPlan): Promise<Found> {
    seating(plan.choice, 1);
    return this.hasRoom() ? matchMaker.createRoom(ROOM_TYPE, plan) : 'busy';
  }

  private async pair(mode: string): Promise<Found> {
    for (const room of await quickRooms()) {
      const fits = room.metadata.mode === mode && room.metadata.isVacant;
      if (fits && (await claim(room))) return room;
    }
    const room = await this.make({choice: {mode, options: {}}, isQuick: true});
    if (typeof room !== 'string') await claim(room);
    return room;
  }
}
