/** @fileoverview What `brickgame tournament` does, from its flags to its output. */

import {constants} from 'node:os';
import {pathToFileURL} from 'node:url';

import {isDaily, isMatch} from '../../games/core/record.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {BotSpec} from '../../node/bots/spec.ts';
import {printable} from '../../node/printable.ts';
import {type BotFlags, settleBots} from '../bot_flags.ts';
import {UsageError} from '../errors.ts';
import type {FormatFlags} from '../score_formats.ts';
import {chooseFolder, type Wanted} from './choose_folder.ts';
import {DEFAULT_GAMES} from './cup.ts';
import {fingerprintOf, readEntrants} from './entrants.ts';
import {formatStandings} from './formats.ts';
import {Tournament} from './tournament.ts';

/** A shell adds the number of the signal that ended a program to this. */
const EXIT_BY_SIGNAL = 128;

export interface TournamentFlags extends BotFlags, FormatFlags {
  readonly games?: number;
  readonly seed?: number;
  readonly out?: string;
  readonly maxPieces: number;
  readonly maxMinutes: number;
}

function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

function checkMatch({mode, options}: Choice, specs: readonly BotSpec[]): void {
  if (mode.seats(options).join() !== 'human,human') {
    throw new UsageError(
      "a cup's matches are between two bots; leave out --players and --opponent",
    );
  }
  if (specs.length < 2) {
    throw new UsageError(
      `a cup of ${mode.id} needs two bots or more, and has only ${specs[0].name}; name more, or a folder of them`,
    );
  }
}

function termsOf(
  {mode, options}: Choice,
  specs: readonly BotSpec[],
  flags: TournamentFlags,
): Wanted {
  const {seed, maxPieces, maxMinutes, deadline, pace, think} = flags;
  return {
    mode: mode.id,
    rules: mode.rules,
    options,
    ranking: isMatch(mode) ? 'matches' : mode.metric,
    seed,
    games:
      flags.games ??
      (isDaily(mode) ? 1 : DEFAULT_GAMES[isMatch(mode) ? 'matches' : 'alone']),
    maxPieces,
    maxMinutes,
    deadline,
    pace,
    think,
    entrants: specs.map(spec => ({
      name: spec.name,
      fingerprint: fingerprintOf(spec),
    })),
  };
}

export async function holdTournament(
  choice: Choice,
  texts: readonly string[],
  flags: TournamentFlags,
): Promise<void> {
  const specs = settleBots(choice.mode, {...flags, bot: readEntrants(texts)});
  if (isMatch(choice.mode)) checkMatch(choice, specs);
  const {folder, cup} = chooseFolder(termsOf(choice, specs, flags), flags.out);
  const tournament = new Tournament(cup, specs, folder);
  // Each result is on the disk already, and no bot outlives this process.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      const {played, total} = tournament.publish();
      if (process.stderr.isTTY) say('');
      say(
        `Stopped after ${played} of ${total} games. The same command continues.`,
      );
      process.exit(EXIT_BY_SIGNAL + constants.signals[signal]);
    });
  }
  const {played, total} = tournament.publish();
  const bots = `${specs.length} ${specs.length === 1 ? 'bot' : 'bots'}`;
  say(
    `A cup of ${cup.mode} for ${bots}, on seed ${cup.seed}, in ${folder.path}`,
  );
  say(`For the projector, open ${pathToFileURL(folder.page)}`);
  if (played === total) {
    say(
      'It has been played already. For a new one, name a new folder with --out.',
    );
  } else if (played > 0) say(`Continuing after ${played} of ${total} games.`);
  await tournament.play();
  process.stdout.write(formatStandings(tournament.publish(), flags));
}
