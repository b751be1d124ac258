/** @fileoverview One connection to a room, on the Colyseus SDK. Also for pages. */

import {Client, type Room, type SeatReservation} from '@colyseus/sdk';
import * as v from 'valibot';

import {API_ERROR, ROOM_MESSAGE, ROOMS_PATH} from '../api.ts';
import type {Clock} from '../clock.ts';
import {request} from '../http.ts';
import {ROOM_VERSION} from './choices.ts';
import type {JoinError} from './contract.ts';
import type {RoomRequest} from './messages.ts';
import {outageOf} from './outage.ts';
import type {RoomSocket, SocketListener} from './reconnecting_socket.ts';
import {RoomClient} from './room_client.ts';

const GRANT = v.object({
  reservation: v.looseObject({
    name: v.string(),
    roomId: v.string(),
    sessionId: v.string(),
    processId: v.string(),
  }),
});

const REFUSALS = new Map<string, JoinError>([
  ['wrongCode', 'wrongCode'],
  ['nameTaken', 'nameTaken'],
  ['version', 'version'],
  // A release that has no rooms, or cannot read the request, or lacks the game.
  ['notFound', 'version'],
  ['badRequest', 'version'],
  ['busy', 'busy'],
  ['tooFast', 'busy'],
  ['shuttingDown', 'shuttingDown'],
]);

async function reserve(
  server: string,
  roomRequest: RoomRequest,
  signal: AbortSignal,
): Promise<SeatReservation | JoinError> {
  const body = JSON.stringify({version: ROOM_VERSION, roomRequest});
  const {json, code} = await request(server, ROOMS_PATH, {body, signal});
  if (v.is(GRANT, json)) return json.reservation;
  return (v.is(API_ERROR, json) && REFUSALS.get(json.error)) || outageOf(code);
}

/** Hands over its room before that has joined, so that a try can be given up. */
class RoomOpener extends Client {
  room?: Room;

  protected override createRoom<T>(name: string): Room<unknown, T> {
    const room = super.createRoom<T>(name);
    // `ReconnectingSocket` reconnects: it also notices silence, and resends what was lost.
    room.reconnection.enabled = false;
    this.room = room;
    return room;
  }
}

export class ColyseusSocket implements RoomSocket {
  private readonly aborter = new AbortController();
  private room?: Room;

  constructor(
    server: string,
    roomRequest: RoomRequest,
    private readonly listener: SocketListener,
  ) {
    this.open(server, roomRequest).catch(() =>
      queueMicrotask(() => this.fail()),
    );
  }

  send(message: unknown): void {
    if (this.room?.connection.isOpen) this.room.send(ROOM_MESSAGE, message);
  }

  close(): void {
    this.aborter.abort();
    this.room?.connection.close();
    this.room = undefined;
  }

  private async open(server: string, roomRequest: RoomRequest): Promise<void> {
    const {signal} = this.aborter;
    const answer = await reserve(server, roomRequest, signal);
    if (signal.aborted) return;
    if (typeof answer === 'string') {
      return this.listener.hear({type: 'refused', why: answer});
    }
    const opener = new RoomOpener(new URL(server.replace(/\/*$/, '/')).href);
    const joining = opener.consumeSeatReservation(answer);
    this.room = opener.room;
    if (this.room) this.follow(this.room);
    await joining;
  }

  private follow(room: Room): void {
    // The SDK's own handler writes to the console, where a game may be drawn.
    room.connection.events.onclose = () => this.fail();
    room.onMessage('*', (_type, message) => {
      if (!this.aborter.signal.aborted) this.listener.hear(message);
    });
  }

  private fail(): void {
    if (this.aborter.signal.aborted) return;
    this.close();
    this.listener.closed();
  }
}

/** Never rejects, and gives up in time. */
export function enterRoom(
  clock: Clock,
  server: string,
  roomRequest: RoomRequest,
): Promise<RoomClient | JoinError> {
  return new Promise(resolve =>
    RoomClient.enter(
      clock,
      (listener, asked) => new ColyseusSocket(server, asked, listener),
      roomRequest,
      resolve,
    ),
  );
}
