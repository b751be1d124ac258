/** @fileoverview A review, as plain data that can cross to a worker. */

import type {Cell} from '../core/cell.ts';
import type {Grid, Point} from '../core/grid.ts';

/** From the best down. Each is its key under `grade` in the coach's texts. */
export const GRADES = [
  'best',
  'good',
  'inaccuracy',
  'mistake',
  'blunder',
] as const;
export type Grade = (typeof GRADES)[number];

/** A sentence, by its key under `why` in the coach's texts. */
export interface Reason {
  readonly key: string;
  readonly values?: Readonly<Record<string, string | number>>;
}

/** One press of a key. */
export interface Press {
  /** Its key under `control` in the texts. */
  readonly control: string;
  /** Whether it stays down, so that the piece goes on moving. */
  readonly held: boolean;
}

/** A piece that took more keys than its place needed. Neither has the drop. */
export interface Finesse {
  readonly pressed: readonly Press[];
  readonly needed: readonly Press[];
}

/** What was wrong with a move, and what to do instead. */
export interface Advice {
  readonly reason: Reason;
  /** The seat's field before the move. In Tetris it has no falling piece. */
  readonly grid: Grid;
  /** Where the piece locked (`y` < 0 above the field), or where the head went. */
  readonly played: readonly Point[];
  /**
   * Where the piece should have locked, or the way out, step by step. It is
   * `played` again if only the keys were wrong.
   */
  readonly better: readonly Point[];
  /** What to draw each with. In Tetris they differ if a hold is the cure. */
  readonly playedCell: Cell;
  readonly betterCell: Cell;
  /** Whether the better move begins with a hold, where only one of the two does. */
  readonly hold?: boolean;
  readonly finesse?: Finesse;
  /**
   * From 0 to 1, how well the position would serve as a puzzle: the move is
   * plainly bad, the reason is particular, and few moves are right.
   */
  readonly clarity: number;
}

/** One piece in Tetris, or one step in Snake. */
export interface Move {
  /** The game time at which the piece locked, or the snake stepped. */
  readonly time: number;
  /** The game time to seek to, to see the position before it or try again. */
  readonly from: number;
  /** Absent until it is judged, and for good if it is left out. */
  readonly grade?: Grade;
  /** From 0 to 100, for a graph. It comes with the grade. */
  readonly accuracy?: number;
  /** Present for an inaccuracy, a mistake and a blunder. */
  readonly advice?: Advice;
}

export interface Review {
  /** Every move of the seat, in order, from the first review on. */
  readonly moves: readonly Move[];
  /** A whole number out of 100, over the moves judged; 100 if there are none. */
  readonly accuracy: number;
  /** From 0 to 1, which only the finished review has. */
  readonly progress: number;
  /** How many of the first moves are not judged, as the game is too long. */
  readonly leftOut: number;
}

export function isMistake(grade: Grade | undefined): boolean {
  return grade === 'mistake' || grade === 'blunder';
}
