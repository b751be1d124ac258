/** @fileoverview The flags of every command that lets bots play. */

import type {Command} from 'commander';

import {MAX_PACE} from '../games/bots/seat.ts';
import type {Mode} from '../games/core/mode.ts';
import {
  BATTLESNAKE_DEADLINE,
  type BotOptions,
  PROGRAM_DEADLINE,
} from '../node/bots/options.ts';
import {Reports} from '../node/bots/reports.ts';
import {
  type BotSpec,
  checkFit,
  parseSpec,
  withDistinctNames,
} from '../node/bots/spec.ts';
import {UsageError} from './errors.ts';
import type {ProgressBar} from './progress_bar.ts';
import {forFlag, invalidValue, wholeNumber} from './values.ts';

const MIN_PACE = 0.1;
/** An hour, for a bot that stands at a breakpoint. */
const MAX_DEADLINE = 3_600_000;

export interface BotFlags extends Pick<BotOptions, 'deadline' | 'think'> {
  readonly bot?: readonly BotSpec[];
  readonly pace?: number;
}

function asUsage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

export function readSpec(text: string): BotSpec {
  return asUsage(() => parseSpec(text, process.cwd()));
}

function readPace(text: string, name: string): number {
  const pace = Number(text);
  if (pace >= MIN_PACE && pace <= MAX_PACE) return pace;
  throw invalidValue(name, text, `a number from ${MIN_PACE} to ${MAX_PACE}`);
}

/** All but `--bot`, for a command that takes its specs in another way. */
export function addTimingFlags(command: Command): Command {
  return command
    .option(
      '--deadline <MS>',
      `a bot's time for each answer (default: ${PROGRAM_DEADLINE}, or ${BATTLESNAKE_DEADLINE} for a Battlesnake)`,
      forFlag('--deadline', wholeNumber(1, MAX_DEADLINE)),
    )
    .option(
      '--pace <N>',
      "a bot's moves in a second of game time (default: 2 pieces in Tetris, 10 buttons in the handheld's games)",
      forFlag('--pace', readPace),
    )
    .option(
      '--think <MS>',
      'let a tbp: bot search this long before it is asked (default: 0)',
      forFlag('--think', wholeNumber(0, MAX_DEADLINE)),
    );
}

export function addBotFlags(command: Command): Command {
  command.option(
    '--bot <SPEC>',
    'give a seat to a bot: [NAME=]COMMAND, tbp:COMMAND, or the http:// address of a Battlesnake; repeat it for more seats',
    (text, earlier: BotSpec[] = []) => [...earlier, readSpec(text)],
  );
  return addTimingFlags(command);
}

/** The bots that were asked for, each fit for the mode, and with its own name. */
export function settleBots(mode: Mode, flags: BotFlags): BotSpec[] {
  const specs = withDistinctNames(flags.bot ?? []);
  for (const spec of specs) asUsage(() => checkFit(spec, mode));
  for (const flag of ['deadline', 'pace', 'think'] as const) {
    if (specs.length === 0 && flags[flag] !== undefined) {
      throw new UsageError(`--${flag} is for a bot; add --bot SPEC`);
    }
  }
  return specs;
}

/** `bar` is cleared before each line. */
export function reportsBeside(bar?: ProgressBar): Reports {
  return new Reports(line => {
    bar?.clear();
    process.stderr.write(`${line}\n`);
  });
}
