/** @fileoverview All that differs between the modes, as data. */

import {type GameAction, UserAction} from '../core/actions.ts';
import type {Kind, Piece} from './pieces.ts';

/** How held buttons repeat, in milliseconds. */
export interface Handling {
  /** From a direction's press to its first repeat. */
  readonly das: number;
  /** Between its repeats; 0 goes straight to the wall. */
  readonly arr: number;
  /** Between the rows of a soft drop; 0 goes straight to the floor. */
  readonly softDrop: number;
}

/** Points, by the number of rows cleared. */
export type PointTable = readonly number[];

/** The modern modes' scoring. All of it is multiplied by the level. */
export interface Bonuses {
  readonly tSpin: PointTable;
  readonly miniSpin: PointTable;
  readonly perfectClear: PointTable;
  /** For each clear in a run, after the first. */
  readonly combo: number;
}

export interface Rules {
  /** The actions that do something. */
  readonly actions: readonly GameAction[];
  /** The row of a new piece's turning centre. */
  readonly spawnRow: number;
  /** Whether a new piece at once drops a row, if it can. */
  readonly dropsIn: boolean;
  /** Whether a direction that went down before play must still wait its `das`. */
  readonly fullCharge: boolean;
  /** Whether an instant shift lets a piece that falls instantly into a pit. */
  readonly fallsIntoPits: boolean;
  /** Whether gravity keeps its beat while a piece rests. */
  readonly beatsAtRest: boolean;
  /** How many of the coming pieces show. */
  readonly previews: number;
  readonly rowsShownAbove: number;
  readonly ghost: boolean;
  /** Whether pieces a second and keys a piece are among the stats. */
  readonly rates: boolean;
  /** Milliseconds a row from level 1 up; the last serves all later levels. */
  readonly gravity: readonly number[];
  /** Without it, a piece attaches when gravity cannot move it. */
  readonly lockDelay?: {readonly time: number; readonly restarts: number};
  /** Upward kicks allowed between one lowest row and the next. */
  readonly lifts: number;
  /** Milliseconds for which full rows blink before they go. */
  readonly blink: number;
  readonly handling: Handling;
  readonly points: PointTable;
  readonly bonuses?: Bonuses;
  /** Points a row. */
  readonly dropPoints: {readonly soft: number; readonly hard: number};
  readonly firstLevel: number;
  readonly lastLevel: number;
  readonly levelUp: {readonly every: number; readonly of: 'score' | 'lines'};
  /** The lines that win; `Infinity` for none. */
  readonly goal: number;
  /** Whether only the time to the goal matters. */
  readonly race: boolean;
  /** Milliseconds; `Infinity` for none. */
  readonly timeLimit: number;
  /** Whether clears send rows to rivals. */
  readonly attacks?: boolean;
  /** Whether `goal` rows of garbage come up, and only they count as lines. */
  readonly digs?: boolean;
  /** Whether pieces placed with more keys than needed are counted. */
  readonly finesse?: boolean;
  /** Whether a piece neither falls nor locks by itself. */
  readonly weightless?: boolean;
  /** Whether topping out empties the well, and play goes on. */
  readonly forgiving?: boolean;
}

const {Left, Right, Down, Action, SoftDrop} = UserAction;
const {RotateBack, RotateHalf, HoldPiece} = UserAction;

export const CLASSIC: Rules = {
  actions: [Left, Right, Down, Action, SoftDrop],
  // Low enough for the whole piece to show, however it is turned.
  spawnRow: 18,
  dropsIn: false,
  fullCharge: false,
  fallsIntoPits: false,
  beatsAtRest: true,
  previews: 1,
  rowsShownAbove: 0,
  ghost: false,
  rates: false,
  gravity: [800, 680, 570, 470, 380, 300, 230, 175, 130, 100],
  lifts: 4,
  blink: 300,
  handling: {das: 170, arr: 50, softDrop: 50},
  points: [0, 100, 300, 700, 1500],
  dropPoints: {soft: 0, hard: 0},
  firstLevel: 1,
  lastLevel: 10,
  levelUp: {every: 600, of: 'score'},
  goal: Infinity,
  race: false,
  timeLimit: Infinity,
};

export const MARATHON: Rules = {
  ...CLASSIC,
  actions: [...CLASSIC.actions, RotateBack, RotateHalf, HoldPiece],
  spawnRow: 19,
  previews: 5,
  rowsShownAbove: 2,
  ghost: true,
  rates: true,
  // (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, rounded here because
  // JavaScript engines need not agree on a power's last digit.
  gravity: [
    1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1,
    1, 1,
  ],
  lockDelay: {time: 500, restarts: 15},
  lifts: 15,
  blink: 0,
  handling: {das: 150, arr: 30, softDrop: 30},
  points: [0, 100, 300, 500, 800],
  bonuses: {
    tSpin: [400, 800, 1200, 1600],
    miniSpin: [100, 200, 400],
    perfectClear: [0, 800, 1200, 1800, 2000],
    combo: 50,
  },
  dropPoints: {soft: 1, hard: 2},
  lastLevel: Infinity,
  levelUp: {every: 10, of: 'lines'},
  goal: 150,
};

export const SPRINT: Rules = {...MARATHON, lastLevel: 1, goal: 40, race: true};

export const ULTRA: Rules = {
  ...MARATHON,
  lastLevel: 1,
  goal: Infinity,
  timeLimit: 120_000,
};

/** What the modern modes' rules 2 change, and every later mode begins with. */
export const CORRECTIONS = {
  spawnRow: 20,
  dropsIn: true,
  fullCharge: true,
  fallsIntoPits: true,
  beatsAtRest: false,
} as const satisfies Partial<Rules>;

const STEADY: Rules = {
  ...MARATHON,
  ...CORRECTIONS,
  lastLevel: 1,
  goal: Infinity,
};

export const VERSUS: Rules = {...STEADY, attacks: true};

export const DIG: Rules = {...STEADY, goal: 10, race: true, digs: true};

export const ZEN: Rules = {
  ...STEADY,
  actions: [...STEADY.actions, UserAction.Undo],
  rates: false,
  weightless: true,
  forgiving: true,
};

const SPAWN_COLUMN = 4;

export function spawned({spawnRow}: Rules, kind: Kind): Piece {
  return {kind, facing: 0, x: SPAWN_COLUMN, y: spawnRow};
}

export function gravityAt({gravity}: Rules, level: number): number {
  return gravity[Math.min(level, gravity.length) - 1];
}

export function hasHold({actions}: Rules): boolean {
  return actions.includes(HoldPiece);
}

export function hasUndo({actions}: Rules): boolean {
  return actions.includes(UserAction.Undo);
}
