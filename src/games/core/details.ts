import type {Cell} from './cell.ts';
import type {Point} from './grid.ts';

/** The piece that a player steers. */
export interface FallingPiece {
  kind: Cell;
  /** `y` is negative above the field. */
  cells: Point[];
  /** Clockwise quarter turns from the way that it appeared, 0 to 3. */
  turn: number;
}

/** What a bot needs to know of a player, and cannot easily read off the field. */
export interface Details {
  /** In Tetris; `null` while there is none to steer. */
  piece?: FallingPiece | null;
  /** In Tetris: the kinds of the coming pieces that the mode shows. */
  queue?: Cell[];
  /** In Tetris; `null` while nothing is held. */
  held?: Cell | null;
  /** In Snake. */
  head?: Point;
  /** In Snake: the way of its last step. */
  heading?: 'up' | 'right' | 'down' | 'left';
}
