/** @fileoverview What passes between a room and those in it. */

import * as v from 'valibot';

import type {Edge} from '../../games/core/actions.ts';
import type {Options} from '../../games/core/options.ts';
import type {NameTrouble, NameVerdict, RatingNews} from '../ratings.ts';
import type {DisconnectReason, Phase, JoinError, RoomSeat} from './contract.ts';

/** Raised with any change here that an older program would misread. */
export const PROTOCOL = 2;
/** So many inputs fit in one message, well within its limit in bytes. */
export const MOST_INPUTS = 64;
/** Each side speaks so many times within the limit on silence. */
export const BEATS_IN_SILENCE = 3;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const word = v.pipe(v.string(), v.maxLength(40));
const OPTIONS = v.record(
  word,
  v.union([v.number(), v.boolean(), word, v.pipe(v.array(word), v.readonly())]),
);

const CHOICE = v.object({mode: word, options: OPTIONS});

/** A guest's name is empty. The secret never reaches another member. */
const NAME = v.object({
  name: v.pipe(v.string(), v.maxLength(200)),
  secret: v.optional(word),
});
export type Name = v.InferOutput<typeof NAME>;
/** The seat is a bot's or the autopilot's, on the visitor's own word. */
const program = v.optional(v.boolean());

/** What a visitor asks of a server. */
export const ROOM_REQUEST = v.variant('type', [
  v.object({type: v.literal('make'), ...NAME.entries, choice: CHOICE}),
  v.object({
    type: v.literal('quick'),
    ...NAME.entries,
    program,
    mode: word,
    /** Whoever asks for a quick match is ready for it, with this handling. */
    handling: v.optional(OPTIONS),
  }),
  v.object({
    type: v.literal('join'),
    ...NAME.entries,
    program,
    code: word,
    as: v.picklist(['player', 'watcher']),
    /** That of a borrowed ticket. */
    key: v.optional(word),
  }),
  v.object({
    type: v.literal('return'),
    code: word,
    key: word,
    /** As in the last welcome. Without it, the place is taken over. */
    holder: v.optional(whole),
  }),
]);
export type RoomRequest = v.InferOutput<typeof ROOM_REQUEST>;
/** With no secret, and with a name only if the visitor may use it. */
export type CheckedRequest = RoomRequest & Partial<NameVerdict>;

/** A button's edge: its game time, its action, and what happened. */
const OWN_INPUT = v.strictTuple([
  whole,
  whole,
  v.picklist(['press', 'hold', 'release']),
]);
export type OwnInput = v.InferOutput<typeof OWN_INPUT>;

const INPUTS = v.object({
  type: v.literal('inputs'),
  match: word,
  /** How many the sender has made in this match before these. */
  from: whole,
  inputs: v.pipe(v.array(OWN_INPUT), v.maxLength(MOST_INPUTS)),
});

const CLIENT_MESSAGE = v.variant('type', [
  INPUTS,
  v.object({
    type: v.literal('ping'),
    sent: v.pipe(v.number(), v.finite()),
    delay: v.pipe(whole, v.maxValue(60_000)),
  }),
  v.object({type: v.literal('ready'), handling: OPTIONS}),
  v.object({type: v.literal('unready')}),
  v.object({type: v.literal('choose'), choice: CHOICE}),
  v.object({type: v.literal('rename'), ...NAME.entries}),
  /** A watcher asks for a seat that is free. */
  v.object({type: v.literal('sit')}),
  /** The maker frees the seat of one who is away. */
  v.object({type: v.literal('free'), seat: whole}),
  v.object({type: v.literal('leave')}),
]);
export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE>;

/** Takes anything at all, and gives nothing for what no game would send. */
export function readClientMessage(data: unknown): ClientMessage | undefined {
  // Most are inputs, and a variant's search for the kind makes much garbage.
  const isInputs = (data as ClientMessage | undefined)?.type === 'inputs';
  const result = v.safeParse(isInputs ? INPUTS : CLIENT_MESSAGE, data);
  return result.success ? result.output : undefined;
}

export interface NamedChoice {
  readonly mode: string;
  readonly options: Options;
}

export interface RoomMessage {
  readonly type: 'room';
  readonly code: string;
  readonly maker: number | null;
  readonly choice: NamedChoice;
  readonly seats: readonly RoomSeat[];
  readonly seat: number | null;
  readonly watchers: number;
  readonly phase: Phase;
  readonly secondsToAnswer?: number;
  readonly nameTrouble?: NameTrouble;
}

/** Sent as a match begins, and to whoever comes or comes back during it. */
export interface MatchMessage {
  readonly type: 'match';
  readonly id: string;
  readonly choice: NamedChoice;
  readonly seed: number;
  readonly names: ReadonlyArray<string | null>;
  readonly seat: number | null;
  /** The server's clock at game time 0. */
  readonly start: number;
  readonly log: LogMessage;
}

export type LogEntry = readonly [
  time: number,
  player: number,
  action: number,
  edge: Edge,
];

/** A stretch of the inputs that the server has taken, at their final times. */
export interface LogMessage {
  readonly type: 'log';
  /** How many it took before these. */
  readonly from: number;
  readonly entries: readonly LogEntry[];
  /** By seat, how many inputs it has dealt with. */
  readonly heard: readonly number[];
  /** No input will be added at or before this game time. */
  readonly sealed: number;
}

/** The first on each connection that is let in. Its limits are in ms. */
export interface WelcomeMessage {
  readonly type: 'welcome';
  readonly code: string;
  /** It takes the same place again, after a drop. */
  readonly key: string;
  /** How many times the place has been taken over, as a reload does. */
  readonly holder: number;
  readonly silence: number;
  readonly awayTime: number;
  readonly seatTime: number;
}

export type ServerMessage =
  | WelcomeMessage
  | {readonly type: 'refused'; readonly why: JoinError}
  | {readonly type: 'pong'; readonly sent: number; readonly now: number}
  | RoomMessage
  | MatchMessage
  | LogMessage
  | {readonly type: 'rated'; readonly id: string; readonly rating: RatingNews}
  | {readonly type: 'bye'; readonly why: DisconnectReason};
