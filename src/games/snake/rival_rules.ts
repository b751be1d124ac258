/** @fileoverview The rule sets for two players: duel and light cycles. */

import {rising, steady} from './gears.ts';
import {mirrored, placeOf} from './geometry.ts';
import {Heading} from './heading.ts';
import type {Rules, Start, Steering} from './rules.ts';

/** Odd sides give it a middle. It fits an 80 × 24 terminal, with a sidebar. */
const PITCH = {width: 27, height: 19, wraps: false} as const;
const MIDDLE_ROW = (PITCH.height - 1) / 2;
const LENGTH = 3;

const DUEL = {column: 4, interval: 220, rise: 20} as const;
const CYCLES = {
  columns: [3, 4, 5, 6],
  rows: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14],
  interval: 140,
} as const;

/** The first player's head at `x`, `y`, and the second's in the mirror. */
function faceOff(x: number, y: number): Start[] {
  const body = Array.from({length: LENGTH}, (_, i) =>
    placeOf(PITCH, {x: x - i, y}),
  );
  return [
    {body, heading: Heading.Right},
    {body: body.map(place => mirrored(PITCH, place)), heading: Heading.Left},
  ];
}

export function duelRules(people: number, steering: Steering): Rules {
  return {
    contest: {kind: 'duel', timeLimit: 120_000},
    shape: PITCH,
    walls: [],
    openings: [faceOff(DUEL.column, MIDDLE_ROW)],
    length: LENGTH,
    startingScore: 0,
    gears: rising(DUEL.interval, DUEL.rise),
    apples: 2,
    bombs: 4,
    trails: false,
    // A step on demand would give a contested cell to whoever is heard first.
    boost: false,
    steering,
    people,
  };
}

export function cyclesRules(people: number, steering: Steering): Rules {
  return {
    ...duelRules(people, steering),
    contest: {kind: 'rounds', pointsToWin: 5, roundLimit: 25},
    openings: CYCLES.rows.flatMap(y => CYCLES.columns.map(x => faceOff(x, y))),
    gears: steady(CYCLES.interval),
    apples: 0,
    bombs: 0,
    trails: true,
  };
}
