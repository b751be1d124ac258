import type {Point} from '../../games/core/grid.ts';
import type {LoggedGame} from '../../games/core/logged_game.ts';
import {gameOf} from '../../games/review/reviewable.ts';
import type {Position} from '../../games/tetris/pieces.ts';
import type {Observation} from '../../games/tetris/pilot/observation.ts';
import {routeTo} from '../../games/tetris/pilot/routes.ts';
import {isTurn, type Turn} from '../../games/tetris/strong/judge.ts';
import {pointsOf} from '../../games/tetris/view.ts';
import type {App} from '../app.ts';

export type Asker = Pick<App, 'coach' | 'whenDone' | 'log'>;

/** What a hint depends on, and steering does not change. */
function turnOf({pieces, stack, position}: Turn): string {
  return `${pieces} ${position.piece.kind} ${stack}`;
}

/**
 * A game's hints. In Tetris they come from the coach's worker, and none shows
 * until it answers. The autopilot's own serves wherever that cannot.
 */
export class Hints {
  /** The latest answer; it has no place if the worker failed. */
  private answer?: {readonly turn: string; readonly place?: Position};
  private isAsking = false;

  constructor(
    private readonly game: LoggedGame,
    private readonly asker: Asker | undefined,
    private readonly onAnswer: () => void,
  ) {}

  cells(): readonly Point[] {
    const {game, answer} = this;
    // Asking the game also marks it as assisted.
    const quick = game.hint();
    const isTetris = gameOf(game.setup.mode) === 'tetris';
    if (!this.asker?.coach || !isTetris || game.isDriven(0)) return quick;
    const seen = game.see(0) as Observation;
    if (!isTurn(seen)) return [];
    if (answer?.turn !== turnOf(seen)) {
      this.ask(this.asker, seen);
      return [];
    }
    const {rules, stack, position} = seen;
    const route = answer.place && routeTo(rules, stack, position, answer.place);
    return route ? pointsOf(route.place.piece) : quick;
  }

  /** One question at a time, so that a fast player builds up no queue of them. */
  private ask({coach, whenDone, log}: Asker, seen: Turn): void {
    if (this.isAsking || !coach) return;
    this.isAsking = true;
    const turn = turnOf(seen);
    const asked = coach.ask('hint', seen).catch((error: unknown) => {
      log?.('warn', `the coach gave no hint: ${error}`);
      return undefined;
    });
    whenDone(asked, place => {
      this.isAsking = false;
      this.answer = {turn, place};
      this.onAnswer();
    });
  }
}
