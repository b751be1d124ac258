import type {LoggedGame} from '../core/logged_game.ts';
import type {Mode} from '../core/mode.ts';
import {familyOf} from '../modes.ts';
import {moveIn} from './answer.ts';
import type {Driver, Key, Opening, SeatOptions, Watched} from './driver.ts';
import {HandheldDriver} from './handheld_driver.ts';
import type {Question} from './question.ts';
import {SnakeDriver} from './snake_driver.ts';
import {TetrisDriver} from './tetris_driver.ts';

export type {Key, SeatOptions, Watched};

/** Game time counts whole milliseconds. */
export const MAX_PACE = 1000;

const DRIVERS = {
  snake: SnakeDriver,
  tetris: TetrisDriver,
  handheld: HandheldDriver,
};

/** The kind of question that a mode asks. */
export function gameOf(mode: Mode): Question['game'] {
  const name = familyOf(mode);
  return name === 'snake' || name === 'tetris' ? name : 'handheld';
}

function shallowCopy<T extends object>(instance: T): T {
  return Object.assign(
    Object.create(Object.getPrototypeOf(instance)),
    instance,
  );
}

/**
 * Stands between a bot and one game, which it never changes. Advance the game to
 * `due`, apply `keys`, and then `ask`. After `answer`, `due` may be sooner.
 */
export class BotSeat {
  private readonly driver: Driver;
  private turn = 0;
  private pending: readonly Key[] = [];
  private unanswered: Question | undefined;

  constructor(
    mode: Mode,
    readonly player: number,
    options: SeatOptions = {},
  ) {
    this.driver = new DRIVERS[gameOf(mode)](player, options);
  }

  /** The game time at which to look next: now at the soonest. */
  due(game: Watched): number {
    if (game.status !== 'playing') return Infinity;
    if (this.pending.length > 0) return game.time;
    const own = this.unanswered ? Infinity : this.driver.due(game);
    return Math.max(game.time, Math.min(own, game.deadline));
  }

  /** What to apply now, in order, as this player's inputs. */
  keys(game: Watched): Key[] {
    if (game.status !== 'playing') return [];
    const keys = this.pending.concat(this.driver.keys?.(game) ?? []);
    this.pending = [];
    return keys;
  }

  /** The question that is due. There is none while one is unanswered. */
  ask(game: Watched): Question | undefined {
    if (this.unanswered || game.status !== 'playing') return undefined;
    this.unanswered = this.driver.ask(game, () => this.begin(game));
    return this.unanswered;
  }

  /**
   * Takes what the bot said, and returns false if the game has moved on too far
   * for it. Throws a `BotError` if it is no legal move.
   */
  answer(game: Watched, said: unknown): boolean {
    const question = this.unanswered;
    return !!question && this.take(game, moveIn(question, said));
  }

  /** Makes no move: a snake goes straight on, and a piece drops where it is. */
  pass(game: Watched): void {
    if (this.unanswered) this.take(game);
  }

  /** A seat for a copy of the game. */
  copy(): BotSeat {
    return Object.assign(shallowCopy(this), {driver: shallowCopy(this.driver)});
  }

  private take(game: Watched, move?: string | number): boolean {
    const keys = this.driver.take(game, move);
    this.unanswered = undefined;
    this.pending = this.pending.concat(keys ?? []);
    return keys !== undefined;
  }

  private begin(game: Watched): Opening {
    const {player} = this;
    const {level, players} = game.view();
    const {score, stats} = players[player];
    const mode = game.setup.mode.id;
    const turn = this.turn++;
    const {time} = game;
    return {common: {mode, turn, player, time, score, level, stats}, players};
  }
}

/** Advances to the next moment that may concern a seat, and presses its keys. */
export function advanceSeats(
  game: LoggedGame,
  seats: readonly BotSeat[],
  end = Infinity,
): void {
  game.advance(
    Math.min(game.deadline, end, ...seats.map(seat => seat.due(game))),
  );
  for (const seat of seats) {
    for (const {action, edge} of seat.keys(game)) {
      game.input({player: seat.player, action}, edge);
    }
  }
}
