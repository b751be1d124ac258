/** @fileoverview `brickgame simulate MODE --online URL`. */

import {type Outcome, outcomeOf, type Replay} from '../games/core/replay.ts';
import {isForSeveral} from '../games/core/seats.ts';
import type {Choice} from '../games/core/setup.ts';
import {MODES_FOR_SEVERAL} from '../games/modes.ts';
import {SYSTEM_CLOCK} from '../online/clock.ts';
import {autoplay} from '../online/match/autopilot.ts';
import type {ClientMatch} from '../online/match/client_match.ts';
import {handlingOf} from '../online/rooms/choices.ts';
import {enterRoom} from '../online/rooms/colyseus_socket.ts';
import type {DisconnectReason, JoinError} from '../online/rooms/contract.ts';
import type {RoomClient} from '../online/rooms/room_client.ts';
import {UsageError, warn} from './errors.ts';

const NAME = 'Autopilot';

const TROUBLES: Readonly<Record<JoinError | DisconnectReason, string>> = {
  full: 'the room is full, or its match has begun',
  wrongCode: 'no room has that code; check --room',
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

export interface OnlineResult {
  readonly replay: Replay;
  /** How it went for the autopilot's seat. */
  readonly own: Outcome;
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

/** Stays ready until a match begins, and resolves once its result is sealed. */
function play(room: RoomClient, {mode, options}: Choice): Promise<ClientMatch> {
  let stop: (() => void) | undefined;
  return new Promise<ClientMatch>((resolve, reject) => {
    function follow(): void {
      const {link, match, state} = room;
      if (match?.prediction.isOver) resolve(match);
      else if (link.state === 'lost') reject(new Error(TROUBLES[link.why]));
      else if (link.state === 'reconnecting') return;
      else if (match) stop ??= autoplay(match, SYSTEM_CLOCK);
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

/** `choice` has only the options that were given. With no code, a quick match. */
export async function playOnline(
  choice: Choice,
  server: string,
  code?: string,
): Promise<OnlineResult> {
  checkPlayable(choice);
  const room = await enterRoom(
    SYSTEM_CLOCK,
    server,
    code === undefined
      ? {
          type: 'quick',
          name: NAME,
          mode: choice.mode.id,
          handling: choice.options,
        }
      : {type: 'join', name: NAME, code, as: 'player'},
  );
  if (typeof room === 'string') throw new Error(TROUBLES[room]);
  warn(`in room ${room.state.code}; the match begins when all are ready`);
  const match = await play(room, choice);
  const scene = match.look();
  const seat = match.seat ?? 0;
  const status = scene.result?.winner === seat ? 'won' : 'lost';
  return {
    replay: {
      ...match.recording(),
      assisted: true,
      claim: outcomeOf(scene),
      names: match.names.map(name => name ?? ''),
    },
    own: {status, ...scene.players[seat]},
  };
}
