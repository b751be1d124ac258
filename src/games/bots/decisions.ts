import type {LoggedGame} from '../core/logged_game.ts';
import {peopleIn} from '../core/seats.ts';
import {BotError} from './bot.ts';
import type {Question} from './question.ts';
import {advanceSeats, BotSeat} from './seat.ts';

/** A game that a program takes from one decision to the next, in every person's seat. */
export class Decisions {
  private constructor(
    readonly game: LoggedGame,
    private readonly seats: readonly BotSeat[],
    /** The index of the seat whose question is open. */
    private asked?: number,
  ) {}

  static of(game: LoggedGame, pace?: number): Decisions {
    const {mode, options} = game.setup;
    const seats = peopleIn(mode.seats(options)).map(
      player => new BotSeat(mode, player, {pace, waits: true}),
    );
    return new Decisions(game, seats);
  }

  /** The same decisions, in a copy of the game. */
  copyIn(game: LoggedGame): Decisions {
    const seats = this.seats.map(seat => seat.copy());
    return new Decisions(game, seats, this.asked);
  }

  /** Passes on any open question. Returns `null` once the game is over. */
  next(): Question | null {
    const {game, seats} = this;
    if (this.asked !== undefined) seats[this.asked].pass(game);
    this.asked = undefined;
    while (game.status === 'playing') {
      for (const [index, seat] of seats.entries()) {
        const question = seat.ask(game);
        if (!question) continue;
        this.asked = index;
        // The caller may change it, and questions share their cells.
        return JSON.parse(JSON.stringify(question));
      }
      advanceSeats(game, seats);
    }
    return null;
  }

  /** Throws a `RangeError` for an illegal move, and the question stays open. */
  answer(move: unknown): void {
    if (this.asked === undefined) {
      throw new RangeError(
        'play() has no question to answer; call nextDecision() first, and stop when you get null',
      );
    }
    try {
      this.seats[this.asked].answer(this.game, move);
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      throw new RangeError(`You ${error.message}`, {cause: error});
    }
    this.asked = undefined;
  }
}
