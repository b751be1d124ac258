/** @fileoverview What the score server's JSON API answers. */

import * as v from 'valibot';

import type {Cell} from '../games/core/cell.ts';

/** The latest moment that a `Date` can hold, in milliseconds since 1970. */
const LAST_DATE = 8.64e15;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ENTRY = v.object({
  id: COUNT,
  nickname: v.string(),
  /** Points, milliseconds, or in the unverified table steps. */
  best: COUNT,
  date: v.pipe(COUNT, v.maxValue(LAST_DATE)),
});

const BOARD = {
  mode: v.string(),
  variant: v.string(),
  metric: v.picklist(['points', 'time']),
};

/** Who a mode's tables are for. */
export const RANKINGS = ['people', 'programs'] as const;

export const TABLE = v.object({
  ...BOARD,
  scores: v.array(ENTRY),
  /** Each name's best entry. These are what a place is counted among. */
  leaders: v.array(ENTRY),
});
export const RECEIPT = v.variant('ranking', [
  v.object({
    ...BOARD,
    ...ENTRY.entries,
    ranking: v.picklist(RANKINGS),
    /** The place of the entry's name in its table, from 1. */
    place: v.pipe(COUNT, v.minValue(1)),
    /** The name's best entry, which holds that place. */
    leader: ENTRY,
  }),
  v.object({...BOARD, ...ENTRY.entries, ranking: v.literal('unranked')}),
]);
export const API_ERROR = v.object({error: v.string(), message: v.string()});

export type Entry = v.InferOutput<typeof ENTRY>;
export type Ranking = (typeof RANKINGS)[number];
export type Table = v.InferOutput<typeof TABLE>;
export type Receipt = v.InferOutput<typeof RECEIPT>;

export const TABLE_LENGTH = 10;
/** The places in one answer of `api/places`: a whole school's. */
export const PAGE_LENGTH = 500;
export const MAX_FOUND_NAMES = 10;
export const MAX_FOUND_PLACES = 200;
/** A request's body: over ten hours of fast play. */
export const MAX_SUBMISSION_BYTES = 2 * 1024 * 1024;

/** Milliseconds between the events that tell a watcher that the server lives. */
export const HEARTBEAT = 10_000;

/** Where the server can be reached. */
export interface ServerAddresses {
  /** Those that other computers can use, the likeliest first; maybe none. */
  readonly hosts: readonly string[];
  readonly httpPort: number;
  /** The port for protocol 0.3. */
  readonly gamePort: number;
}

export const ADDRESSES_PATH = 'api/addresses';

/** `host:port`, as a URL has it. */
export function authority(host: string, port: number): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Whether a name or an address leads each computer to itself. */
export function isLocalHost(host: string): boolean {
  return /^((.+\.)?localhost|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|::1?)$/.test(
    host,
  );
}

/** The host of a URL, without the brackets of an IPv6 address. */
export function hostOf({hostname}: {readonly hostname: string}): string {
  return hostname.replace(/^\[|\]$/g, '');
}

export interface Scores {
  /** The people's. */
  readonly tables: readonly Table[];
  readonly programTables: readonly Table[];
  /** What protocol clients say that they scored. */
  readonly unverified: readonly Entry[];
  readonly unverifiedLeaders: readonly Entry[];
}

/** Names one table. The unverified one has no mode. */
export interface TableName {
  readonly ranking: Ranking | 'unverified';
  readonly mode: string | null;
  readonly variant: string;
}

export interface TableSize extends TableName {
  readonly metric: Table['metric'];
  readonly names: number;
  /** It changes when a name joins the table, or betters its score. */
  readonly newest: number;
}

/** A name's best entry in a table. Places count from 1. */
export interface Place extends Entry {
  readonly place: number;
}

/** A page of a whole table. */
export interface Places {
  readonly places: readonly Place[];
  /** How many the whole table has. */
  readonly names: number;
}

export interface Standing extends Place, TableName {
  readonly metric: Table['metric'];
}

/** A protocol game in progress. */
export interface LiveGame {
  readonly id: number;
  readonly nickname: string;
  /** Survived so far, which is the protocol's score. */
  readonly steps: number;
  /** `field[row][column]`, border included; empty if too large to show. */
  readonly field: ReadonlyArray<readonly Cell[]>;
}

export interface LiveGameList {
  /** How many are in progress; `games` holds only the newest few. */
  readonly count: number;
  readonly games: readonly LiveGame[];
}

/** Where a visitor asks for a place in a room. */
export const ROOMS_PATH = 'api/rooms';
/** The one type of Colyseus message, which carries all of ours. */
export const ROOM_MESSAGE = 0;

/** A quick match in progress. */
export interface LiveMatch {
  readonly code: string;
  readonly mode: string;
  readonly names: readonly string[];
  /** The page to watch it on, relative to the server's own. */
  readonly link: string;
}
