/** @fileoverview A headless game, whose time stands still for each answer. */

import {LoggedGame} from '../core/logged_game.ts';
import type {Replay} from '../core/replay.ts';
import {peopleIn} from '../core/seats.ts';
import type {Setup} from '../core/setup.ts';
import {type Bot, BotError} from './bot.ts';
import {type Bounds, limitOf, type OnProgress} from './bounds.ts';
import {BotSeat} from './seat.ts';

export interface PlayOptions extends Bounds {
  readonly pace?: number;
  readonly onProgress?: OnProgress;
}

/** Which bot broke, and why. */
export interface Fault {
  readonly player: number;
  readonly name: string;
  readonly error: BotError;
}

export interface Played {
  /** Marked a program's, with the bots' names. */
  readonly replay: Replay;
  /** In the order that they happened. */
  readonly faults: readonly Fault[];
  /** How many questions were asked. */
  readonly decisions: number;
}

interface Entrant {
  readonly bot: Bot;
  readonly seat: BotSeat;
}

class HeadlessGame {
  readonly faults: Fault[] = [];
  decisions = 0;

  constructor(
    private readonly game: LoggedGame,
    private entrants: readonly Entrant[],
  ) {}

  async play(options: PlayOptions): Promise<void> {
    const {game} = this;
    const {mode, options: chosen} = game.setup;
    const limit = limitOf(game, options);
    await this.gather(
      this.entrants.map(({bot, seat: {player}}) =>
        bot.start({mode, options: chosen, player}),
      ),
    );
    // With one seat there is no forfeit: a broken bot's game just stops.
    const isAlone = mode.seats(chosen).length === 1;
    while (game.status === 'playing' && !(isAlone && this.faults.length > 0)) {
      const dues = this.entrants.map(({seat}) => seat.due(game));
      game.advance(Math.min(game.deadline, limit.end, ...dues));
      for (const {seat} of this.entrants) {
        const {player} = seat;
        for (const {action, edge} of seat.keys(game)) {
          game.input({player, action}, edge);
        }
      }
      const share = limit.share();
      options.onProgress?.(share, game.time);
      if (share >= 1) return;
      const answers = this.entrants.map(entrant => this.ask(entrant));
      if (answers.some(Boolean)) await this.gather(answers);
    }
  }

  /** The game does not change until all have answered, so no order matters. */
  private ask({bot, seat}: Entrant): Promise<unknown> | undefined {
    const question = seat.ask(this.game);
    if (!question) return undefined;
    this.decisions++;
    return bot.ask(question).then(said => seat.answer(this.game, said));
  }

  /** Awaits a call of each entrant, and takes out those that broke. */
  private async gather(
    calls: ReadonlyArray<Promise<unknown> | undefined>,
  ): Promise<void> {
    const results = await Promise.allSettled(calls);
    this.entrants = this.entrants.filter(({bot, seat: {player}}, index) => {
      const result = results[index];
      if (result.status === 'fulfilled') return true;
      const {reason} = result;
      if (!(reason instanceof BotError)) throw reason;
      const error = new BotError(reason.message, reason.output || bot.output);
      this.faults.push({player, name: bot.name, error});
      this.game.forfeit(player);
      return false;
    });
  }
}

/**
 * Plays to the end or to a bound. The bots take the people's seats in order, and
 * the autopilot any that are left, which marks the game assisted. A broken bot
 * forfeits a match, and stops a game for one. The bots are left open.
 */
export async function playBots(
  setup: Setup,
  bots: readonly Bot[],
  options: PlayOptions = {},
): Promise<Played> {
  const {mode} = setup;
  const seats = mode.seats(setup.options);
  const people = peopleIn(seats);
  if (bots.length > people.length) {
    throw new RangeError(
      `${mode.id} has seats for ${people.length} of these ${bots.length} bots`,
    );
  }
  const game = LoggedGame.ready(setup);
  game.run([]);
  for (const player of people.slice(bots.length)) game.handOver(player);
  const entrants = bots.map((bot, index) => ({
    bot,
    seat: new BotSeat(mode, people[index], {pace: options.pace, waits: true}),
  }));
  const headless = new HeadlessGame(game, entrants);
  try {
    await headless.play(options);
  } finally {
    await Promise.all(bots.map(bot => bot.end()));
  }
  const names = seats.map(
    (_, player) => bots[people.indexOf(player)]?.name ?? '',
  );
  const {faults, decisions} = headless;
  return {replay: {...game.replay(), program: true, names}, faults, decisions};
}
