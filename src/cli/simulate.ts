/** @fileoverview `brickgame simulate MODE`. */

import {setImmediate} from 'node:timers/promises';

import {type Command, Option} from 'commander';

import {
  autoplay,
  type Bounds,
  DEFAULT_MAX_MINUTES,
  DEFAULT_MAX_PIECES,
} from '../games/bots/bounds.ts';
import type {Mode} from '../games/core/mode.ts';
import type {Options} from '../games/core/options.ts';
import {freshSeed, MAX_SEED} from '../games/core/random.ts';
import {type Outcome, outcomeOf, type Replay} from '../games/core/replay.ts';
import {formatReplay} from '../games/core/replay_writer.ts';
import {resolveOptions, type Setup} from '../games/core/setup.ts';
import {parseReplay} from '../games/replay_file.ts';
import {formatTime} from '../online/text/format.ts';
import {UsageError} from './errors.ts';
import {STREAM, writeOutput} from './files.ts';
import {addGameFlags, settle} from './game_request.ts';
import {readMode} from './names.ts';
import {describeOutcome, summarise} from './outcome_text.ts';
import {forFlag, readSeed, readServer, wholeNumber} from './values.ts';

const readCount = wholeNumber(1, 1_000_000);

const BAR_WIDTH = 24;
const REDRAW_INTERVAL = 100;

interface SimulateFlags extends Bounds {
  readonly seed?: number;
  readonly games: number;
  readonly record?: string;
  readonly json?: boolean;
  readonly online?: string;
  readonly room?: string;
}

/** One line on a terminal, drawn over itself. Elsewhere it writes nothing. */
class ProgressBar {
  private drawnAt = -Infinity;

  constructor(private readonly total: number) {}

  /** `share` and `time` are how far the game under way has come. */
  show(done: number, share: number, time: number): void {
    if (!process.stderr.isTTY) return;
    const now = performance.now();
    if (now - this.drawnAt < REDRAW_INTERVAL) return;
    this.drawnAt = now;
    const filled = Math.floor(((done + share) / this.total) * BAR_WIDTH);
    const bar = '#'.repeat(filled).padEnd(BAR_WIDTH, '-');
    const game = `${formatTime(time)} played, ${Math.floor(share * 100)}% of the bound`;
    process.stderr.write(`\r[${bar}] ${done}/${this.total}  ${game}`);
  }

  /** Makes way for a line of output; the next `show` draws at once. */
  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    this.drawnAt = -Infinity;
  }
}

async function record(path: string, replay: Replay): Promise<void> {
  const text = formatReplay({...replay, program: true});
  // A game beyond a replay's limits is refused now, not when it is opened.
  parseReplay(text);
  await writeOutput(path, text);
}

function resultsStream({record}: SimulateFlags): NodeJS.WriteStream {
  return record === STREAM ? process.stderr : process.stdout;
}

function report(
  {mode, seed}: Setup,
  outcome: Outcome,
  flags: SimulateFlags,
): void {
  const line = flags.json
    ? JSON.stringify({seed, ...outcome})
    : `Seed ${seed}: ${describeOutcome(mode, outcome)}`;
  resultsStream(flags).write(`${line}\n`);
}

async function simulate(
  mode: Mode,
  options: Options,
  flags: SimulateFlags,
): Promise<void> {
  const {seed: firstSeed = freshSeed(), games, json} = flags;
  const bar = new ProgressBar(games);
  const outcomes: Outcome[] = [];
  for (let done = 0; done < games; done++) {
    const seed = (firstSeed + done) % (MAX_SEED + 1);
    const setup = {mode, options, seed};
    const play = autoplay(setup, flags, (share, time) =>
      bar.show(done, share, time),
    );
    const outcome = outcomeOf(play.view());
    outcomes.push(outcome);
    bar.clear();
    report(setup, outcome, flags);
    if (flags.record !== undefined) await record(flags.record, play.replay());
    // Lets a pipe drain, and a closed one be noticed.
    await setImmediate();
  }
  (json ? process.stderr : resultsStream(flags)).write(
    `${summarise(mode, outcomes)}\n`,
  );
}

export function addSimulateCommand(program: Command): void {
  const command = program
    .command('simulate')
    .summary('let the autopilot play, headless')
    .description(
      'Let the autopilot play, headless. A game stops unfinished at ' +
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
      'write the game as a replay, marked assisted; - for standard output',
    )
    .option('--json', 'print one line a game: {seed, status, score, stats}')
    .addOption(
      new Option(
        '--online <URL>',
        'play one match on a server, in real time, against whoever comes',
      )
        .argParser(forFlag('--online', readServer))
        .conflicts(['seed', 'games', 'maxPieces', 'maxMinutes']),
    )
    .option('--room <CODE>', 'with --online, join this room');
  const mentions = addGameFlags(command);
  command.action(async (name: string, flags: SimulateFlags) => {
    const mode = readMode(name);
    if (flags.record !== undefined && flags.games > 1) {
      throw new UsageError(
        '--record holds one game; leave out --games, and pick the game with --seed',
      );
    }
    const {options} = await settle(mode, mentions);
    if (flags.online === undefined) {
      if (flags.room !== undefined) {
        throw new UsageError('--room needs a server; add --online URL');
      }
      return simulate(mode, resolveOptions(mode, options), flags);
    }
    const {playOnline} = await import('./simulate_online.ts');
    const {replay, own} = await playOnline(
      {mode, options},
      flags.online,
      flags.room,
    );
    report(replay, own, flags);
    if (flags.record !== undefined) await record(flags.record, replay);
  });
}
