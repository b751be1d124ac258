/** @fileoverview `brickgame simulate MODE`. */

import {type Command, Option} from 'commander';

import {DEFAULT_MAX_MINUTES, DEFAULT_MAX_PIECES} from '../games/bots/bounds.ts';
import type {Mode} from '../games/core/mode.ts';
import type {Options} from '../games/core/options.ts';
import {resolveOptions} from '../games/core/setup.ts';
import {addBotFlags, settleBots} from './bot_flags.ts';
import {UsageError} from './errors.ts';
import {addGameFlags, settle} from './game_request.ts';
import {readMode} from './names.ts';
import {seatBots} from './simulate_bots.ts';
import {type GameFlags, playGames} from './simulate_games.ts';
import {forFlag, readSeed, readServer, wholeNumber} from './values.ts';

const readCount = wholeNumber(1, 1_000_000);

interface SimulateFlags extends GameFlags {
  readonly online?: string;
  readonly room?: string;
}

async function simulate(
  mode: Mode,
  given: Options,
  flags: SimulateFlags,
): Promise<void> {
  if (flags.room !== undefined) {
    throw new UsageError('--room needs a server; add --online URL');
  }
  const specs = settleBots(mode, flags);
  const options =
    specs.length > 0
      ? seatBots(mode, given, specs.length)
      : resolveOptions(mode, given);
  if (flags.server !== undefined) {
    if (specs.length === 0) {
      throw new UsageError("--server ranks a bot's games; add --bot SPEC");
    }
    const {checkServer} = await import('./simulate_server.ts');
    await checkServer(flags.server, {mode, options});
  }
  await playGames({mode, options}, specs, flags);
}

export function addSimulateCommand(program: Command): void {
  const command = program
    .command('simulate')
    .summary('let the autopilot or your bots play, headless')
    .description(
      'Let the autopilot or your bots play, headless. A game stops unfinished at ' +
        '--max-pieces or --max-minutes, whichever comes first.',
    )
    .argument('<mode>', 'the mode to play')
    .option(
      '--seed <N>',
      'the first seed; then N+1, and so on (default: random)',
      forFlag('--seed', readSeed),
    )
    .option('--games <N>', 'how many games', forFlag('--games', readCount), 1)
    .option(
      '--max-pieces <N>',
      'stop a game after this many pieces',
      forFlag('--max-pieces', readCount),
      DEFAULT_MAX_PIECES,
    )
    .option(
      '--max-minutes <N>',
      `stop a game after this much game time (default: ${DEFAULT_MAX_MINUTES}, or that for each ${DEFAULT_MAX_PIECES} of --max-pieces)`,
      forFlag('--max-minutes', readCount),
    )
    .option(
      '--record <FILE>',
      'write the game as a replay; - for standard output',
    )
    .option('--json', 'print one line a game: {seed, status, score, stats}')
    .option(
      '--server <URL>',
      "send a bot's finished games to this server's tables for programs",
      forFlag('--server', readServer),
    )
    .addOption(
      new Option(
        '--online <URL>',
        'play one match on a server, in real time, against whoever comes',
      )
        .argParser(forFlag('--online', readServer))
        .conflicts(['seed', 'games', 'maxPieces', 'maxMinutes', 'server']),
    )
    .option('--room <CODE>', 'with --online, join this room');
  addBotFlags(command);
  const mentions = addGameFlags(command);
  command.action(async (name: string, flags: SimulateFlags) => {
    const mode = readMode(name);
    if (flags.record !== undefined && flags.games > 1) {
      throw new UsageError(
        '--record holds one game; leave out --games, and pick the game with --seed',
      );
    }
    const {options} = await settle(mode, mentions, flags);
    const {online} = flags;
    if (online === undefined) return simulate(mode, options, flags);
    const {playOnline} = await import('./simulate_online.ts');
    await playOnline({mode, options}, {...flags, online});
  });
}
