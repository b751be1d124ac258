/** @fileoverview The rule sets of the duel and light cycles, by version. */

import type {Seat} from '../core/pilot.ts';
import {peopleIn} from '../core/seats.ts';
import {type Flip, flipped, Heading, placeOf} from './geometry.ts';
import {rising, steady} from './pace.ts';
import {BOMB_WARNING, type Rules, type Start, type Steering} from './rules.ts';

export const CYCLES_ROUNDS = 5;

// Where rivals begin.

/** Odd sides give it a middle. It fits an 80 × 24 terminal, with a sidebar. */
const PITCH = {width: 27, height: 19, wraps: false} as const;
const START_LENGTH = 3;

const AS_IS: Flip = {across: false, down: false};
const MIRRORED: Flip = {across: true, down: false};
const UPENDED: Flip = {across: false, down: true};
const TURNED: Flip = {across: true, down: true};

/** A snake that heads right from `x`, `y`, on the field as `flip` shows it. */
function startAt(x: number, y: number, flip: Flip): Start {
  const body = Array.from({length: START_LENGTH}, (_, i) =>
    flipped(PITCH, placeOf(PITCH, {x: x - i, y}), flip),
  );
  return {body, heading: flip.across ? Heading.Left : Heading.Right, flip};
}

/** Two snakes nose to nose. */
function faceOff(x: number, y: number): Start[] {
  return [startAt(x, y, AS_IS), startAt(x, y, MIRRORED)];
}

/** Two snakes that will pass each other. */
function passing(x: number, y: number): Start[] {
  return [startAt(x, y, AS_IS), startAt(x, y, TURNED)];
}

/** A row for each snake, with its neighbours coming the other way. */
function lanes(players: number, x: number): Start[] {
  if (players === 2) return passing(x, 5);
  if (players === 3) {
    return [
      startAt(x, 3, AS_IS),
      startAt(x, 9, MIRRORED),
      startAt(x, 3, UPENDED),
    ];
  }
  return [...passing(x, 2), startAt(x, 7, MIRRORED), startAt(x, 7, UPENDED)];
}

export const SPEEDS = ['slow', 'normal'] as const;
type Speed = (typeof SPEEDS)[number];

export interface Rivalry {
  readonly seats: readonly Seat[];
  /** By seat. */
  readonly steering: readonly Steering[];
}

/** In milliseconds. */
const TIME_LIMIT = 120_000;
const ROUND_NOTICE = 900;
const TRUCE = 4000;

const DUEL_PACES = {slow: rising(400, 40), normal: rising(220, 20)};
const CYCLES_PACES = {slow: steady(320), normal: steady(140)};

function range(first: number, last: number): number[] {
  return Array.from({length: last - first + 1}, (_, i) => first + i);
}

export function duelRules1({seats, steering}: Rivalry): Rules {
  return {
    contest: {kind: 'duel', timeLimit: TIME_LIMIT},
    shape: PITCH,
    walls: [],
    openings: [faceOff(4, (PITCH.height - 1) / 2)],
    length: START_LENGTH,
    startingScore: 0,
    paces: DUEL_PACES.normal,
    apples: 2,
    bombs: 4,
    bombWarning: BOMB_WARNING,
    trails: false,
    // A step on demand would give a contested cell to whoever is heard first.
    boost: false,
    steering,
    people: peopleIn(seats),
  };
}

export function cyclesRules1(rivalry: Rivalry): Rules {
  return {
    ...duelRules1(rivalry),
    contest: {kind: 'rounds', pointsToWin: CYCLES_ROUNDS, roundLimit: 25},
    openings: range(4, 14).flatMap(y => range(3, 6).map(x => faceOff(x, y))),
    notice: {first: 0, later: ROUND_NOTICE},
    paces: CYCLES_PACES.normal,
    apples: 0,
    bombs: 0,
    trails: true,
  };
}

export function duelRules2(
  rivalry: Rivalry,
  speed: Speed,
  lives: number,
): Rules {
  const players = rivalry.seats.length;
  return {
    ...duelRules1(rivalry),
    contest: {kind: 'duel', timeLimit: TIME_LIMIT, lives},
    openings: [lanes(players, 3)],
    rotates: players > 2,
    truce: TRUCE,
    paces: DUEL_PACES[speed],
    apples: players,
    bombs: players === 2 ? 4 : players,
    bombWarning: PITCH.width,
  };
}

export function cyclesRules2(rivalry: Rivalry, speed: Speed): Rules {
  const players = rivalry.seats.length;
  return {
    ...cyclesRules1(rivalry),
    openings: range(2, 4).flatMap(x =>
      players === 2 ? range(2, 6).map(y => passing(x, y)) : [lanes(players, x)],
    ),
    rotates: players > 2,
    // Without the first notice, a cycle would cross the field within the truce.
    notice: {first: ROUND_NOTICE, later: ROUND_NOTICE},
    truce: TRUCE,
    paces: CYCLES_PACES[speed],
  };
}
