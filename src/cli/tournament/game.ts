/** @fileoverview One game of a cup, between programs that are started for it. */

import {
  type Bot,
  type BotError,
  type GameStart,
  LateError,
} from '../../games/bots/bot.ts';
import {playBots} from '../../games/bots/play.ts';
import type {Question} from '../../games/bots/question.ts';
import {playThrough} from '../../games/core/recording.ts';
import type {Replay} from '../../games/core/replay.ts';
import {formatReplay} from '../../games/core/replay_writer.ts';
import {findMode} from '../../games/modes.ts';
import {openBot} from '../../node/bots/open.ts';
import {BATTLESNAKE_DEADLINE} from '../../node/bots/options.ts';
import type {BotSpec} from '../../node/bots/spec.ts';
import type {Cup, Ending, Fault, Fixture, GameResult} from './cup.ts';

/** A Battlesnake plays on when it is late, so one that hangs would take hours. */
const MAX_LATE_MOVES = 3;

export interface Played {
  readonly result: GameResult;
  /** The replay file's text; absent for a game that was not played. */
  readonly replay?: string;
  /** Advice for the authors, by seat. */
  readonly notes?: ReadonlyArray<string | undefined>;
}

type Queue = <T>(call: () => Promise<T>) => Promise<T>;

/** Runs each call when the one before it is over. */
function newQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return call => {
    const result = last.then(call);
    last = result.catch(() => {});
    return result;
  };
}

/** A game has one core, so its bots think in turn, each with its whole deadline. */
class Contestant implements Bot {
  readonly name: string;
  note?: string;
  private readonly bot: Bot;
  private readonly patience: number;
  private hasMoved = false;
  private lateMoves = 0;

  constructor(
    spec: BotSpec,
    {deadline, think}: Cup,
    private readonly inTurn: Queue,
  ) {
    const onNote = (note: string): void => void (this.note ??= note);
    this.name = spec.name;
    this.bot = openBot(spec, {deadline, think, onNote});
    this.patience =
      spec.kind === 'battlesnake'
        ? (deadline ?? BATTLESNAKE_DEADLINE)
        : Infinity;
  }

  get output(): string | undefined {
    return this.bot.output;
  }

  start(game: GameStart): Promise<void> {
    return this.bot.start(game);
  }

  ask(question: Question): Promise<unknown> {
    return this.inTurn(async () => {
      const asked = performance.now();
      const answer = await this.bot.ask(question);
      // A timer may fire up to a millisecond early by this clock.
      const isLate = performance.now() - asked > this.patience - 1;
      this.lateMoves = isLate ? this.lateMoves + 1 : 0;
      this.hasMoved ||= !isLate;
      if (this.lateMoves < MAX_LATE_MOVES) return answer;
      throw new LateError(
        `sent no move within ${this.patience} ms, ${MAX_LATE_MOVES} times in a row; start its server again, or give it a longer --deadline`,
      );
    });
  }

  end(): Promise<void> {
    return this.bot.end();
  }

  close(): Promise<void> {
    return this.bot.close();
  }

  faultOf(error: BotError): Fault {
    return {
      reason: error.message,
      output: error.output,
      isLate: error instanceof LateError,
      isAtOnce: !this.hasMoved,
    };
  }
}

function endingOf(cup: Cup, replay: Replay): Ending {
  const {claim, standings, time} = replay;
  const isRace = cup.ranking === 'time';
  return {
    isOver: claim.status !== 'playing',
    winner: standings!.winner,
    scores: standings!.players.map(({score}) => score),
    time,
    progress: (isRace && playThrough(replay).view().progress) || 0,
  };
}

/**
 * `specs` are by seat. A program that served several games could remember them,
 * and then the results would depend on which thread had played which.
 */
export async function playFixture(
  cup: Cup,
  fixture: Fixture,
  specs: readonly BotSpec[],
): Promise<Played> {
  const {options, maxPieces, maxMinutes, pace} = cup;
  const mode = findMode(cup.mode, cup.rules)!;
  const inTurn = newQueue();
  const bots = specs.map(spec => new Contestant(spec, cup, inTurn));
  const {replay, faults: errors} = await playBots(
    {mode, options, seed: fixture.seed},
    bots,
    {maxPieces, maxMinutes, pace},
  ).finally(() => Promise.all(bots.map(bot => bot.close())));
  const faults = bots.map((bot, seat) => {
    const fault = errors.find(({player}) => player === seat);
    return fault ? bot.faultOf(fault.error) : null;
  });
  return {
    result: {...fixture, faults, ending: endingOf(cup, replay)},
    replay: formatReplay(replay),
    notes: bots.map(({note}) => note),
  };
}
