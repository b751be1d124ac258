/**
 * @fileoverview Every place that a piece can be steered to. Each question to a
 * bot needs them all, so room for the piece is one bit of a table made once.
 */

import {UserAction} from '../../core/actions.ts';
import {Cell} from '../../core/cell.ts';
import {kicksOf, LAST_KICK, Turn} from '../kicks.ts';
import {
  type Facing,
  FACINGS,
  type Kind,
  type Position,
  shapeOf,
} from '../pieces.ts';
import {effectOf, LAST_MOVES, type Move, SINK, TURNS} from './moves.ts';
import type {Rules} from '../rules.ts';
import {FULL_ROW, type Stack} from '../stack.ts';

const {Left, Right, Action, RotateBack, RotateHalf} = UserAction;

/** A position on a route, with the move that led there from the one before. */
export interface Waypoint {
  readonly facing: Facing;
  /** With `MARGIN` added. */
  readonly x: number;
  readonly y: number;
  /** An index of `LAST_MOVES`. It is 0 for all but T, which alone can spin. */
  readonly last: number;
  /** The upward kicks so far, which the rules ration. */
  readonly lifts: number;
  readonly move: Move;
  readonly before: Waypoint | undefined;
}

export interface Place {
  readonly position: Position;
  /** Where the hard drop is made. */
  readonly from: Waypoint;
}

/** More than any stack reaches. */
const ROWS = 64;
/** How far a piece's squares can be from its centre. */
const MARGIN = 2;
const WALLS = ~(FULL_ROW << (2 * MARGIN));
const TURN_MOVES = [Action, RotateBack, RotateHalf] as const;

/** By facing and row, a bit for each column where the piece has no room. */
const blocked = new Int32Array(FACINGS.length * ROWS);
/** By last move as well: where the search has been, and where it has landed. */
const visited = new Uint16Array(LAST_MOVES.length * blocked.length);
const landed = new Uint16Array(visited.length);

function findRoom(stack: Stack, kind: Kind): void {
  const open = stack.length + MARGIN;
  for (const facing of FACINGS) {
    const {squares} = shapeOf(kind, facing);
    let bits = 0;
    for (let y = 0; y <= open; y++) {
      bits = 0;
      for (const square of squares) {
        const at = y + square[1];
        const row = at < 0 ? FULL_ROW : at < stack.length ? stack[at] : 0;
        bits |= ((row << (2 * MARGIN)) | WALLS) >> (square[0] + MARGIN);
      }
      blocked[facing * ROWS + y] = bits;
    }
    blocked.fill(bits, facing * ROWS + open, (facing + 1) * ROWS);
  }
}

/** Whether the piece has room anywhere that it cannot fall straight into. */
function hasCoveredRoom(stack: Stack): boolean {
  for (const facing of FACINGS) {
    let roof = 0;
    for (let y = stack.length + MARGIN; y >= 0; y--) {
      const bits = blocked[facing * ROWS + y];
      if (roof & ~bits) return true;
      roof |= bits;
    }
  }
  return false;
}

function hasRoom(facing: Facing, x: number, y: number): boolean {
  return y >= 0 && (blocked[facing * ROWS + y] & (1 << x)) === 0;
}

/** Marks a position in a table, and returns whether it was new there. */
function mark(
  table: Uint16Array,
  facing: Facing,
  x: number,
  y: number,
  last: number,
): boolean {
  const index = (last * FACINGS.length + facing) * ROWS + y;
  const isNew = (table[index] & (1 << x)) === 0;
  table[index] |= 1 << x;
  return isNew;
}

function visit(
  level: Waypoint[],
  before: Waypoint,
  move: Move,
  facing: Facing,
  x: number,
  y: number,
  last = 0,
): void {
  if (!mark(visited, facing, x, y, last)) return;
  const lifts = before.lifts + Number(y > before.y);
  level.push({facing, x, y, last, lifts, move, before});
}

function visitTurn(
  level: Waypoint[],
  from: Waypoint,
  kind: Kind,
  move: keyof typeof TURNS,
): void {
  const turn = TURNS[move];
  const facing = ((from.facing + turn) % FACINGS.length) as Facing;
  const kicks = kicksOf(kind, from.facing, turn);
  for (let i = 0; i < kicks.length; i++) {
    const x = from.x + kicks[i][0];
    const y = from.y + kicks[i][1];
    if (!hasRoom(facing, x, y)) continue;
    const isLastKick = turn !== Turn.Half && i === LAST_KICK;
    const last = kind !== Cell.T ? 0 : isLastKick ? 2 : 1;
    return visit(level, from, move, facing, x, y, last);
  }
}

/** Where a waypoint leads by falling, unless the search has landed there before. */
function newLanding(stack: Stack, from: Waypoint): Waypoint | undefined {
  const {facing, x, lifts} = from;
  let y = Math.min(from.y, stack.length + MARGIN);
  while (hasRoom(facing, x, y - 1)) y--;
  if (!mark(landed, facing, x, y, y < from.y ? 0 : from.last)) return undefined;
  if (y === from.y) return from;
  return {facing, x, y, last: 0, lifts, move: SINK, before: from};
}

function waypointAt({piece, lastMove}: Position): Waypoint {
  const {kind, facing, x, y} = piece;
  const last = kind === Cell.T ? LAST_MOVES.indexOf(lastMove) : 0;
  return {
    facing,
    x: x + MARGIN,
    y,
    last,
    lifts: 0,
    move: SINK,
    before: undefined,
  };
}

function positionAt(kind: Kind, {facing, x, y, last}: Waypoint): Position {
  return {piece: {kind, facing, x: x - MARGIN, y}, lastMove: LAST_MOVES[last]};
}

/** Marks it too. */
function isUnvisited({facing, x, y, last}: Waypoint): boolean {
  return mark(visited, facing, x, y, last);
}

/** Breadth first: routes with fewer soft drops, and of those the shorter. */
export function placesOf(
  {actions}: Rules,
  stack: Stack,
  start: Position,
): Place[] {
  const {kind} = start.piece;
  // An O covers the same squares however it is turned.
  const turns = TURN_MOVES.filter(
    move => kind !== Cell.O && actions.includes(move),
  );
  findRoom(stack, kind);
  visited.fill(0);
  landed.fill(0);
  // Mostly, a soft drop can lead to no place that a hard drop does not.
  const sinks =
    kind === Cell.T ||
    start.piece.y < stack.length + MARGIN ||
    hasCoveredRoom(stack);
  const places = new Map<number, Place>();
  for (let found = [waypointAt(start)]; found.length > 0;) {
    const level = found.filter(isUnvisited);
    found = [];
    for (const from of level) {
      const landing = newLanding(stack, from);
      if (landing) {
        const position = positionAt(kind, landing);
        const effect = effectOf(stack, position);
        if (!places.has(effect)) places.set(effect, {position, from});
        if (sinks) found.push(landing);
      }
      for (const move of turns) visitTurn(level, from, kind, move);
      const {facing, x, y} = from;
      if (hasRoom(facing, x - 1, y)) visit(level, from, Left, facing, x - 1, y);
      if (hasRoom(facing, x + 1, y)) {
        visit(level, from, Right, facing, x + 1, y);
      }
    }
  }
  return [...places.values()];
}

export function movesTo(end: Waypoint): Move[] {
  const moves: Move[] = [];
  for (let at = end; at.before; at = at.before) moves.push(at.move);
  return moves.reverse();
}
