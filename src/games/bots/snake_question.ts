import {Cell} from '../core/cell.ts';
import type {Point} from '../core/grid.ts';
import type {PlayerState} from '../core/scene.ts';
import {
  distance,
  neighbour,
  OUTSIDE,
  pointOf,
  WAYS,
  waysOn,
} from '../snake/geometry.ts';
import type {Observation, Outline} from '../snake/observation.ts';
import {bodyOf, paceOf} from '../snake/snake.ts';
import {contentOf, isOpen, type Terrain} from '../snake/terrain.ts';
import type {Common, SnakeInfo, SnakeMove, SnakeQuestion} from './question.ts';

/** By `Heading`. */
const STEPS = [
  {x: 0, y: -1},
  {x: 1, y: 0},
  {x: 0, y: 1},
  {x: -1, y: 0},
] as const;

function pointsOf(terrain: Terrain, cell: Cell): Point[] {
  const {cells} = terrain;
  const points: Point[] = [];
  for (let i = cells.indexOf(cell); i >= 0; i = cells.indexOf(cell, i + 1)) {
    points.push(pointOf(terrain, i));
  }
  return points;
}

function isGrowing({rules}: Observation, snake: Outline): boolean {
  return rules.trails || snake.covered < snake.length;
}

function movesOf(seen: Observation): SnakeMove[] {
  const {terrain, own, apples} = seen;
  const head = pointOf(terrain, own.head);
  return waysOn(own.heading).map(way => {
    const place = neighbour(terrain, own.head, way);
    const isOutside = place === OUTSIDE;
    const {x, y} = isOutside
      ? {x: head.x + STEPS[way].x, y: head.y + STEPS[way].y}
      : pointOf(terrain, place);
    const distances = apples.map(apple =>
      isOutside
        ? distance(terrain, own.head, apple) + 1
        : distance(terrain, place, apple),
    );
    return {
      move: WAYS[way],
      x,
      y,
      safe:
        isOpen(contentOf(terrain, place)) ||
        (place === own.tail && !isGrowing(seen, own)),
      distance: apples.length > 0 ? Math.min(...distances) : 0,
    };
  });
}

export function snakeQuestion(
  seen: Observation,
  common: Common,
  players: readonly PlayerState[],
): SnakeQuestion {
  const {rules, terrain, own, rivals} = seen;
  const infoOf = (snake: Outline): SnakeInfo => ({
    player: snake.player,
    body: bodyOf(terrain, snake).map(place => pointOf(terrain, place)),
    heading: WAYS[snake.heading],
    alive: snake.due < Infinity,
    growing: isGrowing(seen, snake),
    speed: paceOf(rules, snake).interval,
    score: players[snake.player].score,
  });
  return {
    game: 'snake',
    ...common,
    width: terrain.width,
    height: terrain.height,
    wraps: terrain.wraps,
    you: infoOf(own),
    rivals: rivals.map(infoOf),
    // Read off the field, as the order in which they were drawn does not show.
    apples: pointsOf(terrain, Cell.Apple),
    walls: pointsOf(terrain, Cell.Wall),
    bombs: pointsOf(terrain, Cell.Bomb),
    moves: movesOf(seen),
  };
}
