/** @fileoverview A beam search through the pieces on show. */

import {UserAction} from '../../core/actions.ts';
import {hasHold} from '../rules.ts';
import type {Goal} from './aims.ts';
import {Beam, Field, NODE_SIZE} from './beam.ts';
import {piecesToEmpty} from './board.ts';
import {HOLD, LOST, Model, NO_KIND, type Situation} from './model.ts';
import {findPlaces, PLACES} from './places.ts';

const {Held, Next, Emptied, Ending, Parent, Move} = Field;

/** How hard a search tries, and what it allows itself. */
export interface Effort {
  /** About how many stacks it may judge. */
  readonly budget: number;
  /** The most pieces that it places; without it, all those on show. */
  readonly depth?: number;
  /** Whether it holds, and slides and spins under an overhang. Both default on. */
  readonly holds?: boolean;
  readonly tucks?: boolean;
  /**
   * Whether it also searches for a perfect clear alone, at up to twice the cost.
   * A judge should not: few people would see what that finds.
   */
  readonly hunts?: boolean;
}

/** Moves, each a place with `HOLD` or without, and where they lead. */
export interface Path {
  readonly moves: readonly number[];
  readonly value: number;
  readonly lost: boolean;
}

/** Work that can be put down at each `yield`, and taken up again. */
export type Steps<Result> = Generator<void, Result, void>;

export function finish<Result>(
  steps: Generator<unknown, Result, void>,
): Result {
  for (;;) {
    const {done, value} = steps.next();
    if (done) return value;
  }
}

/** The stacks that are judged between two `yield`s. */
const STEP_SIZE = 500;
/** The mean number of places for one piece. */
const PLACES_A_PIECE = 20;
const NO_MOVE = -1;

const parent = new Int32Array(NODE_SIZE);
const child = new Int32Array(NODE_SIZE);

export class Search {
  readonly model: Model;
  /** The stacks judged since the last `yield`. */
  private judged = 0;
  /** The pieces to place after the one being tried. */
  private left = 0;
  /** While it is, only paths to a perfect clear are followed. */
  private isHunting = false;
  private readonly hunts: boolean;
  /** How many paths are tried with each piece that may come next. */
  private readonly finalists: number;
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
    const guesses = rules.previews === 1 && depth === Infinity;
    const share = guesses ? budget / 2 : budget;
    this.hunts = goal.spins && effort.hunts === true;
    this.width = Math.ceil(share / perNode / Math.max(this.depth - 1, 1));
    this.finalists = guesses
      ? Math.floor(share / perNode / this.model.unseen.length)
      : 1;
  }

  /** The best paths that begin with one of the `first` moves, best first. */
  *run(first: readonly number[], count: number): Steps<Path[]> {
    const paths = yield* this.deepen(first, Math.max(count, this.finalists));
    if (this.finalists > 1) yield* this.guessOn(paths);
    if (this.hunts && piecesToEmpty(this.model.root) <= this.depth) {
      this.isHunting = true;
      paths.push(...(yield* this.deepen(first, 1)));
      this.isHunting = false;
    }
    return paths.sort((a, b) => b.value - a.value).slice(0, count);
  }

  private *deepen(first: readonly number[], count: number): Steps<Path[]> {
    const beams: Beam[] = [];
    for (this.left = this.depth - 1; this.left >= 0; this.left--) {
      const from = beams.at(-1);
      const to = new Beam(this.left === 0 ? count : this.width);
      beams.push(to);
      if (!from) {
        parent.set(this.model.root);
        for (const move of first) this.offer(to, 0, move);
        continue;
      }
      for (const slot of from.ranked()) {
        from.read(slot, parent);
        parent[Parent] = slot;
        this.expand(to, from.earned[slot]);
        if (this.isTired()) yield;
      }
    }
    return beams[beams.length - 1].ranked().map(slot => pathTo(beams, slot));
  }

  /** Values each path anew, by the mean over the pieces that may come next. */
  private *guessOn(paths: Path[]): Steps<void> {
    const {model} = this;
    for (const [index, path] of paths.entries()) {
      parent.set(model.root);
      let earned = 0;
      for (const move of path.moves) earned += model.play(parent, move);
      let sum = 0;
      for (const kind of model.unseen) {
        const best = new Beam(1);
        model.kinds[model.known] = kind;
        // After a first hold, the path itself has put the unseen piece in hold.
        if (parent[Next] > model.known) parent[Held] = kind;
        this.expand(best, earned);
        sum += best.floor;
      }
      model.kinds[model.known] = NO_KIND;
      paths[index] = {...path, value: sum / model.unseen.length};
      if (this.isTired()) yield;
    }
  }

  private isTired(): boolean {
    if (this.judged < STEP_SIZE) return false;
    this.judged = 0;
    return true;
  }

  /** Offers the beam every child of `parent`, or itself if it has none. */
  private expand(to: Beam, earned: number): void {
    const {model} = this;
    const kind = model.kinds[parent[Next]];
    const other = this.holds ? model.swapIn(parent) : kind;
    if (parent[Ending] || (kind === NO_KIND && other === NO_KIND)) {
      parent[Move] = NO_MOVE;
      to.offer(parent, earned, earned + model.promise(parent));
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
    const isHopeless =
      this.isHunting && !child[Emptied] && piecesToEmpty(child) > this.left;
    if (isHopeless) return;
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
