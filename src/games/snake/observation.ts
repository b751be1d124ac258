import type {Place} from './geometry.ts';
import type {Rules} from './rules.ts';
import type {Snake} from './snake.ts';
import type {State} from './state.ts';
import type {Terrain} from './terrain.ts';

/** What anyone can see of a snake. Its queued turns are its player's secret. */
export type Outline = Readonly<
  Pick<
    Snake,
    | 'player'
    | 'start'
    | 'head'
    | 'tail'
    | 'heading'
    | 'length'
    | 'covered'
    | 'eaten'
    | 'due'
  >
>;

/**
 * What an autopilot may know. It looks at the game's own arrays, which would be
 * costly to copy at every step, so it holds only until the game moves on.
 */
export interface Observation {
  readonly rules: Rules;
  readonly terrain: Terrain;
  readonly apples: readonly Place[];
  readonly own: Readonly<Snake>;
  readonly rivals: readonly Outline[];
  readonly time: number;
  /** False while the snake is stopped, or the round or the game is over. */
  readonly canMove: boolean;
  /** Whether the round is young enough for the rules' `truce`. */
  readonly isTruce: boolean;
  /** The game time after which there may be something new to decide. */
  readonly nextLook: number;
}

/** A stopped snake has no step due. */
function outline(snake: Snake): Outline {
  const {player, start, head, tail, heading, length, covered, eaten} = snake;
  const due = snake.crash ? Infinity : snake.due;
  return {player, start, head, tail, heading, length, covered, eaten, due};
}

function nextLook({rest, world}: State, {due}: Snake): number {
  if (rest) return rest.until;
  if (due < Infinity) return due;
  // A snake that is out waits for the round to end, which any step may do.
  return Math.min(...world.snakes.map(snake => snake.due));
}

export function see(state: State, player: number): Observation {
  const {rules, world, time, rest, result} = state;
  const own = world.snakes[player];
  const {width, height, wraps, cells, links} = world.terrain;
  return {
    rules,
    terrain: {width, height, wraps, cells, links},
    apples: world.apples,
    own,
    rivals: world.snakes.filter(snake => snake !== own).map(outline),
    time,
    canMove: !own.crash && !rest && !result,
    isTruce: time < world.since + (rules.truce ?? 0),
    nextLook: nextLook(state, own),
  };
}
