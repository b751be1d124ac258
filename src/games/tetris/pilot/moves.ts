/** @fileoverview What a button does to a piece, worked out before it is tapped. */

import {type GameAction, UserAction} from '../../core/actions.ts';
import {Turn, turned} from '../kicks.ts';
import {footprintOf, type Kind, moved, type Position} from '../pieces.ts';
import {type Rules, spawned, type STEERING} from '../rules.ts';
import {type Spin, spinOf} from '../scoring.ts';
import {fits, room, type Stack} from '../stack.ts';

const {Left, Right, Action, RotateBack, RotateHalf, SoftDrop} = UserAction;

/** A soft drop, all the way down. */
export const SINK = SoftDrop;
export type Move = (typeof STEERING)[number] | typeof SINK;

export const TURNS = {
  [Action]: Turn.Clockwise,
  [RotateBack]: Turn.Back,
  [RotateHalf]: Turn.Half,
};

/** For searches that keep a position's last move as an index. */
export const LAST_MOVES = ['step', 'turn', 'lastKick'] as const;

/** Where a new piece comes into play, or `undefined` if it finds no room. */
export function entered(
  rules: Rules,
  stack: Stack,
  kind: Kind,
): Position | undefined {
  const piece = spawned(rules, kind);
  if (!fits(stack, piece)) return undefined;
  const sinks = rules.dropsIn && fits(stack, piece, 0, -1);
  return {piece: sinks ? moved(piece, 0, -1) : piece, lastMove: 'step'};
}

export function dropped(stack: Stack, from: Position): Position {
  const rows = room(stack, from.piece, 0, -1);
  if (rows === 0) return from;
  return {piece: moved(from.piece, 0, -rows), lastMove: 'step'};
}

/** The position after a move, or `undefined` if that finds no room. */
export function after(
  stack: Stack,
  from: Position,
  move: Move,
): Position | undefined {
  if (move === SINK) return dropped(stack, from);
  if (move === Left || move === Right) {
    const dx = move === Left ? -1 : 1;
    if (!fits(stack, from.piece, dx, 0)) return undefined;
    return {piece: moved(from.piece, dx, 0), lastMove: 'step'};
  }
  const turn = turned(stack, from.piece, TURNS[move]);
  if (!turn) return undefined;
  return {piece: turn.piece, lastMove: turn.lastKick ? 'lastKick' : 'turn'};
}

/** The taps that make the moves, and where they leave the piece. */
export function rehearse(
  stack: Stack,
  start: Position,
  moves: readonly Move[],
): {taps: GameAction[]; end: Position} | undefined {
  const taps: GameAction[] = [];
  let end = start;
  for (const move of moves) {
    const next = after(stack, end, move);
    if (!next) return undefined;
    // A tap lowers a piece by one row, whatever the handling options.
    const count = move === SINK ? end.piece.y - next.piece.y : 1;
    for (let i = 0; i < count; i++) taps.push(move);
    end = next;
  }
  return {taps, end};
}

export const SPINS: ReadonlyArray<Spin | undefined> = [
  undefined,
  'miniSpin',
  'tSpin',
];

/** A number that places share only if locking there has the same effect. */
export function effectOf(stack: Stack, place: Position): number {
  const spin = SPINS.indexOf(spinOf(stack, place));
  return footprintOf(place.piece) * SPINS.length + spin;
}
