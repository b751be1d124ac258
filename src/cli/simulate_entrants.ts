/** @fileoverview Who plays a seat for `brickgame simulate --online`. */

import type {Bot, BotError} from '../games/bots/bot.ts';
import {type Choice, resolveOptions} from '../games/core/setup.ts';
import {openBot} from '../node/bots/open.ts';
import type {BotSpec} from '../node/bots/spec.ts';
import {SYSTEM_CLOCK} from '../online/clock.ts';
import {autoplay} from '../online/match/autopilot.ts';
import {playAsBot} from '../online/match/bot_player.ts';
import type {ClientMatch} from '../online/match/client_match.ts';
import {type BotFlags, reportsBeside} from './bot_flags.ts';
import {EXIT_FAILED} from './errors.ts';

/** Plays a seat until it is told to stop. `giveUp` leaves the match. */
export type Player = (match: ClientMatch, giveUp: () => void) => () => void;

export interface Entrant {
  readonly name: string;
  readonly player: Player;
  readonly bot?: Bot;
}

export const AUTOPILOT: Entrant = {
  name: 'Autopilot',
  player: match => autoplay(match, SYSTEM_CLOCK),
};

export function botEntrant(spec: BotSpec, flags: BotFlags): Entrant {
  const reports = reportsBeside();
  const bot = openBot(spec, reports.heard(spec.name, flags));
  const player: Player = (match, giveUp) =>
    playAsBot(match, SYSTEM_CLOCK, bot, {
      pace: flags.pace,
      note: (name, message) => reports.note(name, message),
      fault(name, error) {
        reports.fault(name, error);
        process.exitCode = EXIT_FAILED;
        giveUp();
      },
    });
  return {name: spec.name, player, bot};
}

/** So that nobody is kept waiting for a bot that cannot even start. */
export async function tryOut(bot: Bot, {mode, options}: Choice): Promise<void> {
  const start = {mode, options: resolveOptions(mode, options), player: 0};
  await bot.start(start).catch(({message, output}: BotError) => {
    throw new Error(`${bot.name} ${message} ${output}`.trim());
  });
  await bot.end();
}
