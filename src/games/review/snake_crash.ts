/** @fileoverview Searches back from a crash, to the last step with a way out. */

import {Cell} from '../core/cell.ts';
import {copyGrid} from '../core/grid.ts';
import {
  neighbour,
  OUTSIDE,
  type Place,
  pointOf,
  WAYS,
  wayTo,
} from '../snake/geometry.ts';
import {see} from '../snake/observation.ts';
import {bodyOf} from '../snake/snake.ts';
import type {State} from '../snake/state.ts';
import {step} from '../snake/step.ts';
import {contentOf} from '../snake/terrain.ts';
import {escapeFrom, TRAIL_STEPS} from './snake_escape.ts';
import type {Advice, Grade, Reason} from './types.ts';

// Every runtime has it, but the language's own types do not.
declare function structuredClone<T>(value: T): T;

export function copyOf({rules, ...rest}: State): State {
  return {...structuredClone(rest), rules};
}

interface Blame {
  /** How many steps before the crash it was. */
  readonly back: number;
  readonly grade: Grade;
  readonly advice: Advice;
}

/**
 * `states` are the game just before each of a snake's last steps, and then just
 * after its crash. It yields between searches.
 */
export function* blame(
  states: readonly State[],
  seat: number,
): Generator<void, Blame> {
  const last = states.length - 2;
  /** Whether the step after this one had no way out, for certain. */
  let wasSure = true;
  for (let at = last; at >= 0; at--) {
    const seen = see(states[at], seat);
    const back = last - at;
    const escape = escapeFrom(seen, {
      avoid: placesOfRivals(states.slice(at), seat),
      not: targetOf(states, at, seat),
      steps: back + TRAIL_STEPS,
    });
    if (escape.way && survives(states[at], seat, escape.way)) {
      return explain(states, at, seat, escape.way, wasSure);
    }
    wasSure = escape.isSure && !escape.way;
    yield;
  }
  const reason = {key: 'longTrapped'};
  const advice = adviceOf(states, last, seat, reason, []);
  return {back: 0, grade: 'inaccuracy', advice};
}

/** Where the step from `states[at]` went, or tried to go. */
function targetOf(states: readonly State[], at: number, seat: number): Place {
  const {terrain, snakes} = states[at].world;
  const {heading} = states[at + 1].world.snakes[seat];
  return neighbour(terrain, snakes[seat].head, heading);
}

/** Where the rivals' heads went after the first state, or tried to go. */
function placesOfRivals(states: readonly State[], seat: number): Place[] {
  return states
    .slice(1)
    .flatMap(({world: {terrain, snakes}}) =>
      snakes
        .filter(({player}) => player !== seat)
        .flatMap(rival => [
          ...bodyOf(terrain, rival).slice(0, 2),
          rival.crash?.place ?? rival.head,
        ]),
    );
}

/** Plays a way by the game's own rules, with the apples that would then come. */
function survives(from: State, seat: number, way: readonly Place[]): boolean {
  const state = copyOf(from);
  const snake = state.world.snakes[seat];
  for (const place of way) {
    if (state.phase !== 'moving') break;
    const heading = wayTo(state.world.terrain, snake.head, place);
    snake.turns.splice(0, Infinity, heading);
    step(state, [snake]);
  }
  return !snake.crash;
}

function explain(
  states: readonly State[],
  at: number,
  seat: number,
  way: readonly Place[],
  wasSure: boolean,
): Blame {
  const {rules, world} = states[at];
  const back = states.length - 2 - at;
  const values = {
    way: WAYS[wayTo(world.terrain, world.snakes[seat].head, way[0])],
  };
  const blamed = (grade: Grade, key: string, count = 0): Blame => {
    const reason = {key, values: {...values, ...(count > 0 && {count})}};
    return {back, grade, advice: adviceOf(states, at, seat, reason, way)};
  };
  if (back === 0) {
    const key = obstacleAt(states[at], seat, targetOf(states, at, seat));
    return blamed(key === 'meetsRival' ? 'mistake' : 'blunder', key);
  }
  const steps = back + TRAIL_STEPS - 1;
  const seen = see(states[at + 1], seat);
  // The step is to blame for certain only if no rival's moving on would help.
  const clear = rules.trails
    ? []
    : seen.rivals.flatMap(rival => bodyOf(seen.terrain, rival));
  const next = escapeFrom(seen, {steps, clear});
  if (next.way && wasSure && seen.rivals.length > 0) {
    return blamed('mistake', 'cutOff');
  }
  if (next.way || !next.isSure) return blamed('mistake', 'trap');
  if (next.room === 0) return blamed('blunder', 'deadEnd');
  return blamed('blunder', rules.trails ? 'lessRoom' : 'shutIn', next.room);
}

function obstacleAt({world}: State, seat: number, target: Place): string {
  const {terrain, snakes} = world;
  const content = contentOf(terrain, target);
  if (content === Cell.Wall) return 'hitsWall';
  if (content === Cell.Bomb) return 'hitsBomb';
  const owner = snakes.find(snake => bodyOf(terrain, snake).includes(target));
  if (!owner) return 'meetsRival';
  return owner.player === seat ? 'hitsSelf' : 'hitsRival';
}

function adviceOf(
  states: readonly State[],
  at: number,
  seat: number,
  reason: Reason,
  way: readonly Place[],
): Advice {
  const {terrain, snakes} = states[at].world;
  const {head} = snakes[seat];
  const target = targetOf(states, at, seat);
  const isTrap = reason.key === 'shutIn' || reason.key === 'deadEnd';
  return {
    reason,
    grid: copyGrid(terrain),
    played: [pointOf(terrain, target === OUTSIDE ? head : target)],
    better: way.map(place => pointOf(terrain, place)),
    playedCell: terrain.cells[head],
    betterCell: terrain.cells[head],
    clarity: Number(isTrap && snakes.length === 1),
  };
}
