/**
 * @fileoverview What a stack promises: a sum of weights, one for each feature
 * that it has. Most features are entries of a table, so that the tuner and not
 * the author decides how a value grows with, say, the depth of a well.
 */

import {HEIGHT, WIDTH} from '../stack.ts';
import {
  type Board,
  countBits,
  fill,
  holedRows,
  I,
  piecesToEmpty,
  removeRows,
  T,
  unfill,
} from './board.ts';
import {isUpright, slotIn} from './slots.ts';

const {abs, clz32, imul, max, min} = Math;

/** What matters beside the stack. */
export interface Context {
  /** Rows by which garbage will raise the stack. */
  lift: number;
  /** A kind, or 7 for none. */
  held: number;
  /** How many pieces come before the next T, and before the next I. */
  untilT: number;
  untilI: number;
  streak: number;
  /** 1 if the next difficult clear will be back-to-back. */
  difficult: number;
  /** Rows to dig; 0 in other modes. */
  toDig: number;
  spins: boolean;
}

/** A higher stack is seldom cleared away. */
const PERFECT_ROWS = 6;

let size = 0;
function table(entries: number): number {
  return (size += entries) - entries;
}

export const CONSTANT = table(1);
const HELD = table(8);
const STREAK = table(6);
const BACK_TO_BACK = table(1);
export const TO_DIG = table(1);
const TOP = table(4);
const MIDDLE_TOP = table(1);
const AREA = table(1);
const PARITY = table(5);
const UNTIL_T = table(3 * 2 * 8);
const SLOT = table(2 * 2 * 4);
const TO_PERFECT = table(2 * 10);
export const HOLES = table(3);
const ROOFS = table(1);
const COVER = table(2);
const HOLED_ROWS = table(3);
const HOLED_EDGES = table(1);
const OVER_HOLE = table(3 * 2);
const WELL = table(5 * 4);
const READY = table(9);
const UNTIL_I = table(5 * 3);
const ACROSS_WELL = table(5 * 3);
export const STEPS = table(2);
const PITS = table(1);

/**
 * Three steps in a row, each from -3 to 3, as the octal digits 0 to 6. Mirror
 * images share a weight.
 */
const CONTOURS = new Int32Array(0o667);
CONTOURS.forEach((_, i) => {
  const digits = [i & 7, (i >> 3) & 7, i >> 6];
  if (digits.includes(7)) return;
  const mirror = digits.reduce((code, digit) => 8 * code + 6 - digit, 0);
  CONTOURS[i] = mirror < i ? CONTOURS[mirror] : table(1);
});

export const FEATURE_COUNT = size;

const board = new Int32Array(WIDTH);
const heights = new Int32Array(WIDTH);
let weights: Int32Array = new Int32Array(size);
let sum = 0;
let amounts: Int32Array | undefined;

function add(feature: number, amount: number): void {
  sum = (sum + imul(weights[feature], amount)) | 0;
  if (amounts !== undefined) amounts[feature] += amount;
}

/** How much a stack has of each feature. */
export function featuresOf(stack: Board, context: Context): Int32Array {
  const found = (amounts = new Int32Array(size));
  evaluate(found.slice(), stack, context);
  amounts = undefined;
  return found;
}

export function evaluate(
  by: Int32Array,
  stack: Board,
  context: Context,
): number {
  weights = by;
  sum = 0;
  for (let x = 0; x < WIDTH; x++) board[x] = stack[x];
  const top = measure();
  const middle = max(max(heights[3], heights[4]), max(heights[5], heights[6]));
  add(CONSTANT, 1);
  add(HELD + context.held, 1);
  for (let i = 0, over = top + context.lift; i < 4 && over > 0; i++) {
    add(TOP + i, over);
    over -= 4;
  }
  add(MIDDLE_TOP, max(middle + context.lift - HEIGHT / 2, 0));
  add(TO_DIG, context.toDig);
  if (context.spins) {
    add(STREAK + min(context.streak, 5), 1);
    add(BACK_TO_BACK, context.difficult);
    const pieces = top <= PERFECT_ROWS ? piecesToEmpty(board) : Infinity;
    if (pieces < 10) add(TO_PERFECT + 2 * pieces + min(holedRows(board), 1), 1);
    addSlots(context);
  }
  addHoles();
  addSurface(addWell(context));
  return sum;
}

function measure(): number {
  let all = 0;
  for (let x = 0; x < WIDTH; x++) {
    heights[x] = 32 - clz32(board[x]);
    all |= board[x];
  }
  return 32 - clz32(all);
}

/** A slot that is ready is then judged as the stack that its T-spin leaves. */
function addSlots({held, untilT}: Context): void {
  let readiness = 0;
  for (let nth = 0; nth < 2; nth++) {
    const slot = slotIn(board, heights);
    if (!slot) break;
    const full = fill(board, slot);
    const rows = min(countBits(full), 3);
    add(SLOT + 8 * nth + (isUpright(slot) ? 4 : 0) + rows, 1);
    readiness = max(readiness, rows < 2 ? 1 : 2);
    if (rows < 2) {
      unfill(board, slot);
      break;
    }
    removeRows(board, full);
    measure();
  }
  add(UNTIL_T + 16 * readiness + (held === T ? 8 : 0) + min(untilT, 7), 1);
}

/** The rows from a column's top upwards; beyond the walls there are none. */
function skyOf(x: number): number {
  return x < 0 || x >= WIDTH ? 0 : -1 << heights[x];
}

function addHoles(): void {
  let holed = 0;
  let all = 0;
  let open = 0;
  let wide = 0;
  let roofs = 0;
  for (let x = 0; x < WIDTH; x++) {
    const holes = ~board[x] & ((1 << heights[x]) - 1);
    if (!holes) continue;
    const left = holes & skyOf(x - 1);
    const right = holes & skyOf(x + 1);
    holed |= holes;
    all += countBits(holes);
    roofs += countBits(holes & (board[x] >> 1));
    const cover = heights[x] - (32 - clz32(holes));
    add(COVER, cover);
    add(COVER + 1, min(cover, 2));
    if (!(left | right)) continue;
    open += countBits(left | right);
    wide += countBits((left & skyOf(x - 2)) | (right & skyOf(x + 2)));
  }
  if (!holed) return;
  const rows = countBits(holed);
  add(HOLES, all - open);
  add(HOLES + 1, open - wide);
  add(HOLES + 2, wide);
  add(ROOFS, roofs);
  add(HOLED_ROWS, rows);
  add(HOLED_ROWS + 1, min(rows, 3));
  add(HOLED_ROWS + 2, 1);
  let edges = countBits(~board[0] & holed) + countBits(~board[9] & holed);
  for (let x = 1; x < WIDTH; x++) {
    edges += countBits((board[x - 1] ^ board[x]) & holed);
  }
  add(HOLED_EDGES, edges - 2 * rows);
  addDigging(holed);
}

/** For the highest rows with holes: the rows in the way, and what those lack. */
function addDigging(holed: number): void {
  for (let nth = 0, left = holed; nth < 3 && left; nth++) {
    const y = 31 - clz32(left);
    left ^= 1 << y;
    let over = 0;
    for (let x = 0; x < WIDTH; x++) {
      if (!((board[x] >> y) & 1)) over |= board[x] >> y;
    }
    add(OVER_HOLE + 2 * nth, countBits(over));
    if (nth > 0) continue;
    let lacking = 0;
    for (let x = 0; x < WIDTH; x++) {
      lacking += countBits(over & ~(board[x] >> y));
    }
    add(OVER_HOLE + 1, lacking);
  }
}

/** The well is the lowest column, which this returns. */
function addWell({held, untilI}: Context): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heights[x] <= heights[well]) well = x;
  let others = -1;
  for (let x = 0; x < WIDTH; x++) if (x !== well) others &= board[x];
  const ready = countBits(others >> heights[well]);
  const left = heights[well > 0 ? well - 1 : 1];
  const right = heights[well < WIDTH - 1 ? well + 1 : well - 1];
  const depth = min(left, right) - heights[well];
  const wait = held === I || untilI < 2 ? 0 : untilI < 5 ? 1 : 2;
  add(WELL + 4 * min(well, WIDTH - 1 - well) + min(depth, 3), 1);
  add(READY + min(ready, 8), 1);
  add(UNTIL_I + 3 * min(ready, 4) + wait, 1);
  add(ACROSS_WELL + 3 * min(abs(left - right), 4) + min(depth, 2), 1);
  return well;
}

/** A wall counts as a step of 3. */
function addSurface(well: number): void {
  let contour = 0;
  let area = 0;
  let parity = 0;
  let steps = 0;
  let cliffs = 0;
  let pits = 0;
  let before = -HEIGHT;
  for (let x = 0; x < WIDTH; x++) {
    const height = heights[x];
    const step = x < WIDTH - 1 ? heights[x + 1] - height : HEIGHT;
    contour = ((contour & 0o77) << 3) + max(min(step, 3), -3) + 3;
    if (x > 0) add(CONTOURS[contour], 1);
    area += height;
    parity = (height & 1) - parity;
    const pit = min(-before, step);
    before = step;
    if (x === well) continue;
    pits += max(pit - 1, 0);
    if (x + 1 === well || x === WIDTH - 1) continue;
    steps += abs(step);
    cliffs += max(abs(step) - 4, 0);
  }
  add(AREA, area);
  add(STEPS, steps);
  add(STEPS + 1, cliffs);
  add(PITS, pits);
  add(PARITY + min(abs(parity), 4), 1);
}
