import {Cell} from '../../core/cell.ts';
import type {Terrain} from '../terrain.ts';
import {neighbour, type Place} from '../geometry.ts';
import {opposite} from '../heading.ts';
import {bodyOf, type Snake} from '../snake.ts';
import type {Route} from './navigator.ts';

/** A snake as it lies, or as it would after some steps. */
export interface Pose {
  /** Head first. */
  readonly body: readonly Place[];
  /** With what is still coiled. */
  readonly length: number;
  /** The place that it cannot turn back to. */
  readonly behind: Place;
}

export function poseOf(terrain: Terrain, snake: Readonly<Snake>): Pose {
  return {
    body: bodyOf(terrain, snake),
    length: snake.length,
    behind: neighbour(terrain, snake.head, opposite(snake.heading)),
  };
}

/** The pose at the end of a route, grown by the apples on the way. */
export function after(ground: Uint8Array, pose: Pose, route: Route): Pose {
  const meals = route.filter(place => ground[place] === Cell.Apple).length;
  const length = pose.length + meals;
  const track = route.toReversed().concat(pose.body);
  return {body: track.slice(0, length), length, behind: track[1]};
}

/** The field without a snake, so that it can be imagined in other poses. */
export function groundOf({cells}: Terrain, {body}: Pose): Uint8Array {
  const ground = cells.slice();
  for (const place of body) ground[place] = Cell.Empty;
  return ground;
}
