/** @fileoverview `brickgame simulate MODE --online URL`. */

import {secretFor} from '../controller/players/secrets.ts';
import {type Outcome, outcomeOf, type Replay} from '../games/core/replay.ts';
import {isForSeveral} from '../games/core/seats.ts';
import type {Choice} from '../games/core/setup.ts';
import {MODES_FOR_SEVERAL} from '../games/modes.ts';
import {SYSTEM_CLOCK} from '../online/clock.ts';
import type {ClientMatch} from '../online/match/client_match.ts';
import {handlingOf} from '../online/rooms/choices.ts';
import {enterRoom} from '../online/rooms/colyseus_socket.ts';
import type {DisconnectReason, JoinError} from '../online/rooms/contract.ts';
import type {RoomClient} from '../online/rooms/room_client.ts';
import {formatChange} from '../online/text/format.ts';
import {settleBots} from './bot_flags.ts';
import {UsageError, warn} from './errors.ts';
import {
  AUTOPILOT,
  botEntrant,
  type Entrant,
  type Player,
  tryOut,
} from './simulate_entrants.ts';
import {type GameFlags, record, report} from './simulate_games.ts';
import {readStore} from './stored_scores.ts';

/** Milliseconds for which a result waits for its rating. */
const TIME_TO_RATE = 5000;

const TROUBLES: Readonly<Record<JoinError | DisconnectReason, string>> = {
  full: 'the room is full, or its match has begun',
  wrongCode: 'no room has that code; check --room',
  nameTaken: "a bot's name is another player's; give it one with --bot NAME=…",
  unreachable: 'the server does not answer; check --online, and that it runs',
  stopped: 'no server runs at that address; check --online, or start it',
  offline: 'this computer has no network; connect it, and try again',
  gone: 'the server no longer has the room',
  moved: 'another program has taken this seat',
  version: "the server's version does not fit this one; update the older",
  busy: 'the server is busy; try again later',
  shuttingDown: 'the server is shutting down',
  late: 'the connection was down for too long, and the seat was given up',
  closed: 'the room has closed',
  expelled: "this program broke the server's limits",
};

interface OnlineFlags extends GameFlags {
  readonly online: string;
  /** Without it, a quick match. */
  readonly room?: string;
}

function checkPlayable(choice: Choice): void {
  if (!isForSeveral(choice.mode)) {
    const modes = MODES_FOR_SEVERAL.map(({id}) => id).join(', ');
    throw new UsageError(`--online is for ${modes}`);
  }
  const handling = handlingOf(choice);
  const other = Object.keys(choice.options).find(name => !(name in handling));
  if (other) {
    throw new UsageError(`with --online the room sets ${other}; leave it out`);
  }
}

async function enter(
  name: string,
  {mode, options}: Choice,
  {online, room: code}: Pick<OnlineFlags, 'online' | 'room'>,
): Promise<RoomClient> {
  const secret = name
    ? await readStore(store => secretFor({store}, online, name))
    : undefined;
  const who = {name, secret, program: true};
  const room = await enterRoom(
    SYSTEM_CLOCK,
    online,
    code === undefined
      ? {type: 'quick', ...who, mode: mode.id, handling: options}
      : {type: 'join', ...who, code, as: 'player'},
  );
  if (room === 'nameTaken' && name === AUTOPILOT.name) {
    warn(`another computer holds the name ${name}, so this match is not rated`);
    return enter('', {mode, options}, {online, room: code});
  }
  if (typeof room === 'string') throw new Error(TROUBLES[room]);
  warn(
    `${name || AUTOPILOT.name} is in room ${room.state.code}; the match begins when all are ready, and its result shows here when it ends`,
  );
  return room;
}

/**
 * Stays ready until a match begins, and resolves once its result is sealed, or
 * to nothing if the player gives up.
 */
function play(
  room: RoomClient,
  {mode, options}: Choice,
  player: Player,
): Promise<ClientMatch | void> {
  let stop: (() => void) | undefined;
  return new Promise<ClientMatch | void>((resolve, reject) => {
    function follow(): void {
      const {link, match, state} = room;
      if (match?.prediction.isOver) {
        const isDue =
          link.state !== 'lost' && (match.rating ?? 'pending') === 'pending';
        if (isDue) setTimeout(resolve, TIME_TO_RATE, match).unref();
        else resolve(match);
      } else if (link.state === 'lost') reject(new Error(TROUBLES[link.why]));
      else if (link.state === 'reconnecting') return;
      else if (match) stop ??= player(match, resolve);
      else if (state.choice.mode !== mode) {
        reject(
          new Error(`the room plays ${state.choice.mode.id}, not ${mode.id}`),
        );
      } else if (!room.isReady) room.ready(options);
    }
    room.listen(follow);
    follow();
  }).finally(() => {
    stop?.();
    room.leave();
  });
}

/** Prints how it went for the entrant's own seat, and returns the whole match. */
function reportSeat(
  match: ClientMatch,
  {name, bot}: Entrant,
  flags: GameFlags,
): Replay {
  const scene = match.look();
  const seat = match.seat ?? 0;
  const status = scene.result?.winner === seat ? 'won' : 'lost';
  const own: Outcome = {status, ...scene.players[seat]};
  const rating = typeof match.rating === 'object' ? match.rating : undefined;
  const notes =
    (bot ? ` Played by ${name}.` : '') +
    (rating ? ` Rating ${formatChange(rating.before, rating.after)}.` : '');
  const recording = match.recording();
  report(recording, own, flags, {
    words: notes && `.${notes}`,
    fields: {name: bot && name, rating},
  });
  return {
    ...recording,
    assisted: !bot,
    claim: outcomeOf(scene),
    names: match.names.map(name => name ?? ''),
  };
}

/**
 * `choice` has only the options that were given. Each bot has a connection of its
 * own, and a result unless it breaks. With no bot, the autopilot plays.
 */
export async function playOnline(
  choice: Choice,
  flags: OnlineFlags,
): Promise<void> {
  checkPlayable(choice);
  const specs = settleBots(choice.mode, flags);
  const entrants =
    specs.length > 0 ? specs.map(spec => botEntrant(spec, flags)) : [AUTOPILOT];
  const rooms: RoomClient[] = [];
  try {
    for (const {bot} of entrants) if (bot) await tryOut(bot, choice);
    for (const {name} of entrants) rooms.push(await enter(name, choice, flags));
    const matches = entrants.map(({player}, index) =>
      play(rooms[index], choice, player),
    );
    // One seat's trouble must not cut another's match short.
    await Promise.allSettled(matches);
    const [replay] = (await Promise.all(matches)).flatMap((match, index) =>
      match ? [reportSeat(match, entrants[index], flags)] : [],
    );
    if (replay && flags.record !== undefined)
      await record(flags.record, replay);
  } finally {
    for (const room of rooms) room.leave();
    await Promise.all(entrants.map(({bot}) => bot?.close()));
  }
}
