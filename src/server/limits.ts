import {ROOM_LIMITS} from '../online/rooms/limits.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const MEBIBYTE = 1024 * 1024;

/** One address may be a whole school. Yet its share leaves most for the others. */
const PUPILS = 300;

/** What one server puts up with, as docs/engineering/server.md states. Times are in ms. */
export const LIMITS = {
  /** To each of the two ports. */
  connections: 10_000,
  /** A browser opens six, and one more for a room, which may outlive its use. */
  connectionsPerAddress: 10 * PUPILS,

  /** Of one connection. Beyond it the replies come later; none is lost. */
  messagesPerSecond: 5000,
  /** Silence after which an unfinished message is taken as it stands. */
  messageTime: SECOND,
  timeToBegin: 30 * SECOND,
  /** The protocol cannot say "paused", so silence in a game may be long. */
  pauseTime: 24 * HOUR,
  /** A player may look at the result for a while, and then send another END. */
  timeAfterEnd: 10 * MINUTE,

  watchers: 2000,
  watchersPerAddress: 2 * PUPILS,
  /** To the API, from one address. */
  requestsPerMinute: 20 * PUPILS,
  submissionsPerMinute: 10 * PUPILS,
  /** From one address: secrets that hold no name, be they claims or guesses. */
  newSecretsPerMinute: 2 * PUPILS,
  wrongCardsPerMinute: 20,
  /** Of one member of a room. Only those beyond it count as requests. */
  returnsPerMinute: 20,
  requestTime: 30 * SECOND,

  /** How long one replay may keep those behind it waiting. */
  turnTime: SECOND / 4,
  replayTime: 20 * SECOND,
  /** Of one address. */
  waitingReplays: 10 * PUPILS,
  /** Of those on their way in, and again of those that wait to be checked. */
  replayBytes: 128 * MEBIBYTE,
  replayBytesPerAddress: 32 * MEBIBYTE,
  costlyReplays: 3,
  costlyReplaysPerAddress: 2,

  /** How long a score waits while another program locks the database. */
  lockTime: 5 * SECOND,

  ...ROOM_LIMITS,
  /** Of one process. */
  rooms: 2000,
  roomsPerAddress: 2 * PUPILS,
  roomMessageBytes: 4096,
  /** What may wait for a member who does not read. */
  unsentBytes: 16 * MEBIBYTE,
  /** How long a server that is stopping lets matches finish. */
  shutdownTime: MINUTE,
  /** How long a room waits for the database's answer: less than a proxy would. */
  nameTime: 1.5 * SECOND,
  /** How long a process tries to deliver a match to the database's. */
  deliveryTime: 10 * MINUTE,

  /** Of each thread that checks replays or writes scores. */
  heapMegabytes: 512,
};

export type Limits = Readonly<typeof LIMITS>;
