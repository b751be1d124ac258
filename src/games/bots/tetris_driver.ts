import {type GameAction, UserAction} from '../core/actions.ts';
import {clamp} from '../core/grid.ts';
import type {Position} from '../tetris/pieces.ts';
import {dropped, effectOf} from '../tetris/pilot/moves.ts';
import type {Observation} from '../tetris/pilot/observation.ts';
import {fits} from '../tetris/stack.ts';
import {
  type Driver,
  intervalAt,
  type Key,
  type Opening,
  type SeatOptions,
  tap,
  type Watched,
} from './driver.ts';
import type {TetrisQuestion} from './question.ts';
import {
  follow,
  HOLD,
  type Offer,
  offersFrom,
  type Step,
  stepsTo,
} from './tetris_places.ts';
import {tetrisQuestion} from './tetris_question.ts';

/** Pieces a second: a good player's. */
const DEFAULT_PACE = 2;
/** Less than the lock delay, so that no piece locks on its way. */
const MOST_STEERING_MS = 400;

interface Plan {
  /** The `effectOf` its place. */
  readonly effect: number;
  /** The steps still to make, and the game time of each. */
  readonly steps: readonly Step[];
  readonly times: readonly number[];
}

/** Whether an answer still holds. Neither steering nor a hold changes that. */
function isSameTurn(seen: Observation, asked?: Observation): boolean {
  return (
    seen.position !== undefined &&
    seen.startedAt === asked?.startedAt &&
    seen.pieces === asked.pieces &&
    (seen.stack === asked.stack || `${seen.stack}` === `${asked.stack}`)
  );
}

/** Milliseconds in which neither gravity nor the lock can touch the piece. */
function calmOf(seen: Observation, {piece}: Position): number {
  const {stack, time, due, speed} = seen;
  if (!fits(stack, piece, 0, -1)) return 0;
  return Math.min(due - time - 1, speed - 1, MOST_STEERING_MS);
}

/**
 * Asks once a piece. It steers before gravity can spoil the route, however soon
 * that is, and keeps to the pace by when it drops.
 */
export class TetrisDriver implements Driver {
  private readonly interval: number;
  /** The well as the latest question had it. */
  private asked: Observation | undefined;
  private offers: readonly Offer[] = [];
  private plan: Plan | undefined;
  private dropAt = 0;

  constructor(
    private readonly player: number,
    {pace = DEFAULT_PACE}: SeatOptions,
  ) {
    this.interval = intervalAt(pace);
  }

  due(game: Watched): number {
    const seen = this.see(game);
    if (!seen.position) return Infinity;
    if (!this.plan) return 0;
    return this.plan.times[0] ?? Math.max(this.dropAt, seen.dropsFrom);
  }

  ask(game: Watched, begin: () => Opening): TetrisQuestion | undefined {
    if (this.plan) return undefined;
    const seen = this.see(game);
    if (!seen.position) return undefined;
    if (!isSameTurn(seen, this.asked)) {
      // A piece that locked early by itself leaves its time to the next one.
      const left = clamp(this.dropAt - game.time, 0, this.interval);
      this.dropAt = game.time + left + this.interval;
    }
    this.asked = seen;
    this.offers = offersFrom(seen, seen.position);
    const {common, players} = begin();
    const wells = players.map((_, player) => this.see(game, player));
    return tetrisQuestion(wells, this.offers, common, players);
  }

  take(game: Watched, move?: string | number): Key[] | undefined {
    const seen = this.see(game);
    if (!isSameTurn(seen, this.asked)) return undefined;
    const offer = move === undefined ? undefined : this.offers[Number(move)];
    const place = offer?.position ?? dropped(seen.stack, seen.position!);
    const steps = offer ? stepsTo(offer) : [];
    this.plan = this.planFor(seen, steps, effectOf(seen.stack, place));
    return this.plan ? [] : undefined;
  }

  keys(game: Watched): Key[] {
    const seen = this.see(game);
    const {plan} = this;
    this.plan = undefined;
    if (!plan || !isSameTurn(seen, this.asked)) return [];
    const route = this.routeOf(seen, plan);
    if (!route) {
      this.plan = this.planFor(seen, plan.steps, plan.effect);
      return this.keys(game);
    }
    const count = plan.times.filter(time => time <= game.time).length;
    const steps = plan.steps.slice(count);
    const taps: GameAction[] = route.slice(0, count).flat();
    const isDue = game.time >= Math.max(this.dropAt, seen.dropsFrom);
    if (isDue && steps.length === 0) taps.push(UserAction.Down);
    else this.plan = {...plan, steps, times: plan.times.slice(count)};
    return taps.flatMap(tap);
  }

  /** The taps of each step, if the steps still lead to the place. */
  private routeOf(
    seen: Observation,
    {steps, effect}: {steps: readonly Step[]; effect: number},
  ): Step[][] | undefined {
    const {stack, position} = seen;
    const route = follow(seen, position!, steps);
    const leadsThere =
      route && effectOf(stack, dropped(stack, route.end)) === effect;
    return leadsThere ? route.taps : undefined;
  }

  /** In live play the piece may have fallen meanwhile, and need other steps. */
  private planFor(
    seen: Observation,
    meant: readonly Step[],
    effect: number,
  ): Plan | undefined {
    const {stack, time} = seen;
    const position = seen.position!;
    let steps = meant;
    if (!this.routeOf(seen, {steps, effect})) {
      const offer = offersFrom(seen, position).find(
        ({hold, position}) =>
          hold === (meant[0] === HOLD) && effectOf(stack, position) === effect,
      );
      if (!offer) return undefined;
      steps = stepsTo(offer);
    }
    const span = Math.min(
      calmOf(seen, position),
      Math.max(this.dropAt - time, 0),
    );
    const times = steps.map(
      (_, i) => time + Math.floor((span * (i + 1)) / steps.length),
    );
    return {effect, steps, times};
  }

  private see(game: Watched, player = this.player): Observation {
    return game.see(player) as Observation;
  }
}
