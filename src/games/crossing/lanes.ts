/** @fileoverview The roads of each level, and the traffic on them. */

import type {Point} from '../core/grid.ts';
import {randomBelow} from '../core/random.ts';
import {cellsOf, WIDTH} from '../handheld/field.ts';
import {byLevel, type Game, levelOf} from '../handheld/game.ts';

export interface Lane {
  readonly y: number;
  /** 1 if it drives to the right, else -1. */
  readonly side: number;
  /** Milliseconds a cell. */
  readonly stepTime: number;
  /** A loop of traffic, with `#` for a vehicle. Its start is on the field. */
  loop: string;
  stepAt: number;
}

/** Each level's rows from the top: a lane by the way it drives, or a verge. */
const ROADS = [
  '...<..>..<<..>..<...',
  '...>>..<..>>..<<....',
  '..<>..<<..>>..<>..<.',
  '..>>>..<<..><..<<...',
  '..<<>..>><..<>..>>..',
  '..><>..<<<.>>>..<>..',
  '.<<..>><<..<><..>>>.',
  '.><.<<>>..><>.<<<.>.',
  '.<><.>><<.><><..>><.',
  '.><>.<><>.<<>>.><><.',
];

/** The least milliseconds that a gap takes to go by. */
const GAP_TIME = 1000;

/** Milliseconds a cell in the fastest lanes. */
export function fastestStep(game: Game): number {
  return byLevel(game, 380, 200);
}

function turned(loop: string, by: number): string {
  return loop.slice(by) + loop.slice(0, by);
}

/** Fast lanes and slow take turns, so that neighbours' gaps keep meeting. */
function dealLane(game: Game, y: number, side: number): Lane {
  const {random} = game;
  const isSlow = y % 2 === 1;
  const tenths = (isSlow ? 16 : 10) + randomBelow(random, 4);
  const stepTime = Math.round((fastestStep(game) * tenths) / 10);
  const gap = Math.max(byLevel(game, 4, 3), Math.ceil(GAP_TIME / stepTime));
  let loop = '';
  while (loop.length < 2 * WIDTH) {
    loop += '#'.repeat((isSlow ? 3 : 2) + randomBelow(random, 2));
    loop += '.'.repeat(gap + randomBelow(random, 3));
  }
  loop = turned(loop, randomBelow(random, loop.length));
  return {y, side, stepTime, loop, stepAt: game.time + stepTime};
}

export function dealLanes(game: Game): Lane[] {
  return [...ROADS[levelOf(game) - 1]].flatMap((sign, y) =>
    sign === '.' ? [] : dealLane(game, y, sign === '>' ? 1 : -1),
  );
}

export function drive(lane: Lane): void {
  lane.loop = turned(lane.loop, -lane.side);
  lane.stepAt += lane.stepTime;
}

export function vehiclesOf({loop, y}: Lane): Point[] {
  return cellsOf([loop.slice(0, WIDTH)], {x: 0, y});
}
