/** @fileoverview A beam search through the pieces on show. */

import {UserAction} from '../../core/actions.ts';
import {hasHold} from '../rules.ts';
import type {Goal} from './aims.ts';
import {Beam, Field, NODE_SIZE} from './beam.ts';
import {HOLD, LOST, Model, NO_KIND, type Situation} from './model.ts';
import {findPlaces, PLACES} from './places.ts';

const {Next, Ending, Parent, Move} = Field;

/** How hard a search tries, and what it allows itself. */
export interface Effort {
  /** About how many stacks it may judge. */
  readonly budget: number;
  /** The most pieces that it places; without it, all those on show. */
  readonly depth?: number;
  /** Whether it holds, and slides and spins under an overhang. Both default on. */
  readonly holds?: boolean;
  readonly tucks?: boolean;
}

/** Moves, each a place with `HOLD` or without, and where they lead. */
export interface Path {
  readonly moves: readonly number[];
  readonly value: number;
  readonly lost: boolean;
}

/** Work that can be put down at each `yield`, and taken up again. */
export type Steps<Result> = Generator<void, Result, void>;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const {done, value} = steps.next();
    if (done) return value;
  }
}

/** The stacks that are judged between two `yield`s. */
export const STEP_SIZE = 500;
/** The mean number of places for one piece. */
const PLACES_A_PIECE = 20;
const NO_MOVE = -1;

const parent = new Int32Array(NODE_SIZE);
const child = new Int32Array(NODE_SIZE);

export class Search {
  readonly model: Model;
  /** The stacks judged so far. */
  judged = 0;
  private readonly holds: boolean;
  private readonly turns: number;
  private readonly depth: number;
  private readonly width: number;

  constructor(situation: Situation, goal: Goal, effort: Effort) {
    const {rules} = situation;
    const {budget, depth = Infinity, holds = true, tucks = true} = effort;
    const turnsBack = rules.actions.includes(UserAction.RotateBack);
    this.model = new Model(situation, goal);
    this.holds = holds && hasHold(rules);
    this.turns = tucks ? 1 + Number(turnsBack) : 0;
    this.depth = Math.min(depth, this.model.known);
    const perNode = PLACES_A_PIECE * (this.holds ? 2 : 1);
    this.width = Math.ceil(budget / perNode / Math.max(this.depth - 1, 1));
  }

  /** The best paths that begin with one of the `first` moves, best first. */
  *run(first: readonly number[], count = 1): Steps<Path[]> {
    const beams = [new Beam(this.width)];
    parent.set(this.model.root);
    for (const move of first) this.offer(beams[0], 0, move);
    let rested = 0;
    while (beams.length < this.depth) {
      const from = beams[beams.length - 1];
      const isLast = beams.length === this.depth - 1;
      const to = new Beam(isLast ? count : this.width);
      for (const slot of from.ranked()) {
        this.expand(from, slot, to);
        if (this.judged - rested < STEP_SIZE) continue;
        rested = this.judged;
        yield;
      }
      beams.push(to);
    }
    const slots = beams[beams.length - 1].ranked().slice(0, count);
    return slots.map(slot => pathTo(beams, slot));
  }

  private expand(from: Beam, slot: number, to: Beam): void {
    const {model} = this;
    const earned = from.earned[slot];
    from.read(slot, parent);
    parent[Parent] = slot;
    const kind = model.kinds[parent[Next]];
    const other = this.holds ? model.swapIn(parent) : kind;
    if (parent[Ending] || (kind === NO_KIND && other === NO_KIND)) {
      parent[Move] = NO_MOVE;
      to.offer(parent, earned, from.values[slot]);
      return;
    }
    this.offerAll(to, earned, kind, 0);
    if (other !== kind) this.offerAll(to, earned, other, HOLD);
  }

  private offerAll(to: Beam, earned: number, kind: number, hold: number): void {
    if (kind === NO_KIND) return;
    const count = findPlaces(parent, kind, this.turns);
    for (let i = 0; i < count; i++) this.offer(to, earned, PLACES[i] | hold);
  }

  private offer(to: Beam, before: number, move: number): void {
    for (let i = 0; i < NODE_SIZE; i++) child[i] = parent[i];
    const earned = before + this.model.play(child, move);
    const value = earned + this.model.promise(child);
    this.judged++;
    if (value > to.floor) to.offer(child, earned, value);
  }
}

function pathTo(beams: readonly Beam[], end: number): Path {
  const last = beams[beams.length - 1];
  const moves: number[] = [];
  let slot = end;
  for (const {nodes} of beams.toReversed()) {
    const move = nodes[slot * NODE_SIZE + Move];
    if (move !== NO_MOVE) moves.unshift(move);
    slot = nodes[slot * NODE_SIZE + Parent];
  }
  const lost = last.nodes[end * NODE_SIZE + Ending] === LOST;
  return {moves, value: last.values[end], lost};
}
