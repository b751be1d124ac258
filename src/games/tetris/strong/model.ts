/** @fileoverview The rules as the search plays them, on nodes of a `Beam`. */

import {SPINS} from '../pilot/moves.ts';
import {attackOf} from '../garbage.ts';
import type {Observation} from '../pilot/observation.ts';
import {type Kind, KINDS} from '../pieces.ts';
import {spawned} from '../rules.ts';
import {isDifficult} from '../scoring.ts';
import {HEIGHT, WIDTH} from '../stack.ts';
import {type Goal, WEIGHT_UNIT} from './aims.ts';
import {Field, NODE_SIZE} from './beam.ts';
import {
  boardOf,
  countBits,
  fill,
  holedRows,
  I,
  removeRows,
  spinIn,
  T,
  yOf,
} from './board.ts';
import {type Context, evaluate} from './evaluation.ts';

const {clz32, max, min} = Math;
const {Held, Next, Streak, Difficult, Waiting, Risen, Lines, Ending, Move} =
  Field;

/** An empty hold, or a piece that is not yet on show. */
export const NO_KIND = KINDS.length;
/** Added to a place, for a move that begins with a hold. */
export const HOLD = 1 << 16;
export const [WON, LOST] = [1, 2];
/** What topping out costs: more than any stack does. */
export const LOSS = 1000;
/** A reward counts this much more for each piece sooner, lest it be put off. */
const HASTE = 0.005;
const SQUARES_A_GAP = 3;

/** What the search needs of an `Observation`, with the piece in play first. */
export interface Situation extends Pick<
  Observation,
  | 'rules'
  | 'stack'
  | 'bag'
  | 'held'
  | 'linesLeft'
  | 'toDig'
  | 'streak'
  | 'difficult'
  | 'waiting'
> {
  readonly coming: readonly Kind[];
}

export class Model {
  readonly root = new Int32Array(NODE_SIZE);
  /** The kinds to come. The last piece of a bag is as good as on show. */
  readonly kinds: number[];
  readonly known: number;
  /** The kinds that may come after those. */
  readonly unseen: readonly number[];
  private readonly untilT: number[];
  private readonly untilI: number[];
  private readonly context: Context;
  private readonly spawnRow: number;
  /** The lines that end a race, and the rows to dig; 0 where there are none. */
  private readonly toWin: number;
  private readonly toDig: number;

  constructor(
    private readonly situation: Situation,
    private readonly goal: Goal,
  ) {
    const {rules, stack, coming, bag, held, linesLeft, toDig} = situation;
    const known = bag.length === 1 ? [...coming, ...bag] : coming;
    const unseen = bag.length === 1 ? KINDS : bag;
    this.known = known.length;
    this.unseen = unseen.map(kind => KINDS.indexOf(kind));
    this.kinds = [...known.map(kind => KINDS.indexOf(kind)), NO_KIND, NO_KIND];
    [this.untilT, this.untilI] = [T, I].map(kind =>
      waitsFor(KINDS[kind], known, unseen),
    );
    this.spawnRow = spawned(rules, KINDS[T]).y;
    this.toDig = rules.digs ? toDig : 0;
    this.toWin = rules.race && linesLeft < HEIGHT ? linesLeft : 0;
    if (rules.digs) this.toWin = toDig;
    this.context = {
      lift: 0,
      held: 0,
      untilT: 0,
      untilI: 0,
      streak: 0,
      difficult: 0,
      toDig: 0,
      spins: goal.spins,
    };
    const {root} = this;
    root.set(boardOf(stack));
    root[Held] = held === undefined ? NO_KIND : KINDS.indexOf(held);
    root[Streak] = situation.streak;
    root[Difficult] = Number(situation.difficult);
    root[Waiting] = situation.waiting;
  }

  /** The kind that a hold brings into play. */
  swapIn(node: Int32Array): number {
    return node[Held] === NO_KIND ? this.kinds[node[Next] + 1] : node[Held];
  }

  /** Makes a move on the node, and returns what it earns. */
  play(node: Int32Array, move: number): number {
    if (move & HOLD) {
      const isFirst = node[Held] === NO_KIND;
      node[Held] = this.kinds[node[Next]];
      if (isFirst) node[Next]++;
    }
    node[Next]++;
    node[Move] = move;
    const full = fill(node, move);
    const earned = full || spinIn(move) ? this.reward(node, move, full) : 0;
    if (!full) {
      if (yOf(move) + node[Risen] >= HEIGHT) node[Ending] = LOST;
      node[Streak] = 0;
      node[Risen] += node[Waiting];
      node[Waiting] = 0;
    }
    const middle = node[3] | node[4] | node[5] | node[6];
    const isBlocked = 32 - clz32(middle) + node[Risen] > this.spawnRow;
    if (this.toWin > 0 && node[Lines] >= this.toWin) node[Ending] = WON;
    else if (isBlocked) node[Ending] = LOST;
    return earned - this.costOf(node);
  }

  /** What the node's stack promises. */
  promise(node: Int32Array): number {
    if (node[Ending] === LOST) return node[Next] - LOSS;
    const wasted = this.toWin > 0 && !this.toDig ? this.wastedIn(node) : 0;
    if (node[Ending] === WON) return -wasted;
    const sum = evaluate(this.goal.weights, node, this.contextOf(node));
    return sum * WEIGHT_UNIT - wasted;
  }

  contextOf(node: Int32Array): Context {
    const {context} = this;
    context.lift = node[Waiting] + node[Risen];
    context.held = node[Held];
    context.untilT = this.untilT[node[Next]];
    context.untilI = this.untilI[node[Next]];
    context.streak = node[Streak];
    context.difficult = node[Difficult];
    context.toDig = max(this.toDig - node[Lines], 0);
    return context;
  }

  private reward(node: Int32Array, move: number, full: number): number {
    const counted = this.toDig ? (1 << (this.toDig - node[Lines])) - 1 : -1;
    removeRows(node, full);
    let left = node[Risen];
    for (let x = 0; x < WIDTH; x++) left |= node[x];
    const run = {streak: node[Streak], difficult: node[Difficult] === 1};
    const rows = countBits(full);
    const landing = {rows, spin: SPINS[spinIn(move)], perfect: left === 0};
    if (full) {
      node[Waiting] = max(node[Waiting] - attackOf(run, landing), 0);
      node[Lines] += countBits(full & counted);
      node[Streak]++;
      if (landing.perfect) node[Field.Emptied] = 1;
      node[Difficult] = isDifficult(landing) ? 1 : 0;
    }
    const haste = 1 + HASTE * (this.known - node[Next]);
    return haste * this.goal.reward(this.situation.rules, run, landing);
  }

  private costOf(node: Int32Array): number {
    const {pieceCost, holeCost, riskCost, safeRows} = this.goal;
    let filled = 0;
    for (let x = 0; x < WIDTH; x++) filled |= node[x];
    const top = 32 - clz32(filled) + node[Waiting] + node[Risen];
    const excess = max(top - safeRows, 0);
    const holes = holeCost && holeCost * countBits(holedRows(node));
    return pieceCost + holes + riskCost * excess * excess;
  }

  /** In pieces, the squares outside the lowest sound rows that would end a race. */
  private wastedIn(node: Int32Array): number {
    const left = this.toWin - node[Lines];
    let spare = holedRows(node);
    let wanted = 0;
    for (let i = 0; i < left; i++) {
      wanted |= ~spare & (spare + 1);
      spare |= wanted;
    }
    let squares = WIDTH * max(-left, 0);
    for (let x = 0; x < WIDTH; x++) squares += countBits(node[x] & ~wanted);
    // Each gap in the last of those rows takes a piece that sticks out of it.
    const last = wanted && 1 << (31 - clz32(wanted));
    for (let x = 0, before = last; x < WIDTH; before = node[x++]) {
      if (before & ~node[x] & last) squares += SQUARES_A_GAP;
    }
    return squares / 4;
  }
}

/** From each index of `known`, and two past it, the pieces before a `kind`. */
function waitsFor(
  kind: Kind,
  known: readonly Kind[],
  bag: readonly Kind[],
): number[] {
  const beyond = bag.includes(kind) ? bag.length >> 1 : bag.length + 3;
  return Array.from({length: known.length + 3}, (_, from) => {
    const at = known.indexOf(kind, from);
    return at >= 0
      ? at - from
      : known.length - min(from, known.length) + beyond;
  });
}
