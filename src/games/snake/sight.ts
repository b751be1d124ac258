import type {Terrain} from './terrain.ts';
import type {Place} from './geometry.ts';
import type {Rules} from './rules.ts';
import type {Snake} from './snake.ts';
import type {State} from './state.ts';

/** What anyone can see of a snake. Its queued turns are its player's secret. */
export type Outline = Readonly<
  Pick<
    Snake,
    'head' | 'tail' | 'heading' | 'length' | 'covered' | 'eaten' | 'due'
  >
>;

/**
 * What an autopilot may know. It looks at the game's own arrays, which would be
 * costly to copy at every step, so it holds only until the game moves on.
 */
export interface Sight {
  readonly rules: Rules;
  readonly terrain: Terrain;
  readonly apples: readonly Place[];
  readonly own: Readonly<Snake>;
  readonly rivals: readonly Outline[];
  readonly time: number;
  /** False once the snake has stopped, or the round or the game is over. */
  readonly canMove: boolean;
  /** Between rounds, the game time at which the next is laid out. */
  readonly restUntil?: number;
}

function outline(snake: Snake): Outline {
  const {head, tail, heading, length, covered, eaten, due} = snake;
  return {head, tail, heading, length, covered, eaten, due};
}

export function see(state: State, player: number): Sight {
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
    restUntil: rest?.until,
  };
}
