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
  /** In place of that, for four rows that are back-to-back. */
  readonly backToBackPerfectClear: number;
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

const {Left, Right, Action, RotateBack, RotateHalf} = UserAction;

/** The buttons that steer a piece. A pilot turns first, while there is room. */
export const STEERING = [Action, RotateBack, RotateHalf, Left, Right] as const;

export function isShift(action: UserAction): boolean {
  return action === Left || action === Right;
}

const SPAWN_COLUMN = 4;

export function spawned({spawnRow}: Rules, kind: Kind): Piece {
  return {kind, facing: 0, x: SPAWN_COLUMN, y: spawnRow};
}

export function hasHold({actions}: Rules): boolean {
  return actions.includes(UserAction.HoldPiece);
}

export function hasUndo({actions}: Rules): boolean {
  return actions.includes(UserAction.Undo);
}
