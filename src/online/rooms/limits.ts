const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** How a room runs, and what it puts up with, as docs/engineering/online.md states. In ms. */
export const ROOM_LIMITS = {
  countdown: 3 * SECOND,
  /** How late an input may reach the server, and still keep its time. */
  window: 250,
  /** After so long without a message, a connection counts as dropped. */
  silence: 3 * SECOND,
  /** How long a match waits for one who has dropped, and a room for a watcher. */
  awayTime: 15 * SECOND,
  /** How long a dropped player's seat is kept. */
  seatTime: 10 * MINUTE,
  /** How long one who is ready for a quick match waits for a rival who is not. */
  answerTime: 15 * SECOND,
  /** How long a new room waits for its first player. */
  timeToArrive: 15 * SECOND,
  /** Of a room in which nobody comes, chooses or gets ready. */
  idleTime: 30 * MINUTE,
  matchTime: 60 * MINUTE,
  watchersPerRoom: 100,
  /** Of those, how many may come from one address. */
  roomWatchersPerAddress: 50,
  /** Of one member. Each input counts, and each other message. */
  actsPerSecond: 200,
  /** How many may come at once, as they do after a stall. */
  actsInBurst: 1000,
};

export type RoomLimits = Readonly<typeof ROOM_LIMITS>;

/** What is left of a limit, as a player is told it. */
export function wholeSeconds(milliseconds: number): number {
  return Math.max(0, Math.ceil(milliseconds / SECOND));
}
