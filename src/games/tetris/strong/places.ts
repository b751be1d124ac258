/**
 * @fileoverview Where a piece still to come could go. This is the search's inner
 * loop, so unlike `pilot/places.ts` it starts above the stack and keeps no moves.
 */

import {kicksOf, LAST_KICK, Turn} from '../kicks.ts';
import {type Facing, KINDS} from '../pieces.ts';
import {WIDTH} from '../stack.ts';
import {
  type Board,
  COLUMNS,
  O,
  placeAt,
  poseOf,
  SHAPES,
  T,
  WIDTHS,
  xOf,
  yOf,
} from './board.ts';

const {clz32} = Math;

const TURNS = [Turn.Clockwise, Turn.Back];
const KICKS_A_TURN = LAST_KICK + 1;

/** For each pose, turn and kick, how the bottom left corner moves: `dx, dy`. */
const KICKS = Int32Array.from(
  SHAPES.flatMap((from, pose) =>
    TURNS.flatMap(turn => {
      const to = SHAPES[turnedPose(pose, turn)];
      return kicksOf(KINDS[pose >> 2], (pose & 3) as Facing, turn).flatMap(
        ([dx, dy]) => [dx + to.left - from.left, dy + to.bottom - from.bottom],
      );
    }),
  ),
);

/** How many of each kind's facings look different. */
const LOOKS = [2, 1, 4, 2, 2, 4, 4];

/** What `findPlaces` found. */
export const PLACES = new Int32Array(1024);
let found = 0;

// For each facing and column, a bit for each row: where the piece does not fit,
// where it has been, and where it has been spun to.
const blocked = new Int32Array(64);
const visited = new Int32Array(64);
const spun = new Int32Array(64);
const pending = new Int32Array(1024);
let pendingCount = 0;

function turnedPose(pose: number, turn: number): number {
  return (pose & ~3) | ((pose + turn) & 3);
}

function indexOf(pose: number, x: number): number {
  return ((pose & 3) << 4) | x;
}

/**
 * Fills `PLACES`, and returns how many there are. With `turns` of 0 the piece
 * only drops; with 1 it also slides and turns clockwise, and with 2 both ways.
 */
export function findPlaces(board: Board, kind: number, turns: number): number {
  const tucks = turns > 0 && (kind === T || hasOverhang(board));
  const facings = tucks && kind !== O ? 4 : LOOKS[kind];
  found = pendingCount = 0;
  for (let facing = 0; facing < facings; facing++) {
    const pose = 4 * kind + facing;
    for (let x = WIDTH - WIDTHS[pose]; x >= 0; x--) {
      const rows = blockedRows(board, pose, x);
      const y = 32 - clz32(rows);
      const place = placeAt(pose, x, y);
      if (facing < LOOKS[kind] && !isPerched(board, place))
        PLACES[found++] = place;
      const at = indexOf(pose, x);
      blocked[at] = rows;
      visited[at] = -1 << y;
      spun[at] = 0;
      pending[pendingCount++] = place;
    }
  }
  while (tucks && pendingCount > 0) {
    steer(board, pending[--pendingCount], kind === O ? 0 : turns);
  }
  return found;
}

/** A drop that leaves gaps under two columns is seldom worth a judgement. */
function isPerched(board: Board, place: number): boolean {
  const pose = poseOf(place);
  let gaps = 0;
  for (let i = WIDTHS[pose] - 1; i >= 0; i--) {
    const column = COLUMNS[4 * pose + i] << yOf(place);
    if (((column & -column) >> 1) & ~board[xOf(place) + i]) gaps++;
  }
  return gaps > 1;
}

function hasOverhang(board: Board): boolean {
  for (let x = 0; x < WIDTH; x++) {
    const holes = ~board[x] & ((1 << (32 - clz32(board[x]))) - 1);
    if (!holes) continue;
    if (x > 0 && holes >> (32 - clz32(board[x - 1]))) return true;
    if (x < WIDTH - 1 && holes >> (32 - clz32(board[x + 1]))) return true;
  }
  return false;
}

function blockedRows(board: Board, pose: number, x: number): number {
  let rows = 0;
  for (let i = WIDTHS[pose] - 1; i >= 0; i--) {
    for (let bits = COLUMNS[4 * pose + i]; bits; bits &= bits - 1) {
      rows |= board[x + i] >> (31 - clz32(bits & -bits));
    }
  }
  return rows;
}

function fits(pose: number, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x + WIDTHS[pose] > WIDTH) return false;
  return ((blocked[indexOf(pose, x)] >> y) & 1) === 0;
}

function steer(board: Board, from: number, turns: number): void {
  const pose = poseOf(from);
  const x = xOf(from);
  const y = yOf(from);
  if (fits(pose, x - 1, y)) visit(pose, x - 1, y, false);
  if (fits(pose, x + 1, y)) visit(pose, x + 1, y, false);
  for (let turn = 0; turn < turns; turn++) {
    const to = turnedPose(pose, TURNS[turn]);
    for (let kick = 0; kick < KICKS_A_TURN; kick++) {
      const at = 2 * ((2 * pose + turn) * KICKS_A_TURN + kick);
      const toX = x + KICKS[at];
      const toY = y + KICKS[at + 1];
      if (!fits(to, toX, toY)) continue;
      const isSpin = to >> 2 === T && noteSpin(board, to, toX, toY, kick);
      visit(to, toX, toY, isSpin);
      break;
    }
  }
}

function visit(pose: number, x: number, y: number, isSpin: boolean): void {
  const at = indexOf(pose, x);
  if ((visited[at] >> y) & 1) return;
  visited[at] |= 1 << y;
  const place = placeAt(pose, x, y);
  pending[pendingCount++] = place;
  const floor = 32 - clz32(blocked[at] & ((1 << y) - 1));
  if (floor < y) visit(pose, x, floor, false);
  else if (!isSpin) PLACES[found++] = place;
}

function filledAt(board: Board, x: number, y: number): number {
  return x < 0 || x >= WIDTH || y < 0 ? 1 : (board[x] >> y) & 1;
}

/** Whether a turn to there is a spin by the three-corner rule of `spinOf`. */
function noteSpin(
  board: Board,
  pose: number,
  x: number,
  y: number,
  kick: number,
): boolean {
  const at = indexOf(pose, x);
  if (fits(pose, x, y - 1)) return false;
  if ((spun[at] >> y) & 1) return true;
  const centreX = x - SHAPES[pose].left;
  const centreY = y - SHAPES[pose].bottom;
  const corners =
    filledAt(board, centreX - 1, centreY + 1) |
    (filledAt(board, centreX + 1, centreY + 1) << 1) |
    (filledAt(board, centreX + 1, centreY - 1) << 2) |
    (filledAt(board, centreX - 1, centreY - 1) << 3);
  const open = ~corners & 15;
  if (open & (open - 1)) return false;
  const front = ((corners | (corners << 4)) >> (pose & 3)) & 3;
  const isFull = front === 3 || kick === LAST_KICK;
  if (isFull) spun[at] |= 1 << y;
  PLACES[found++] = placeAt(pose, x, y, isFull ? 2 : 1);
  return true;
}
