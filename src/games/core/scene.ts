import type {Cell} from './cell.ts';
import type {GameEvent} from './events.ts';
import type {Grid, Point} from './grid.ts';
import type {Options} from './options.ts';

export type Status = 'ready' | 'playing' | 'paused' | 'won' | 'lost';

/** Named figures. `time` is game time in milliseconds. */
export interface Stats {
  time: number;
  [name: string]: number;
}

export interface PlayerState {
  score: number;
  stats: Stats;
}

export interface Result {
  /** Why the game ended, such as `wall` or `goal`. */
  reason: string;
  /** The winning player's number; `null` for a draw or a lone player's loss. */
  winner: number | null;
}

/** Something drawn over the field that is not part of it. */
export interface Mark extends Point {
  /**
   * `ghost`: where the piece will land. `hint`: what the autopilot suggests.
   * `blink`: a lit cell that is dark for the moment. `crash`: what ended the
   * game. `played` and `better`: where a piece went, and where it should have.
   */
  readonly kind: 'ghost' | 'hint' | 'blink' | 'crash' | 'played' | 'better';
  /** What the mark stands for, where views can colour it. */
  readonly cell?: Cell;
}

/** A passing announcement, named by its key under `banner` in the texts. */
export interface Banner {
  readonly key: string;
  readonly values?: Readonly<Record<string, number>>;
  /** Whom it is about. The text has their side's name as `name`. */
  readonly player?: number;
}

/** The sides of a cell on which it is one with its neighbour, as bits. */
export enum Join {
  Up = 1,
  Right = 2,
  Down = 4,
  Left = 8,
}

/** Cells, with all that is drawn on and around them. */
export interface Picture {
  readonly grid: Grid;
  /** The rows just above the grid, in modes where a piece can be there. */
  readonly above?: Grid;
  readonly marks?: readonly Mark[];
  /** A sum of `Join`s for each cell of the grid, where cells form a chain. */
  readonly joins?: Uint8Array;
}

/** Rows that are on their way to a field. */
export interface Meter {
  readonly rows: number;
  /** How many of them have waited long enough to come. */
  readonly ripe: number;
}

/** What a finger must know of a falling piece, to keep it underneath. */
export interface SteeredPiece {
  /** It differs from that of the piece before. */
  readonly serial: number;
  readonly canGo: Readonly<Record<'left' | 'right' | 'down', boolean>>;
}

/** A place where play happens. Players share one, or have one each. */
export interface Field extends Picture {
  readonly marks: readonly Mark[];
  /** The coming pieces, each 4 × 4 with its cells in rows 1 and 2. */
  readonly queue?: readonly Grid[];
  /** The held piece, likewise; an empty grid while the slot is free. */
  readonly held?: Grid;
  readonly piece?: SteeredPiece;
  /** Shown where the coming pieces would be; four at most. */
  readonly lives?: number;
  readonly meter?: Meter;
  readonly banners: readonly Banner[];
}

/** Everything that a player can see. It shares nothing mutable with the game. */
export interface Scene {
  /** How the game stands for the first player. */
  readonly status: Status;
  /** One that all share, or one for each of `players`. */
  readonly fields: readonly Field[];
  readonly players: readonly PlayerState[];
  readonly level: number;
  /** Milliseconds between steps at this level, before any boost. */
  readonly speed: number;
  /** From 0 to 1, how near the goal is, in modes raced against the clock. */
  readonly progress?: number;
  /** The latest events, oldest first. */
  readonly events: readonly GameEvent[];
  readonly result?: Readonly<Result>;
  /** Options that change for the next game, such as the following stage. */
  readonly sequel?: Options;
}

export function fieldOf({fields}: Scene, player: number): Field {
  return fields[player] ?? fields[0];
}

export function isOver(status: Status): status is 'won' | 'lost' {
  return status === 'won' || status === 'lost';
}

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
  /** In Tetris: the rows on the garbage meter. */
  garbage?: number;
  /** In Tetris: how many pieces in a row have cleared something. */
  combo?: number;
  /** In Tetris: whether the latest clear was four rows or a T-spin. */
  backToBack?: boolean;
  /** In Snake. */
  head?: Point;
  /** In Snake: the cells that it covers, head first. */
  body?: Point[];
  /** In Snake, where each player has a speed of their own. */
  speed?: number;
  /** In Snake: the way of its last step. */
  heading?: 'up' | 'right' | 'down' | 'left';
}
