/** @fileoverview `brickgame simulate MODE`. */

import {setImmediate} from 'node:timers/promises';

import type {Command} from 'commander';

import type {Mode} from '../games/core/mode.ts';
import type {Options} from '../games/core/options.ts';
import {freshSeed, MAX_SEED} from '../games/core/random.ts';
import {MAX_HOURS} from '../games/core/recording.ts';
import {type Outcome, outcomeOf, type Replay} from '../games/core/replay.ts';
import {parseReplay} from '../games/core/replay_file.ts';
import {formatReplay} from '../games/core/replay_writer.ts';
import {resolveOptions} from '../games/core/setup.ts';
import {findMode} from '../games/modes.ts';
import {writeReplay} from '../system/replay_files.ts';
import {autoplay, DEFAULT_MAX_PIECES} from './autoplay.ts';
import {UsageError} from './errors.ts';
import {addGameFlags, settle} from './game_request.ts';
import {readMode} from './names.ts';
import {describeOutcome, summarise} from './outcome_text.ts';
import {ProgressBar} from './progress_bar.ts';
import {forFlag, readSeed, wholeNumber} from './values.ts';

const readCount = wholeNumber(1, 1_000_000);

interface SimulateFlags {
  readonly seed?: number;
  readonly games: number;
  readonly maxPieces: number;
  readonly record?: string;
  readonly json?: boolean;
}

async function record(path: string, replay: Replay): Promise<void> {
  const text = formatReplay(replay);
  // A game beyond a replay's limits is refused now, not when it is opened.
  parseReplay(text, findMode);
  await writeReplay(path, text);
}

async function simulate(
  mode: Mode,
  options: Options,
  flags: SimulateFlags,
): Promise<void> {
  const {seed: firstSeed = freshSeed(), games, maxPieces, json} = flags;
  const bar = new ProgressBar(process.stderr, games);
  const outcomes: Outcome[] = [];
  for (let done = 0; done < games; done++) {
    const seed = (firstSeed + done) % (MAX_SEED + 1);
    const play = autoplay({mode, options, seed}, maxPieces, share =>
      bar.show(done + share),
    );
    const outcome = outcomeOf(play.view());
    outcomes.push(outcome);
    bar.clear();
    console.log(
      json
        ? JSON.stringify({seed, ...outcome})
        : `Seed ${seed}: ${describeOutcome(mode, outcome)}`,
    );
    if (flags.record !== undefined) {
      await record(flags.record, play.replay());
    }
    // Lets a pipe drain, and a closed one be noticed.
    await setImmediate();
  }
  (json ? process.stderr : process.stdout).write(
    `${summarise(mode, outcomes)}\n`,
  );
}

export function addSimulateCommand(program: Command): void {
  const command = program
    .command('simulate')
    .summary('let the autopilot play, headless')
    .description(
      'Let the autopilot play, headless. A game stops unfinished at ' +
        `--max-pieces or, if it has no pieces, after ${MAX_HOURS} hours of game time.`,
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
    .option('--record <FILE>', 'write the game as a replay, marked assisted')
    .option('--json', 'print one line a game: {seed, status, score, stats}');
  const mentions = addGameFlags(command);
  command.action(async (name: string, flags: SimulateFlags) => {
    const mode = readMode(name);
    if (flags.record !== undefined && flags.games > 1) {
      throw new UsageError(
        '--record holds one game; leave out --games, and pick the game with --seed',
      );
    }
    const {options} = await settle(mode, mentions);
    await simulate(mode, resolveOptions(mode, options), flags);
  });
}
