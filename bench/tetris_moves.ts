/**
 * @fileoverview Checks the engine's shapes and kicks against another program's.
 *
 * It counts the sequences of distinct resting places from an empty well: no
 * hold, no half turn, drops one row at a time, rows cleared as they fill. The
 * tests count four pieces deep, and this benchmark five.
 */

import {Turn, turned} from '../src/games/tetris/kicks.ts';
import {
  footprintOf,
  type Kind,
  kindsIn,
  moved,
  type Piece,
} from '../src/games/tetris/pieces.ts';
import {MARATHON} from '../src/games/tetris/rule_sets.ts';
import {spawned} from '../src/games/tetris/rules.ts';
import {
  fits,
  type Stack,
  withoutFullRows,
  withPiece,
} from '../src/games/tetris/stack.ts';
import type {Measurement} from './support/measurement.ts';

/** For the first three, four and five pieces, by Kixenon/cobra-movegen. */
export const KNOWN_COUNTS = [
  {pieces: 'IOLJSZT', three: 5266, four: 188_374, five: 3_497_187},
  {pieces: 'TIOLJSZ', three: 5578, four: 201_082, five: 7_451_934},
  {pieces: 'ZTIOLJS', three: 10_601, four: 100_077, five: 3_699_006},
];

/** From this far above the stack a piece turns and shifts freely. */
const CLEARANCE = 2;

/** Every resting place that shifts, quarter turns and single drops reach. */
function restingPlaces(stack: Stack, kind: Kind): Piece[] {
  const seen = new Set<number>();
  const open: Piece[] = [];
  const visit = (piece: Piece | undefined): void => {
    if (!piece || !fits(stack, piece)) return;
    const key = (piece.y * 16 + piece.x) * 4 + piece.facing;
    if (seen.has(key)) return;
    seen.add(key);
    open.push(piece);
  };
  visit({...spawned(MARATHON, kind), y: stack.length + CLEARANCE});
  const places = new Map<number, Piece>();
  for (const piece of open) {
    visit(moved(piece, -1, 0));
    visit(moved(piece, 1, 0));
    visit(moved(piece, 0, -1));
    visit(turned(stack, piece, Turn.Clockwise)?.piece);
    visit(turned(stack, piece, Turn.Back)?.piece);
    if (!fits(stack, piece, 0, -1)) places.set(footprintOf(piece), piece);
  }
  return [...places.values()];
}

function countFrom(stack: Stack, [kind, ...rest]: readonly Kind[]): number {
  const places = restingPlaces(stack, kind);
  if (rest.length === 0) return places.length;
  let count = 0;
  for (const place of places) {
    count += countFrom(withoutFullRows(withPiece(stack, place)), rest);
  }
  return count;
}

/** The ways to play the first `depth` of `pieces`, in order. */
export function countMoves(pieces: string, depth: number): number {
  return countFrom([], kindsIn(pieces).slice(0, depth));
}

export async function measure(): Promise<Measurement[]> {
  return KNOWN_COUNTS.map(({pieces, five}) => ({
    name: `Tetris moves of ${pieces.slice(0, 5)}: difference from the known ${five}`,
    value: Math.abs(countMoves(pieces, 5) - five),
    unit: 'moves',
    target: {atMost: 0},
  }));
}
