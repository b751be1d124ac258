/** @fileoverview Deals traffic that a person always has the time to avoid. */

import {randomBelow, shuffled} from '../core/random.ts';
import {byLevel, type Game, levelOf} from '../handheld/game.ts';
import {
  type Car,
  CAR_LENGTH,
  CAR_WIDTH,
  LANES,
  PLAYER_ROW,
  type Race,
  stepTime,
} from './state.ts';

/** Milliseconds that a person needs to react, and for each further tap. */
const REACTION = 250;
const TAP = 150;
/** The levels from which a lone car, and one of a pair, may change lane. */
const SWERVES_FROM = [3, 6];

function rowsIn(game: Game, milliseconds: number): number {
  return Math.ceil(milliseconds / stepTime(game));
}

function freeLanes(cars: readonly Car[]): number[] {
  return LANES.filter(lane => cars.every(car => car.lane !== lane));
}

/** The most lanes that anyone who got by `before` must cross to get by `cars`. */
function lanesToCross(before: readonly Car[], cars: readonly Car[]): number {
  const nearest = (from: number): number =>
    Math.min(...freeLanes(cars).map(to => Math.abs(to - from)));
  return Math.max(...freeLanes(before).map(nearest));
}

function pickCars(game: Game): Car[] {
  const {random} = game;
  const count = randomBelow(random, 100) < byLevel(game, 40, 70) ? 2 : 1;
  const cars = shuffled(random, LANES)
    .slice(0, count)
    .map(lane => ({x: lane * CAR_WIDTH, y: -CAR_LENGTH, lane}));
  // Two cars that are level would look like one thing.
  if (count === 2) cars[1].y -= 2 + randomBelow(random, 2);
  if (levelOf(game) >= SWERVES_FROM[count - 1] && !randomBelow(random, 3)) {
    const [car] = cars;
    const from = shuffled(random, freeLanes(cars)).find(
      lane => Math.abs(lane - car.lane) === 1,
    );
    car.x = (from ?? car.lane) * CAR_WIDTH;
  }
  return cars;
}

/** The wave that follows `before`. It never leaves the same lanes free. */
export function nextWave(game: Game, before: readonly Car[]): Race['wave'] {
  let cars = pickCars(game);
  while (lanesToCross(before, cars) === 0) cars = pickCars(game);
  const needed = REACTION + TAP * (lanesToCross(before, cars) - 1);
  const spare = byLevel(game, 300, 40) + randomBelow(game.random, 200);
  const breather = randomBelow(game.random, 8) === 0 ? 700 : 0;
  const last = Math.min(-CAR_LENGTH, ...before.map(({y}) => y));
  const alongside = CAR_LENGTH - last - 1;
  return {cars, rows: alongside + rowsIn(game, needed + spare + breather)};
}

/** Which way a car is about to change lane: -1, 1, or 0 for neither. */
export function signalOf({x, lane}: Car): number {
  return Math.sign(lane * CAR_WIDTH - x);
}

/** Moves a car on a row. A change of lane ends in time to react to it. */
export function drive(game: Game, car: Car): void {
  const settled = PLAYER_ROW - CAR_LENGTH - rowsIn(game, REACTION + TAP);
  car.y++;
  if (car.y > settled - CAR_WIDTH) car.x += signalOf(car);
}
