/** @fileoverview A headless game, whose time stands still for each answer. */

import {LoggedGame} from '../core/logged_game.ts';
import type {Replay} from '../core/replay.ts';
import {peopleIn} from '../core/seats.ts';
import type {Setup} from '../core/setup.ts';
import {type Bot, BotError} from './bot.ts';
import {type Bounds, limitOf} from './bounds.ts';
import {advanceSeats, BotSeat} from './seat.ts';

export interface PlayOptions extends Bounds {
  readonly pace?: number;
  /** Whether bots that are due together think one after another. */
  readonly inTurn?: boolean;
  /** Is told what share of the nearer bound is used, and the game time. */
  readonly onProgress?: (share: number, time: number) => void;
}

export interface Played {
  /** Marked a program's, with the names of any bots. */
  readonly replay: Replay;
  /** Why each bot broke, if it did. */
  readonly errors: ReadonlyArray<BotError | undefined>;
  /** From 0 to 1, how far a race came. */
  readonly progress: number;
}

class Entrant {
  error?: BotError;

  constructor(
    readonly bot: Bot,
    readonly seat: BotSeat,
  ) {}

  start({mode, options}: Setup): Promise<void> {
    const {player} = this.seat;
    return this.bot.start({mode, options, player}).catch(this.blame(0));
  }

  /** An answer changes only the seat, so it does not matter whose comes first. */
  ask(game: LoggedGame): Promise<unknown> | undefined {
    const question = this.seat.ask(game);
    if (!question) return undefined;
    return this.bot
      .ask(question)
      .then(said => this.seat.answer(game, said))
      .catch(this.blame(question.turn));
  }

  private blame(turn: number): (error: unknown) => void {
    return error => {
      if (!(error instanceof BotError)) throw error;
      error.output ||= this.bot.output ?? '';
      error.turn ??= turn;
      this.error = error;
    };
  }
}

async function playOn(
  game: LoggedGame,
  entrants: readonly Entrant[],
  options: PlayOptions,
): Promise<void> {
  const limit = limitOf(game, options);
  const seatCount = game.view().players.length;
  let left = entrants;
  await Promise.all(left.map(entrant => entrant.start(game.setup)));
  while (game.status === 'playing') {
    const broken = left.filter(({error}) => error);
    left = left.filter(({error}) => !error);
    if (entrants.length - left.length === seatCount) return;
    for (const {seat} of broken) game.forfeit(seat.player);

    const seats = left.map(({seat}) => seat);
    advanceSeats(game, seats, limit.end);
    const share = limit.share();
    options.onProgress?.(share, game.time);
    if (share >= 1) return;

    const answers = [];
    for (const entrant of left) {
      const answer = entrant.ask(game);
      if (answer) answers.push(options.inTurn ? await answer : answer);
    }
    if (answers.length > 0) await Promise.all(answers);
  }
}

/**
 * Plays to the end or to a bound. The bots take the people's seats in order, and
 * the autopilot any that are left, which marks the game assisted. A broken bot
 * forfeits, but if nobody is left the game just stops. The bots are left open.
 */
export async function playBots(
  setup: Setup,
  bots: readonly Bot[],
  options: PlayOptions = {},
): Promise<Played> {
  const {mode} = setup;
  const seats = mode.seats(setup.options);
  const people = peopleIn(seats);
  const game = LoggedGame.ready(setup);
  game.run([]);
  for (const player of people.slice(bots.length)) game.handOver(player);
  const timing = {pace: options.pace, waits: true};
  const entrants = bots.map(
    (bot, index) => new Entrant(bot, new BotSeat(mode, people[index], timing)),
  );
  try {
    await playOn(game, entrants, options);
  } finally {
    await Promise.all(bots.map(bot => bot.end()));
  }
  const names = seats.map((_, seat) => bots[people.indexOf(seat)]?.name ?? '');
  return {
    replay: {...game.replay(), program: true, ...(bots.length > 0 && {names})},
    errors: entrants.map(({error}) => error),
    progress: game.view().progress ?? 0,
  };
}
