/** @fileoverview Plays the games of `brickgame simulate`, and reports them. */

import {setImmediate} from 'node:timers/promises';

import type {Bot} from '../games/bots/bot.ts';
import type {Bounds} from '../games/bots/bounds.ts';
import {playBots} from '../games/bots/play.ts';
import {freshSeed, MAX_SEED} from '../games/core/random.ts';
import type {Outcome, Replay} from '../games/core/replay.ts';
import {formatReplay} from '../games/core/replay_writer.ts';
import {isForSeveral} from '../games/core/seats.ts';
import type {Choice, Setup} from '../games/core/setup.ts';
import {parseReplay} from '../games/replay_file.ts';
import type {Reports} from '../node/bots/reports.ts';
import type {BotSpec} from '../node/bots/spec.ts';
import {formatTime} from '../online/text/format.ts';
import {type BotFlags, reportsBeside} from './bot_flags.ts';
import {EXIT_FAILED} from './errors.ts';
import {STREAM, writeOutput} from './files.ts';
import {
  describeOutcome,
  describeWins,
  summarise,
  winnerOf,
} from './outcome_text.ts';
import {ProgressBar} from './progress_bar.ts';

export interface GameFlags extends Bounds, BotFlags {
  readonly seed?: number;
  readonly games: number;
  readonly record?: string;
  readonly json?: boolean;
  readonly server?: string;
}

/** What a game with bots adds to its line. */
interface Extras {
  readonly words: string;
  readonly fields: object;
}

export async function record(path: string, replay: Replay): Promise<void> {
  const text = formatReplay({...replay, program: true});
  // A game beyond a replay's limits is refused now, not when it is opened.
  parseReplay(text);
  await writeOutput(path, text);
}

function resultsStream({record}: GameFlags): NodeJS.WriteStream {
  return record === STREAM ? process.stderr : process.stdout;
}

export function report(
  {mode, seed, options: {day}}: Setup,
  outcome: Outcome,
  flags: GameFlags,
  extras?: Extras,
): void {
  const line = flags.json
    ? JSON.stringify({seed, day, ...outcome, ...extras?.fields})
    : `${day ?? `Seed ${seed}`}: ${describeOutcome(mode, outcome)}${extras?.words ?? ''}`;
  resultsStream(flags).write(`${line}\n`);
}

async function openBots(
  specs: readonly BotSpec[],
  flags: GameFlags,
  reports: Reports,
): Promise<Bot[]> {
  if (specs.length === 0) return [];
  const {openBot} = await import('../node/bots/open.ts');
  return specs.map(spec => openBot(spec, reports.heard(spec.name, flags)));
}

/** With a server, it sends the game to learn its place. */
async function extrasOf(
  replay: Replay,
  errors: readonly object[],
  server?: string,
): Promise<Extras | undefined> {
  const {mode, names, standings} = replay;
  if (!names) return undefined;
  const broken = errors.length > 0 && {errors};
  if (isForSeveral(mode)) {
    const words = `. Won by ${winnerOf(replay)}.`;
    return {words, fields: {names, ...standings, ...broken}};
  }
  if (server === undefined) return {words: '', fields: {names, ...broken}};
  const {submit} = await import('./simulate_server.ts');
  const {text, place} = await submit(server, replay);
  return {words: `. ${text}`, fields: {names, ...broken, place}};
}

/** With no bots the autopilot plays. The game in which a bot breaks is the last. */
export async function playGames(
  choice: Choice,
  specs: readonly BotSpec[],
  flags: GameFlags,
): Promise<void> {
  const {seed: firstSeed = freshSeed(), games, json, server} = flags;
  const bar = new ProgressBar();
  const reports = reportsBeside(bar);
  const bots = await openBots(specs, flags, reports);
  const outcomes: Outcome[] = [];
  const winners: string[] = [];

  function onProgress(share: number, time: number): void {
    const done = outcomes.length;
    bar.show(
      (done + share) / games,
      () =>
        `${done}/${games}  ${formatTime(time)} played, ${Math.floor(share * 100)}% of the bound`,
    );
  }

  try {
    while (outcomes.length < games) {
      const seed = (firstSeed + outcomes.length) % (MAX_SEED + 1);
      const setup = {...choice, seed};
      const {replay, errors} = await playBots(setup, bots, {
        ...flags,
        onProgress,
      });
      bar.clear();
      outcomes.push(replay.claim);
      if (replay.names && isForSeveral(setup.mode))
        winners.push(winnerOf(replay));
      const broken = [];
      for (const [index, error] of errors.entries()) {
        if (!error) continue;
        reports.fault(bots[index].name, error);
        broken.push({name: bots[index].name, message: error.message});
        process.exitCode = EXIT_FAILED;
      }
      // A server that fails must not cost the recording.
      try {
        report(
          setup,
          replay.claim,
          flags,
          await extrasOf(replay, broken, server),
        );
      } finally {
        if (flags.record !== undefined) await record(flags.record, replay);
      }
      if (broken.length > 0) break;
      // Lets a pipe drain, and a closed one be noticed.
      await setImmediate();
    }
  } finally {
    await Promise.all(bots.map(bot => bot.close()));
  }
  const wins = winners.length > 0 ? ` ${describeWins(winners)}` : '';
  (json ? process.stderr : resultsStream(flags)).write(
    `${summarise(choice.mode, outcomes)}${wins}\n`,
  );
}
