/**
 * @fileoverview What a bot is asked, as plain JSON. It holds what a person sees,
 * and never the seed. `x` counts from the left and `y` from the top, from 0.
 * docs/engineering/bots.md describes every field.
 */

import type {Point} from '../core/grid.ts';
import type {Stats} from '../core/scene.ts';

/** What every question holds. Each of its `moves` is itself a whole answer. */
export interface Common {
  mode: string;
  /** Counts this seat's questions in this game, from 0. */
  turn: number;
  /** The bot's seat, from 0. */
  player: number;
  /** Game time in milliseconds. */
  time: number;
  score: number;
  level: number;
  stats: Stats;
}

export type Way = 'up' | 'right' | 'down' | 'left';

/** A step, and the cell that it leads to, which may be beyond the edge. */
export interface SnakeMove extends Point {
  move: Way;
  /** Whether the cell is free. Another snake may still get there too. */
  safe: boolean;
  /** Steps from there to the nearest apple, were nothing in the way; else 0. */
  distance: number;
}

export interface SnakeInfo {
  player: number;
  /** Head first. */
  body: Point[];
  heading: Way;
  /** False for a wreck, which is still in the way. */
  alive: boolean;
  /** Whether its tail stays put at its next step, even with no apple. */
  growing: boolean;
  /** Milliseconds between its steps. */
  speed: number;
  score: number;
}

/** Asked once a step. */
export interface SnakeQuestion extends Common {
  game: 'snake';
  width: number;
  height: number;
  /** Whether leaving by one edge enters by the opposite one. */
  wraps: boolean;
  you: SnakeInfo;
  rivals: SnakeInfo[];
  apples: Point[];
  walls: Point[];
  bombs: Point[];
  /** Straight on, then its left and its right. The way back means straight on. */
  moves: SnakeMove[];
}

export type Letter = 'I' | 'O' | 'T' | 'S' | 'Z' | 'J' | 'L';

/** A place where a piece can come to rest, and the well as that leaves it. */
export interface TetrisMove {
  /** Its index in `moves`. */
  move: number;
  piece: Letter;
  /** Whether it holds first, and so places the held piece or the next one. */
  hold: boolean;
  /** `y` is negative above the field. */
  cells: readonly Point[];
  /** The same cells may be on offer with and without a T-spin. */
  spin: 'none' | 'mini' | 'full';
  lines: number;
  /** Empty cells with a filled one somewhere above them. */
  holes: number;
  /** Of the highest column. */
  height: number;
  /** The sum of the differences in height between neighbouring columns. */
  bumpiness: number;
}

export interface Well {
  /**
   * The settled cells, 20 rows of 10 from the top: `.` for empty, a piece's
   * letter, or `G` for garbage. The falling piece is not among them.
   */
  field: string[];
  /** Likewise any rows that are stacked above the field, the highest first. */
  above: string[];
  /** The rows on the garbage meter. */
  garbage: number;
}

/** Asked once a piece. In live play, again if its place went out of reach. */
export interface TetrisQuestion extends Common, Well {
  game: 'tetris';
  piece: Letter;
  queue: Letter[];
  held: Letter | null;
  /** What the bag has left after the queue, in a fixed order; never empty. */
  bag: Letter[];
  /** How many pieces in a row have cleared something. */
  combo: number;
  /** Whether the latest clear was four rows or a T-spin. */
  backToBack: boolean;
  /** Milliseconds a row. */
  speed: number;
  rivals: Array<Well & {player: number; score: number}>;
  /** Never empty. To find a Tetris Bot Protocol move, see `srs.ts`. */
  moves: TetrisMove[];
}

/** A control's name, such as `left` or `fire`, or `wait` for none. */
export interface HandheldMove {
  move: string;
}

/** Asked at the pace. The button is pressed, and held until the next answer. */
export interface HandheldQuestion extends Common {
  game: 'handheld';
  /**
   * 20 rows of 10 from the top: `.` empty, `P` player, `E` enemy, `#` wall,
   * `B` brick, `o` shot or ball, `*` explosion.
   */
  field: string[];
  moves: HandheldMove[];
}

export type Question = SnakeQuestion | TetrisQuestion | HandheldQuestion;

/** One of a question's `moves`, or only its `move`. */
export type Answer = string | number | {readonly move: string | number};
