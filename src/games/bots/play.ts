/** @fileoverview A headless game, whose time stands still for each answer. */

import {LoggedGame} from '../core/logged_game.ts';
import type {Replay} from '../core/replay.ts';
import {peopleIn} from '../core/seats.ts';
import type {Setup} from '../core/setup.ts';
import {type Bot, BotError} from './bot.ts';
import {type Bounds, limitOf, type OnProgress} from './bounds.ts';
import {advanceSeats, BotSeat} from './seat.ts';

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
    while (game.status === 'playing' && !this.isAbandoned) {
      advanceSeats(
        game,
        this.entrants.map(({seat}) => seat),
        limit.end,
      );
      const share = limit.share();
      options.onProgress?.(share, game.time);
      if (share >= 1) return;
      const answers = this.entrants.map(entrant => this.ask(entrant));
      if (answers.some(Boolean)) await this.gather(answers);
    }
  }

  /** Whether every seat's bot has broken, so that nobody is left to win. */
  private get isAbandoned(): boolean {
    const {mode, options} = this.game.setup;
    return this.faults.length === mode.seats(options).length;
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
    const known = this.faults.length;
    this.entrants = this.entrants.filter(({bot, seat: {player}}, index) => {
      const result = results[index];
      if (result.status === 'fulfilled') return true;
      const {reason} = result;
      if (!(reason instanceof BotError)) throw reason;
      reason.output ||= bot.output ?? '';
      this.faults.push({player, name: bot.name, error: reason});
      return false;
    });
    if (this.isAbandoned) return;
    for (const {player} of this.faults.slice(known)) this.game.forfeit(player);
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
