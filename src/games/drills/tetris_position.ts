import {Cell} from '../core/cell.ts';
import {kindNamed} from '../tetris/pieces.ts';
import type {Observation} from '../tetris/pilot/observation.ts';

/** What a Tetris player has before them, as plain text. */
export interface TetrisPosition {
  /** From the top down: `.` for an empty square, else a piece's letter or `#`. */
  readonly board: readonly string[];
  /** The piece in play, and those to come. */
  readonly pieces: string;
  readonly held?: string;
}

export function cellsOf(row: string): Cell[] {
  return [...row].map(sign =>
    sign === '.' ? Cell.Empty : (kindNamed(sign) ?? Cell.Wall),
  );
}

function signOf(cell: Cell): string {
  if (cell === Cell.Empty) return '.';
  return cell === Cell.Wall ? '#' : Cell[cell];
}

export function positionIn(seen: Observation): TetrisPosition {
  const {colours, position, queue, held} = seen;
  const kinds = position ? [position.piece.kind, ...queue] : queue;
  return {
    board: colours.map(row => row.map(signOf).join('')).reverse(),
    pieces: kinds.map(signOf).join(''),
    ...(held && {held: signOf(held)}),
  };
}
