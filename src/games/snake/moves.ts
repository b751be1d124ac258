import {Cell} from '../core/cell.ts';
import {type MutableTerrain, contentOf, isOpen} from './terrain.ts';
import {neighbour, OUTSIDE, type Place} from './geometry.ts';
import type {Rules} from './rules.ts';
import type {Crash, Snake} from './snake.ts';

/** What one snake is about to do. */
export interface Move {
  readonly snake: Snake;
  readonly target: Place;
  readonly eats: boolean;
  /** Whether its tail stays where it is. */
  readonly grows: boolean;
}

export function intend(
  terrain: MutableTerrain,
  rules: Rules,
  snake: Snake,
): Move {
  const target = neighbour(terrain, snake.head, snake.heading);
  const eats = contentOf(terrain, target) === Cell.Apple;
  const grows = eats || rules.trails || snake.covered < snake.length;
  return {snake, target, eats, grows};
}

/**
 * The moves of one instant that can be made. All are judged against the terrain
 * as it was, so the order of the players makes no difference.
 */
export function possible(
  terrain: MutableTerrain,
  moves: readonly Move[],
): Move[] {
  let going = moves.filter(move =>
    moves.every(other => other === move || other.target !== move.target),
  );
  // A snake that crashes keeps its tail in place, which may stop another.
  for (;;) {
    const clear = going.filter(({target}) => isClear(terrain, target, going));
    if (clear.length === going.length) return clear;
    going = clear;
  }
}

function isClear(
  terrain: MutableTerrain,
  target: Place,
  going: readonly Move[],
): boolean {
  // A tail leaves before a head arrives, so its cell is safe.
  return (
    isOpen(contentOf(terrain, target)) ||
    going.some(({snake, grows}) => !grows && snake.tail === target)
  );
}

/** What stopped a move that was not possible. */
export function crashOf(terrain: MutableTerrain, {snake, target}: Move): Crash {
  const place = target === OUTSIDE ? snake.head : target;
  const content = contentOf(terrain, target);
  if (content === Cell.Wall) return {cause: 'wall', place};
  return {cause: content === Cell.Bomb ? 'bomb' : 'snake', place};
}
