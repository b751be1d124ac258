import {ROOM_LIMITS} from '../netplay/limits.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** What one server puts up with, as docs/server.md states. Times are in ms. */
export const LIMITS = {
  /** To each of the two ports. */
  connections: 2000,
  connectionsPerAddress: 1000,

  /** Of one connection. Beyond it the replies come later; none is lost. */
  messagesPerSecond: 5000,
  /** Silence after which an unfinished message is taken as it stands. */
  messageTime: SECOND,
  timeToBegin: 30 * SECOND,
  /** The protocol cannot say "paused", so silence in a game may be long. */
  pauseTime: 24 * HOUR,
  /** A player may look at the result for a while, and then send another END. */
  timeAfterEnd: 10 * MINUTE,

  watchers: 500,
  requestsPerMinute: 600,
  submissionsPerMinute: 120,
  requestTime: 30 * SECOND,

  /** How long one replay may keep those behind it waiting. */
  turnTime: SECOND / 4,
  replayTime: 20 * SECOND,
  waitingReplays: 64,
  costlyReplays: 3,

  /** How long a score waits while another program locks the database. */
  lockTime: 5 * SECOND,

  ...ROOM_LIMITS,
  /** Of one process. */
  rooms: 1000,
  roomMessageBytes: 4096,
  /** What may wait for a member who does not read. */
  unsentBytes: 16 * 1024 * 1024,
  /** How long a server that is stopping lets matches finish. */
  shutdownTime: MINUTE,

  /** Of each thread that checks replays or writes scores. */
  heapMegabytes: 512,
};

export type Limits = Readonly<typeof LIMITS>;
