/** @fileoverview A piece's life, as moves along the table in `machine.ts`. */

import {Cell} from '../core/cell.ts';
import {emit} from '../core/events.ts';
import {draw} from './bag.ts';
import {lower, newFalling, rotate, schedule, shift} from './falling.ts';
import {Turn} from './kicks.ts';
import {type EndReason, go} from './machine.ts';
import {bottomOf, FACINGS, type Kind, squaresOf} from './pieces.ts';
import {stop} from './repeats.ts';
import {spawned} from './rules.ts';
import {type Landing, score} from './scoring.ts';
import {spinOf} from './spins.ts';
import {
  countFullRows,
  fits,
  FULL_ROW,
  HEIGHT,
  WIDTH,
  withoutFullRows,
  withPiece,
} from './stack.ts';
import type {Blink, State} from './state.ts';

/** For this long after a piece locks by itself, a hard drop was meant for it. */
const LATE_DROP_MS = 100;
const BANNER_MS = 1500;

export function isWin(endReason: EndReason): boolean {
  return endReason === 'allLines' || endReason === 'timeUp';
}

export function end(state: State, endReason: EndReason): void {
  go(state, endReason);
  state.endReason = endReason;
  emit(state.events, isWin(endReason) ? 'win' : 'loss');
}

export function spawn(state: State, kind: Kind = draw(state.bag)): void {
  const piece = spawned(state.rules, kind);
  state.falling = newFalling(piece, state.time);
  if (!fits(state.stack, piece)) return end(state, 'blockOut');
  go(state, 'appear');
  schedule(state);
  if (state.rules.dropsIn) lower(state, 'one');
}

export function hold(state: State): void {
  if (state.swapped) return;
  go(state, 'hold');
  const {held} = state;
  state.held = state.falling.piece.kind;
  state.swapped = true;
  spawn(state, held);
}

/** The piece's timer has run out. */
export function fall(state: State): void {
  go(state, 'timer');
  if (lower(state, 'one') > 0) return go(state, 'fall');
  go(state, 'land');
  state.dropsFrom = state.time + LATE_DROP_MS + 1;
  attach(state);
}

export function hardDrop(state: State): void {
  if (state.time < state.dropsFrom) return;
  go(state, 'hardDrop');
  state.tally.score += lower(state, 'all') * state.rules.dropPoints.hard;
  attach(state);
}

function attach(state: State): void {
  const {rules, tally, falling} = state;
  const landing = settle(state);
  count(state, landing);
  if (landing.rows === 0) {
    if (bottomOf(falling.piece) >= HEIGHT) end(state, 'lockOut');
    else nextPiece(state);
  } else if (rules.blink > 0) {
    startBlink(state);
  } else {
    clearRows(state);
    if (tally.lines >= rules.goal) end(state, 'allLines');
    else nextPiece(state);
  }
}

/** Makes the piece part of the stack. */
function settle(state: State): Landing {
  const {falling, colours} = state;
  const spin = spinOf(state.stack, falling);
  const stack = withPiece(state.stack, falling.piece);
  state.stack = stack;
  while (colours.length < stack.length) {
    colours.push(new Array<Cell>(WIDTH).fill(Cell.Empty));
  }
  for (const [x, y] of squaresOf(falling.piece)) {
    colours[y][x] = falling.piece.kind;
  }
  const perfect = stack.every(row => row === FULL_ROW || row === 0);
  return {rows: countFullRows(stack), spin, perfect};
}

function count(state: State, landing: Landing): void {
  const {tally, events} = state;
  const {level} = tally;
  const banners = score(tally, state.rules, landing);
  if (banners.length > 0) {
    state.banners = banners;
    state.bannersUntil = state.time + BANNER_MS;
  }
  emit(events, landing.rows > 0 ? 'clear' : 'drop', 0);
  if (tally.level > level) emit(events, 'level', 0);
}

function startBlink(state: State): void {
  const {time, rules} = state;
  const darkUntil = time + Math.floor(rules.blink / 2);
  state.blink = {darkUntil, until: time + rules.blink, turns: 0};
  stop(state.repeats.drop);
}

/** Turns and a held direction carry over to the next piece; drops do not. */
export function endBlink(state: State, {turns, direction}: Blink): void {
  state.blink = undefined;
  clearRows(state);
  nextPiece(state);
  if (state.phase !== 'moving') return;
  for (let i = 0; i < turns % FACINGS.length; i++) {
    rotate(state, Turn.Clockwise);
  }
  if (direction && direction === state.repeats.direction) {
    shift(state, direction, 'one');
  }
}

function clearRows(state: State): void {
  const {stack, colours} = state;
  state.colours = colours.filter((_, y) => stack[y] !== FULL_ROW);
  state.stack = withoutFullRows(stack);
}

function nextPiece(state: State): void {
  go(state, 'next');
  state.swapped = false;
  spawn(state);
}
