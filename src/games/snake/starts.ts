/** @fileoverview Where rivals begin. */

import {type Flip, flipped, placeOf} from './geometry.ts';
import {Heading} from './heading.ts';
import type {Start} from './rules.ts';

/** Odd sides give it a middle. It fits an 80 × 24 terminal, with a sidebar. */
export const PITCH = {width: 27, height: 19, wraps: false} as const;
export const START_LENGTH = 3;

const AS_IS: Flip = {across: false, down: false};
const MIRRORED: Flip = {across: true, down: false};
const UPENDED: Flip = {across: false, down: true};
const TURNED: Flip = {across: true, down: true};

/** A snake that heads right from `x`, `y`, on the field as `flip` shows it. */
export function startAt(x: number, y: number, flip: Flip): Start {
  const body = Array.from({length: START_LENGTH}, (_, i) =>
    flipped(PITCH, placeOf(PITCH, {x: x - i, y}), flip),
  );
  return {body, heading: flip.across ? Heading.Left : Heading.Right, flip};
}

/** Two snakes nose to nose. */
export function faceOff(x: number, y: number): Start[] {
  return [startAt(x, y, AS_IS), startAt(x, y, MIRRORED)];
}

/** Two snakes that will pass each other. */
export function passing(x: number, y: number): Start[] {
  return [startAt(x, y, AS_IS), startAt(x, y, TURNED)];
}

/** A row for each snake, with its neighbours coming the other way. */
export function lanes(players: number, x: number): Start[] {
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
