/** @fileoverview Where the bots of `brickgame simulate` sit. */

import type {Mode} from '../games/core/mode.ts';
import type {Options} from '../games/core/options.ts';
import {isForSeveral, MAX_SEATS, OPPONENTS} from '../games/core/seats.ts';
import {resolveOptions} from '../games/core/setup.ts';
import {UsageError} from './errors.ts';

/** `count` bots take the first seats, and the computer the others. */
export function seatBots(mode: Mode, given: Options, count: number): Options {
  const most = isForSeveral(mode) ? Number(given.players ?? MAX_SEATS) : 1;
  if (count > most) {
    const seats = most === 1 ? 'one seat' : `${most} seats`;
    const mend = given.players ? 'raise --players' : 'see brickgame tournament';
    throw new UsageError(
      `this game of ${mode.id} has ${seats}, and so no room for ${count} bots; ${mend}`,
    );
  }
  if (!isForSeveral(mode)) return resolveOptions(mode, given);
  const players = Number(given.players ?? Math.max(count, 2));
  const options = {...given, players} as Record<string, unknown>;
  OPPONENTS.slice(0, players - 1).forEach((name, index) => {
    const strength = given[name] ?? given.opponent ?? 'human';
    const isBot = index + 1 < count;
    if (!isBot) options[name] = strength === 'human' ? 'hard' : strength;
    else options[name] = 'human';
    const isForOthers = name === 'opponent' && players > count;
    if (isBot && (given[name] ?? 'human') !== 'human' && !isForOthers) {
      throw new UsageError(
        `--${name} is for a seat that a bot has taken; leave it out, or raise --players`,
      );
    }
  });
  return resolveOptions(mode, options);
}
