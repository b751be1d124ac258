import {HEADINGS, WAYS} from '../snake/geometry.ts';
import type {Observation} from '../snake/observation.ts';
import {buttonFor} from '../snake/steering.ts';
import {
  type Driver,
  type Key,
  type Opening,
  type SeatOptions,
  tap,
  type Watched,
} from './driver.ts';
import type {SnakeQuestion} from './question.ts';
import {snakeQuestion} from './snake_question.ts';

/** Asks once for each step, and turns the snake by either steering. */
export class SnakeDriver implements Driver {
  /** The `steppedAt` of the snake in the latest question. */
  private asked = -1;

  constructor(
    private readonly player: number,
    private readonly options: SeatOptions,
  ) {}

  due(game: Watched): number {
    return this.askAt(this.see(game));
  }

  ask(game: Watched, begin: () => Opening): SnakeQuestion | undefined {
    const seen = this.see(game);
    if (game.time < this.askAt(seen)) return undefined;
    this.asked = seen.own.steppedAt;
    const {common, players} = begin();
    return snakeQuestion(seen, common, players);
  }

  take(game: Watched, move?: string | number): Key[] | undefined {
    const {rules, own, canMove} = this.see(game);
    if (!canMove || own.steppedAt !== this.asked) return undefined;
    const to = HEADINGS.find(way => WAYS[way] === move) ?? own.heading;
    const button = buttonFor(rules.steering[this.player], own.heading, to);
    return button ? tap(button) : [];
  }

  /**
   * A live bot needs the whole step to think in. Where time waits, it is asked at
   * the last moment, so that it sees what faster rivals have done meanwhile.
   */
  private askAt({own, canMove}: Observation): number {
    if (!canMove || own.steppedAt === this.asked) return Infinity;
    return this.options.waits ? own.due - 1 : 0;
  }

  private see(game: Watched): Observation {
    return game.see(this.player) as Observation;
  }
}
