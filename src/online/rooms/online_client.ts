import type {Choice} from '../../games/core/setup.ts';
import type {Clock} from '../clock.ts';
import {withTimeout} from '../timeout.ts';
import {handlingOf, rulesOf} from './choices.ts';
import type {JoinError, Ticket} from './contract.ts';
import type {RoomRequest} from './messages.ts';
import {outageOf} from './outage.ts';
import type {RoomClient} from './room_client.ts';

/** No code is so long, and a server would take more for a faulty request. */
const LONGEST_CODE = 40;

/** Milliseconds in which a page must have fetched the code that connects. */
const TIME_TO_LOAD = 8000;

export type JoinResult =
  | {readonly room: RoomClient; readonly refusal?: undefined}
  | {readonly room?: undefined; readonly refusal: JoinError};

/** Who asks to come in, and on which server. */
export interface Login {
  /** The server's address, as in the settings. */
  readonly server: string;
  /** Empty for a guest. */
  readonly nickname: string;
  readonly secret?: string;
}

/**
 * A server's rooms, for the modes that pass `isForSeveral`. No call rejects,
 * and each gives up in time. Nothing is loaded before the first.
 */
export interface Online {
  make(login: Login, choice: Choice): Promise<JoinResult>;
  /** The code may be in either case. A ticket's place is taken, if it is kept. */
  join(
    login: Login,
    code: string,
    as: 'player' | 'watcher',
    ticket?: Ticket,
  ): Promise<JoinResult>;
  /**
   * A room for two on the mode's usual rules, where a rival is or will come. The
   * player is ready, with the choice's handling.
   */
  quick(login: Login, choice: Choice): Promise<JoinResult>;
}

/** Connects to a server's room. It never rejects. */
export type EnterRoom = (
  server: string,
  request: RoomRequest,
) => Promise<RoomClient | JoinError>;

function overColyseus(clock: Clock): EnterRoom {
  return async (server, request) => {
    // A page fetches this from the server, which may have gone or stalled.
    const loading = import('./colyseus_socket.ts').catch(() => undefined);
    const loaded = await withTimeout(TIME_TO_LOAD, loading);
    return loaded?.enterRoom(clock, server, request) ?? outageOf();
  };
}

export function onlineClient(
  clock: Clock,
  enterRoom = overColyseus(clock),
): Online {
  async function enter(
    server: string,
    request: RoomRequest,
  ): Promise<JoinResult> {
    const room = await enterRoom(server, request);
    return typeof room === 'string' ? {refusal: room} : {room};
  }

  return {
    make({server, nickname: name, secret}, {mode, options}) {
      const choice = {mode: mode.id, options: rulesOf({mode, options})};
      return enter(server, {type: 'make', name, secret, choice});
    },
    async join({server, nickname: name, secret}, typed, as, ticket) {
      const code = typed.slice(0, LONGEST_CODE);
      const key = ticket?.key;
      if (key && !ticket.isBorrowed) {
        const result = await enter(server, {type: 'return', code, key});
        // The place may have been given up, in a room that is still there.
        if (result.refusal !== 'wrongCode') return result;
      }
      return enter(server, {type: 'join', name, secret, code, as, key});
    },
    quick({server, nickname: name, secret}, choice) {
      const [mode, handling] = [choice.mode.id, handlingOf(choice)];
      return enter(server, {type: 'quick', name, secret, mode, handling});
    },
  };
}
