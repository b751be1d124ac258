/** @fileoverview Finds or makes a visitor's room, in whichever process it is. */

import {type IRoomCache, matchMaker} from '@colyseus/core';

import type {LiveMatch} from '../../online/api.ts';
import type {Registry} from '../../online/ratings.ts';
import {resolveChoice, seating} from '../../online/rooms/choices.ts';
import type {CheckedRequest, RoomRequest} from '../../online/rooms/messages.ts';
import {withTimeout} from '../../online/timeout.ts';
import type {RoomError} from '../errors.ts';
import {FairQueue} from '../fair_queue.ts';
import type {Limits} from '../limits.ts';
import {Quota} from '../quota.ts';
import type {Cluster} from './cluster.ts';
import {
  type Arrival,
  GameRoom,
  type Listing,
  ROOM_TYPE,
  type RoomPlan,
} from './game_room.ts';
import {roomsWithOpenSeats, withdrawSeat} from './open_seats.ts';

const MOST_LISTED = 20;
/** Milliseconds: enough to find that a process has died, and less than a game waits. */
const TIME_TO_RESERVE = 5000;

type Found = IRoomCache | RoomError;
type Answer = matchMaker.ISeatReservation | RoomError;

async function claim({roomId, processId}: IRoomCache): Promise<boolean> {
  try {
    return Boolean(
      await matchMaker.remoteRoomCall<GameRoom>(roomId, 'claim', []),
    );
  } catch {
    // The room has closed meanwhile, or its process has died.
    void matchMaker.healthCheckProcessId(processId);
    return false;
  }
}

function ownRoom(code: string): GameRoom | undefined {
  const room = matchMaker.getLocalRoomById(code);
  // Colyseus keeps them in a plain object, where `constructor` is found too.
  return room instanceof GameRoom ? room : undefined;
}

/** The newest quick matches in progress. */
export async function liveMatches(): Promise<LiveMatch[]> {
  const rooms = await matchMaker.query({name: ROOM_TYPE});
  return rooms
    .flatMap(({roomId: code, metadata}) => {
      const {mode, names} = (metadata ?? {}) as Listing;
      return names ? {code, mode, names, link: `play/?room=${code}&watch`} : [];
    })
    .slice(-MOST_LISTED);
}

export class Matchmaking {
  /** Two who looked for a rival at once would each make a room, and wait alone. */
  private readonly pairing = new FairQueue();
  private readonly places: Quota;

  constructor(
    limits: Limits,
    private readonly registry: Registry,
    private readonly cluster?: Cluster,
  ) {
    this.places = new Quota(limits.rooms, limits.roomsPerAddress);
  }

  /** Rejects with a `RangeError` on a game that cannot be played online. */
  async reserve(roomRequest: RoomRequest, visitor: string): Promise<Answer> {
    const seat = this.seat(roomRequest, visitor);
    return (await withTimeout(TIME_TO_RESERVE, seat)) ?? 'busy';
  }

  expects(code: string, key: string): boolean {
    return ownRoom(code)?.hosted.lobby.memberWith(key) !== undefined;
  }

  private get isCutOff(): boolean {
    return this.cluster?.isUp === false;
  }

  /** Whether the room may exist, though it cannot be asked now. */
  private async isOutOfReach(
    code: string,
    room?: IRoomCache,
  ): Promise<boolean> {
    if (this.isCutOff) return true;
    return this.cluster?.heartbeat.isStalled(code, room?.processId) ?? false;
  }

  private async checked(
    request: RoomRequest,
    visitor: string,
  ): Promise<CheckedRequest> {
    if (request.type === 'return') return request;
    const {name, secret, ...rest} = request;
    // A watcher's name shows nowhere, and is asked for when they take a seat.
    const isWatcher = request.type === 'join' && request.as === 'watcher';
    const who = {name: isWatcher ? '' : name, secret};
    return {...rest, ...(await this.registry.checkName(who, visitor))};
  }

  private async seat(
    roomRequest: RoomRequest,
    visitor: string,
  ): Promise<Answer> {
    const request = await this.checked(roomRequest, visitor);
    if (request.trouble === 'nameTaken') return request.trouble;
    const room = await this.find(request, visitor);
    if (typeof room === 'string') return room;
    const arrival: Arrival = {request, visitor};
    // It fails only if the room has closed, or its process has died.
    return matchMaker
      .reserveSeatFor(room, arrival)
      .catch(async () =>
        'code' in roomRequest && !(await this.isOutOfReach(room.roomId, room))
          ? 'wrongCode'
          : 'busy',
      );
  }

  private async find(
    roomRequest: RoomRequest,
    visitor: string,
  ): Promise<Found> {
    if ('code' in roomRequest)
      return this.lookUp(roomRequest.code.trim().toUpperCase());
    if (this.isCutOff) return 'busy';
    if (roomRequest.type === 'make') {
      return this.make({choice: roomRequest.choice, isQuick: false}, visitor);
    }
    const {mode, handling = {}} = roomRequest;
    // Handling that is out of range must not get as far as another's room.
    resolveChoice({mode, options: handling});
    const pair = (): Promise<Found> => this.pair(mode, visitor);
    return this.pairing.run(visitor, () => this.cluster?.alone(pair) ?? pair());
  }

  private async lookUp(code: string): Promise<Found> {
    const own = ownRoom(code);
    if (own) return own.entry;
    if (this.isCutOff) return 'busy';
    const room = await matchMaker.getRoomById(code);
    if (await this.isOutOfReach(code, room)) return 'busy';
    return room ?? 'wrongCode';
  }

  private async make(
    plan: Omit<RoomPlan, 'release'>,
    visitor: string,
  ): Promise<Found> {
    seating(plan.choice, 1);
    const release = this.places.take(visitor);
    if (!release) return 'busy';
    return matchMaker.createRoom(ROOM_TYPE, {...plan, release}).catch(error => {
      release();
      throw error;
    });
  }

  private async pair(mode: string, visitor: string): Promise<Found> {
    for (const code of await roomsWithOpenSeats(matchMaker.presence, mode)) {
      const room = await matchMaker.getRoomById(code);
      if (!room || (await this.isOutOfReach(code, room)))
        await withdrawSeat(matchMaker.presence, code);
      else if (await claim(room)) return room;
    }
    const room = await this.make(
      {choice: {mode, options: {}}, isQuick: true},
      visitor,
    );
    if (typeof room !== 'string') await claim(room);
    return room;
  }
}
