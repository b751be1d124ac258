/** @fileoverview What held buttons do: the repeats of a shift and a soft drop. */

import type {Edge} from '../core/actions.ts';
import type {Button} from '../core/buttons.ts';
import {lower, type Reach, shift} from './falling.ts';
import {isShift} from './rules.ts';
import {
  type Direction,
  type Repeat,
  type Repeats,
  speedOf,
  type State,
} from './state.ts';

export function noRepeats(): Repeats {
  return {
    direction: undefined,
    older: undefined,
    shift: {due: Infinity, instant: false},
    drop: {due: Infinity, instant: false},
  };
}

/** Waits at least a millisecond, so that a tap never repeats. */
function arm(repeat: Repeat, time: number, delay: number): void {
  repeat.due = time + Math.max(delay, 1);
  repeat.instant = false;
}

export function stop(repeat: Repeat): void {
  repeat.due = Infinity;
  repeat.instant = false;
}

/** Returns whether a single step is due now, and times the one after it. */
function takeStep(repeat: Repeat, time: number, interval: number): boolean {
  if (repeat.due > time) return false;
  repeat.instant = interval === 0;
  repeat.due = repeat.instant ? Infinity : time + interval;
  return !repeat.instant;
}

export function onDirection(
  state: State,
  direction: Direction,
  edge: Edge,
): void {
  const {repeats, rules, time, blink} = state;
  if (edge === 'release') return releaseDirection(state, direction);
  if (repeats.direction !== direction) repeats.older = repeats.direction;
  repeats.direction = direction;
  arm(repeats.shift, time, edge === 'press' ? rules.handling.das : 0);
  if (edge === 'hold') return;
  if (blink) blink.direction = direction;
  else shift(state, direction, 'one');
}

function releaseDirection(state: State, direction: Direction): void {
  const {repeats, rules, time} = state;
  if (repeats.direction === direction) {
    repeats.direction = repeats.older;
    repeats.older = undefined;
    // The older direction charges anew, or it would undo the tap at once.
    if (repeats.direction) arm(repeats.shift, time, rules.handling.das);
    else stop(repeats.shift);
  } else if (repeats.older === direction) {
    repeats.older = undefined;
  }
}

export function onSoftDrop(state: State, edge: Edge): void {
  const {repeats, rules, time, blink} = state;
  if (edge === 'release' || blink) return stop(repeats.drop);
  arm(repeats.drop, time, rules.handling.softDrop);
  if (edge === 'press') softDrop(state, 'one');
}

function softDrop(state: State, reach: Reach): number {
  const rows = lower(state, reach);
  state.tally.score += rows * state.rules.dropPoints.soft;
  return rows;
}

export function repeatDrop(state: State): void {
  const {repeats, rules, time} = state;
  if (takeStep(repeats.drop, time, rules.handling.softDrop)) {
    softDrop(state, 'one');
  }
}

/** The repeat keeps its beat between pieces, so a charge carries over. */
export function repeatShift(state: State): void {
  const {repeats, rules, time, phase} = state;
  const due = takeStep(repeats.shift, time, rules.handling.arr);
  if (due && repeats.direction && phase === 'moving') {
    shift(state, repeats.direction, 'one');
  }
}

/** Lets instant repeats carry the piece as far as they can. */
export function repeatInstantly(state: State): void {
  if (state.phase !== 'moving') return;
  const {direction, shift: sideways, drop} = state.repeats;
  do {
    if (sideways.instant && direction) slide(state, direction);
  } while (drop.instant && softDrop(state, 'all') > 0);
}

/** To the wall, or into a pit on the way that the piece would fall into at once. */
function slide(state: State, direction: Direction): void {
  const {rules, repeats, falling} = state;
  const fallsAtOnce = repeats.drop.instant || speedOf(state) === 1;
  if (!rules.fallsIntoPits || !fallsAtOnce) {
    shift(state, direction, 'all');
    return;
  }
  let hasLanded = false;
  do {
    if (repeats.drop.instant) softDrop(state, 'all');
    else if (hasLanded) lower(state, 'all');
    hasLanded = falling.resting;
  } while (shift(state, direction, 'one') > 0);
}

/** How long a button must have been down before play, to count as held. */
export function chargeTime({rules}: State, {action}: Button): number {
  return isShift(action) && rules.fullCharge ? rules.handling.das : 0;
}
