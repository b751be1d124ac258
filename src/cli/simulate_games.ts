/** @fileoverview Plays the games of `brickgame simulate`, and reports them. */

import {setImmediate} from 'node:timers/promises';

import type {Bot} from '../games/bots/bot.ts';
import {autoplay, type Bounds, type OnProgress} from '../games/bots/bounds.ts';
import {playBots} from '../games/bots/play.ts';
import {freshSeed, MAX_SEED} from '../games/core/random.ts';
import {type Outcome, outcomeOf, type Replay} from '../games/core/replay.ts';
import {formatReplay} from '../games/core/replay_writer.ts';
import {isForSeveral} from '../games/core/seats.ts';
import type {Choice, Setup} from '../games/core/setup.ts';
import {parseReplay} from '../games/replay_file.ts';
import type {BotSpec} from '../node/bots/spec.ts';
import {type BotFlags, heardOptions, tellFault} from './bot_flags.ts';
import {EXIT_FAILED} from './errors.ts';
import {STREAM, writeOutput} from './files.ts';
import {describeOutcome, summarise} from './outcome_text.ts';
import {botFields, describeWins, winnerOf} from './simulate_bots.ts';
import {ProgressBar} from './simulate_progress.ts';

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
  {mode, seed}: Setup,
  outcome: Outcome,
  flags: GameFlags,
  extras?: Extras,
): void {
  const line = flags.json
    ? JSON.stringify({seed, ...outcome, ...extras?.fields})
    : `Seed ${seed}: ${describeOutcome(mode, outcome)}${extras?.words ?? ''}`;
  resultsStream(flags).write(`${line}\n`);
}

class Series {
  private readonly bar: ProgressBar;
  private readonly outcomes: Outcome[] = [];
  private readonly winners: Array<string | null> = [];
  private isBroken = false;
  private readonly onProgress: OnProgress = (share, time) =>
    this.bar.show(this.outcomes.length, share, time);

  constructor(private readonly flags: GameFlags) {
    this.bar = new ProgressBar(flags.games);
  }

  async play(choice: Choice, specs: readonly BotSpec[]): Promise<void> {
    const {flags, outcomes, winners} = this;
    const {seed: firstSeed = freshSeed(), games, json} = flags;
    const bots = await Promise.all(specs.map(spec => this.open(spec)));
    try {
      while (outcomes.length < games && !this.isBroken) {
        const seed = (firstSeed + outcomes.length) % (MAX_SEED + 1);
        const setup = {...choice, seed};
        await (bots.length > 0
          ? this.withBots(setup, bots)
          : this.alone(setup));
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

  private async open(spec: BotSpec): Promise<Bot> {
    const {openBot} = await import('../node/bots/open.ts');
    return openBot(
      spec,
      heardOptions(spec, this.flags, () => this.bar.clear()),
    );
  }

  private async alone(setup: Setup): Promise<void> {
    const {flags} = this;
    const game = autoplay(setup, flags, this.onProgress);
    const outcome = outcomeOf(game.view());
    this.outcomes.push(outcome);
    this.bar.clear();
    report(setup, outcome, flags);
    if (flags.record !== undefined) await record(flags.record, game.replay());
  }

  private async withBots(setup: Setup, bots: readonly Bot[]): Promise<void> {
    const {flags, onProgress} = this;
    const played = await playBots(setup, bots, {...flags, onProgress});
    const {replay, faults} = played;
    this.outcomes.push(replay.claim);
    this.bar.clear();
    for (const {name, error} of faults) tellFault(name, error);
    this.isBroken = faults.length > 0;
    if (this.isBroken) process.exitCode = EXIT_FAILED;
    if (flags.record !== undefined) await record(flags.record, replay);
    const extras = {words: '', fields: botFields(played)};
    if (isForSeveral(setup.mode)) {
      this.winners.push(winnerOf(replay));
      extras.words = `. Won by ${winnerOf(replay) ?? 'nobody'}.`;
    } else if (flags.server !== undefined) {
      const {submit} = await import('./simulate_server.ts');
      const {text, place} = await submit(flags.server, replay);
      extras.words = `. ${text}`;
      extras.fields = {...extras.fields, place};
    }
    report(setup, replay.claim, flags, extras);
  }
}

/** With no bots the autopilot plays. The game in which a bot breaks is the last. */
export function playGames(
  choice: Choice,
  specs: readonly BotSpec[],
  flags: GameFlags,
): Promise<void> {
  return new Series(flags).play(choice, specs);
}
