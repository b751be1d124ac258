/**
 * @fileoverview Every place that a piece can be steered to. It finds what the
 * pilots' `routesFrom` does, but several times faster, as every question needs
 * it: room for the piece is one bit of a table that is made once.
 */

import {UserAction} from '../core/actions.ts';
import {Cell} from '../core/cell.ts';
import {kicksOf, LAST_KICK, Turn} from '../tetris/kicks.ts';
import {
  type Facing,
  FACINGS,
  type Kind,
  type Position,
  shapeOf,
} from '../tetris/pieces.ts';
import {effectOf, type Move, SINK, TURNS} from '../tetris/pilot/moves.ts';
import type {Rules} from '../tetris/rules.ts';
import {FULL_ROW, type Stack} from '../tetris/stack.ts';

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
const LAST_MOVES = ['step', 'turn', 'lastKick'] as const;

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

/** Breadth first: routes with fewer soft drops, and of those the shorter. */
export function placesOf(
  {actions}: Rules,
  stack: Stack,
  start: Position,
): Place[] {
  const {kind, facing, x, y} = start.piece;
  const spins = kind === Cell.T;
  const turns = ([Action, RotateBack, RotateHalf] as const)
    // An O covers the same squares however it is turned.
    .filter(move => kind !== Cell.O && actions.includes(move))
    .map(move => ({
      move,
      turn: TURNS[move],
      kicks: FACINGS.map(from => kicksOf(kind, from, TURNS[move])),
    }));
  findRoom(stack, kind);
  visited.fill(0);
  landed.fill(0);
  const places: Place[] = [];
  const effects: number[] = [];
  const last = spins ? LAST_MOVES.indexOf(start.lastMove) : 0;
  mark(visited, facing, x + MARGIN, y, last);
  let level: Waypoint[] = [
    {facing, x: x + MARGIN, y, last, lifts: 0, move: SINK, before: undefined},
  ];
  while (level.length > 0) {
    const below: Waypoint[] = [];
    for (const from of level) {
      const {facing, x, y} = from;
      let floor = Math.min(y, stack.length + MARGIN);
      while (hasRoom(facing, x, floor - 1)) floor--;
      const last = floor < y ? 0 : from.last;
      if (mark(landed, facing, x, floor, last)) {
        const position = {
          piece: {kind, facing, x: x - MARGIN, y: floor},
          lastMove: LAST_MOVES[last],
        };
        const effect = effectOf(stack, position);
        if (!effects.includes(effect)) {
          effects.push(effect);
          places.push({position, from});
        }
        if (floor < y)
          below.push({
            facing,
            x,
            y: floor,
            last,
            lifts: from.lifts,
            move: SINK,
            before: from,
          });
      }
      for (const {move, turn, kicks} of turns) {
        const to = ((facing + turn) % FACINGS.length) as Facing;
        const tries = kicks[facing];
        let i = 0;
        while (
          i < tries.length &&
          !hasRoom(to, x + tries[i][0], y + tries[i][1])
        )
          i++;
        if (i === tries.length) continue;
        const last = spins
          ? 1 + Number(turn !== Turn.Half && i === LAST_KICK)
          : 0;
        visit(level, from, move, to, x + tries[i][0], y + tries[i][1], last);
      }
      if (hasRoom(facing, x - 1, y)) visit(level, from, Left, facing, x - 1, y);
      if (hasRoom(facing, x + 1, y))
        visit(level, from, Right, facing, x + 1, y);
    }
    level = below.filter(({facing, x, y}) => mark(visited, facing, x, y, 0));
  }
  return places;
}

export function movesTo(end: Waypoint): Move[] {
  const moves: Move[] = [];
  for (let at = end; at.before; at = at.before) moves.push(at.move);
  return moves.reverse();
}
