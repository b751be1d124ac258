import {Cell} from '../core/cell.ts';
import {type Random, randomBelow} from '../core/random.ts';
import {
  type MutableTerrain,
  contentOf,
  isOpen,
  put,
  randomVacancy,
} from './terrain.ts';
import {
  distance,
  mirrored,
  neighbour,
  OUTSIDE,
  type Place,
  ringAround,
} from './geometry.ts';
import type {Rules} from './rules.ts';
import type {Snake} from './snake.ts';

/** The terrain, and what is on it in this round. */
export interface World {
  readonly terrain: MutableTerrain;
  readonly snakes: readonly Snake[];
  readonly apples: Place[];
  /** Oldest first. */
  readonly bombs: Place[];
}

/** No bomb appears within these many steps of a head. */
const CLEARANCE = {around: 3, ahead: 8} as const;

/** Draws before a choosy item gives up, which bounds the cost of a step. */
const ATTEMPTS = 128;

type Item = Cell.Apple | Cell.Bomb;

/** Lays what the field lacks. Apples are drawn for `eaters`, bombs for all. */
export function stock(
  world: World,
  rules: Rules,
  random: Random,
  eaters: readonly Snake[],
): void {
  while (world.apples.length < rules.apples) {
    if (!lay(world, Cell.Apple, random, eaters)) break;
  }
  while (world.bombs.length < rules.bombs) {
    if (!lay(world, Cell.Bomb, random, world.snakes)) break;
  }
}

/**
 * Lifts each side's oldest bomb. It is laid again only where there is room, so
 * bombs wander, and never stand in the way of filling the field.
 */
export function liftBombs({terrain, snakes, bombs}: World): void {
  for (const place of bombs.splice(0, snakes.length)) {
    put(terrain, place, Cell.Empty);
  }
}

/** Lays an item for each of `sides`, and returns whether there was room. */
function lay(
  world: World,
  item: Item,
  random: Random,
  sides: readonly Snake[],
): boolean {
  const {terrain, apples, bombs} = world;
  for (let attempt = 0; attempt < ATTEMPTS && terrain.vacant > 0; attempt++) {
    const places = draw(world, random, sides);
    const isApart = places.length < 2 || places[0] !== places[1];
    if (!isApart || !places.every(at => suits(world, item, at))) continue;
    for (const place of places) put(terrain, place, item);
    (item === Cell.Apple ? apples : bombs).push(...places);
    return true;
  }
  return false;
}

/**
 * Each of two players reads a draw from their own side of the field. So no seed
 * favours a side: players who swap seats play the same game in the mirror.
 */
function draw(
  {terrain, snakes}: World,
  random: Random,
  sides: readonly Snake[],
): Place[] {
  if (snakes.length === 1) return [randomVacancy(terrain, random)];
  const place = randomBelow(random, terrain.cells.length);
  return sides.map(({player}) => (player ? mirrored(terrain, place) : place));
}

function suits({terrain, snakes}: World, item: Item, place: Place): boolean {
  if (terrain.cells[place] !== Cell.Empty) return false;
  if (item === Cell.Apple) return true;
  return (
    !snakes.some(snake => isInTheWay(terrain, snake, place)) &&
    standsFree(terrain, place)
  );
}

function isInTheWay(
  terrain: MutableTerrain,
  snake: Snake,
  place: Place,
): boolean {
  let ahead = snake.head;
  for (let steps = 0; steps < CLEARANCE.ahead && ahead !== OUTSIDE; steps++) {
    ahead = neighbour(terrain, ahead, snake.heading);
    if (ahead === place) return true;
  }
  return distance(terrain, snake.head, place) <= CLEARANCE.around;
}

/** With all eight places around it open, a bomb makes no dead end. */
function standsFree(terrain: MutableTerrain, place: Place): boolean {
  return ringAround(terrain, place).every(at => isOpen(contentOf(terrain, at)));
}
