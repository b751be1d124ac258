/** @fileoverview Where the bots of `brickgame [term] MODE --bot` sit. */

import type {Mode} from '../games/core/mode.ts';
import type {Options} from '../games/core/options.ts';
import {isForSeveral, MAX_SEATS, peopleIn} from '../games/core/seats.ts';
import {resolveOptions} from '../games/core/setup.ts';
import type {BotGame} from '../node/desktop_launch.ts';
import {type BotFlags, settleBots} from './bot_flags.ts';
import {UsageError} from './errors.ts';
import type {GameRequest} from './game_request.ts';
import {seatBots} from './simulate_bots.ts';

/** Unlike `simulate`, it leaves a seat that no bot takes to a person. */
function seat(mode: Mode, given: Options, count: number): Options {
  if (isForSeveral(mode) && count <= MAX_SEATS) {
    const players = Math.max(count, 2);
    const options = resolveOptions(mode, {players, ...given});
    if (peopleIn(mode.seats(options)).length >= count) return options;
  }
  return seatBots(mode, given, count);
}

export function botGameOf(
  {mode, options}: GameRequest,
  flags: BotFlags & {readonly room?: string},
): BotGame | undefined {
  const {bot, deadline, think, pace, room} = flags;
  if ((bot ?? deadline ?? think ?? pace) === undefined) return undefined;
  if (room !== undefined) {
    throw new UsageError(
      `a bot joins a room with: brickgame simulate ${mode?.id ?? 'MODE'} --online URL --room ${room} --bot SPEC`,
    );
  }
  if (!mode) {
    throw new UsageError(
      'name the mode that the bot plays, as in: brickgame snake --bot bot.py',
    );
  }
  const specs = settleBots(mode, flags);
  const seated = seat(mode, options, specs.length);
  return {specs, mode: mode.id, options: seated, deadline, think, pace};
}
