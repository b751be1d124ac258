/** @fileoverview What a player's program sees of a room. */

import type {Level} from '../../games/core/pilot.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {NameTrouble} from '../ratings.ts';

/** Why a server cannot be reached, as far as that can be known. */
export type Outage =
  /** This device has no network. */
  | 'offline'
  /** The server's computer answers that nothing listens there. */
  | 'stopped'
  /** Nothing answers there, or nothing that hosts rooms. */
  | 'unreachable';

/** Why a player is not let into a room. */
export type JoinError =
  /** Every seat is taken, or a match is on. There may be room to watch. */
  | 'full'
  | 'wrongCode'
  | 'nameTaken'
  | Outage
  /** The server and this program do not play by the same rules. */
  | 'version'
  | 'busy'
  | 'shuttingDown';

/** Why a player is no longer in a room. */
export type DisconnectReason =
  /** It lasted for as long as a seat is kept. */
  | Outage
  /** The server no longer has the room. */
  | 'gone'
  /** They were away, and their place was given up. */
  | 'late'
  /** Another tab or program has taken their place, with their key. */
  | 'moved'
  | 'shuttingDown'
  /** Its players have all left, or it has stood idle for too long. */
  | 'closed'
  /** This program broke the server's limits. */
  | 'expelled';

export type ConnectionStatus =
  | {readonly state: 'connected'}
  | {
      readonly state: 'reconnecting';
      /** Absent until a try has failed. */
      readonly outage?: Outage;
      /** Of the time that a match waits, down to 0. */
      readonly secondsLeft: number;
    }
  | {readonly state: 'lost'; readonly why: DisconnectReason};

export type RoomSeat =
  | {readonly kind: 'empty'}
  | {readonly kind: 'computer'; readonly strength: Level}
  | {
      readonly kind: 'person';
      /** Empty for a guest. */
      readonly name: string;
      /** A bot or the autopilot plays, and has said so. */
      readonly program?: boolean;
      readonly ready: boolean;
      /** The round trip to the server, in milliseconds. */
      readonly delay: number;
      /** Their connection has dropped, and may come back. */
      readonly away: boolean;
      /** While they are away: until they forfeit, or else lose their seat. */
      readonly secondsLeft?: number;
    };

/** `playing` begins with the 3-2-1. `over` is `waiting` after a match. */
export type Phase = 'waiting' | 'playing' | 'over';

export interface RoomState {
  /** Five capital letters. */
  readonly code: string;
  /** The seat of whoever chooses the game; a quick match has nobody. */
  readonly maker: number | undefined;
  /** Its `players` and `opponent` options say what the seats are. */
  readonly choice: Choice;
  readonly seats: readonly RoomSeat[];
  /** One's own; a watcher has none. Between matches, people move up. */
  readonly seat: number | undefined;
  readonly watchers: number;
  readonly phase: Phase;
  /** In a quick match: until the one who is ready goes to find another rival. */
  readonly secondsToAnswer?: number;
  readonly nameTrouble?: NameTrouble;
}

/** What gives a person their place back, in a program that has started anew. */
export interface Ticket {
  readonly code: string;
  readonly key: string;
  readonly as: 'player' | 'watcher';
  /** It is another tab's, which keeps its seat if it is there and one is free. */
  readonly isBorrowed?: boolean;
}

/** Keeps a ticket while a page is loaded again. */
export interface TicketKeeper {
  recall(code: string): Ticket | undefined;
  /** With no ticket, the player is in no room. */
  keep(ticket?: Ticket): void;
}

/** A server that this program runs for the local network, until it quits. */
export interface Hosting {
  /**
   * Resolves to the address that others can use; a second call gives the same.
   * Rejects with one plain line.
   */
  start(): Promise<string>;
  close(): Promise<void>;
}
