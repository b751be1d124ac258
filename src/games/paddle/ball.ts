/** @fileoverview The ball's flight among bricks, one cell at a time. */

import {Cell} from '../core/cell.ts';
import type {Grid, Point} from '../core/grid.ts';
import {peek, WIDTH} from '../handheld/field.ts';

/**
 * At each angle the ball moves across on one step in `across`, and up or down on
 * one in `along`. `time` is a step's length in percent, which evens its speed.
 */
export const ANGLES = {
  steep: {across: 3, along: 1, time: 100},
  diagonal: {across: 1, along: 1, time: 115},
  shallow: {across: 1, along: 2, time: 80},
} as const;

export type Angle = keyof typeof ANGLES;

export interface Ball {
  x: number;
  y: number;
  /** Each is -1 or 1. */
  dx: number;
  dy: number;
  angle: Angle;
  /** Steps made at this angle. */
  steps: number;
}

/** Where its next step leads, if nothing is in the way. */
export function nextPlace({x, y, dx, dy, angle, steps}: Ball): Point {
  const {across, along} = ANGLES[angle];
  return {x: steps % across ? x : x + dx, y: steps % along ? y : y + dy};
}

/** Turns it from the sides and the top of the field. */
export function turnAtEdges(ball: Ball): void {
  const {x, y} = nextPlace(ball);
  if (x < 0 || x >= WIDTH) ball.dx *= -1;
  if (y < 0) ball.dy *= -1;
}

/**
 * Moves the ball a step, or turns it from the bricks in its way and returns
 * those. Bricks beside its path count first, so it never slips between two.
 */
export function fly(ball: Ball, bricks: Grid): Point[] {
  turnAtEdges(ball);
  const next = nextPlace(ball);
  const isBrick = (at: Point): boolean => peek(bricks, at) === Cell.Brick;
  const beside = [
    {x: next.x, y: ball.y},
    {x: ball.x, y: next.y},
  ].filter(isBrick);
  const struck = beside.length > 0 ? beside : [next].filter(isBrick);
  if (struck.some(({x}) => x !== ball.x)) ball.dx *= -1;
  if (struck.some(({y}) => y !== ball.y)) ball.dy *= -1;
  if (struck.length === 0) Object.assign(ball, next, {steps: ball.steps + 1});
  return struck;
}
