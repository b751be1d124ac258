/** @fileoverview `brickgame tournament MODE SPEC...`. The rest loads when it runs. */

import {type Command, Option} from 'commander';

import {resolveOptions} from '../../games/core/setup.ts';
import {addTimingFlags} from '../bot_flags.ts';
import {addGameFlags, settle} from '../game_request.ts';
import {readMode} from '../names.ts';
import {forFlag, readSeed, wholeNumber} from '../values.ts';
import {DEFAULT_GAMES} from './cup.ts';
import type {TournamentFlags} from './hold.ts';

const MAX_GAMES = 1000;
/** Far more than a sound bot needs for a race, and yet an endless game ends. */
const DEFAULT_MAX_PIECES = 1000;
const DEFAULT_MAX_MINUTES = 30;

const readBound = wholeNumber(1, 1_000_000);

export function addTournamentCommand(program: Command): void {
  const command = program
    .command('tournament')
    .summary('hold a cup between bots')
    .description(
      'Hold a cup between bots, and write its replays and a page for the ' +
        'projector. If it is stopped, the same command continues it.',
    )
    .argument('<mode>', 'the mode to play')
    .argument(
      '<spec...>',
      "a bot, as --bot takes it in simulate, or a folder of pupils' bots",
    )
    .option(
      '--games <N>',
      `games for each seating of a pair (default: ${DEFAULT_GAMES.matches}), or for each bot in a mode for one (default: ${DEFAULT_GAMES.alone})`,
      forFlag('--games', wholeNumber(1, MAX_GAMES)),
    )
    .option(
      '--seed <N>',
      'the first seed; then N+1, and so on (default: random)',
      forFlag('--seed', readSeed),
    )
    .option('--out <FOLDER>', 'where the cup is kept (default: cup-MODE)')
    .option(
      '--max-pieces <N>',
      'stop a game after this many pieces',
      forFlag('--max-pieces', readBound),
      DEFAULT_MAX_PIECES,
    )
    .option(
      '--max-minutes <N>',
      'stop a game after this much game time, which is what an unfinished race counts as',
      forFlag('--max-minutes', readBound),
      DEFAULT_MAX_MINUTES,
    )
    .option('--json', 'print one line for each entrant, best first')
    .addOption(
      new Option('--csv', 'print the standings as CSV').conflicts('json'),
    );
  addTimingFlags(command);
  const mentions = addGameFlags(command);
  command.action(
    async (name: string, specs: string[], flags: TournamentFlags) => {
      const mode = readMode(name);
      const options = resolveOptions(
        mode,
        (await settle(mode, mentions, flags)).options,
      );
      const {holdTournament} = await import('./hold.ts');
      await holdTournament({mode, options}, specs, flags);
    },
  );
}
