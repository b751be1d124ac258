import {Cell} from '../core/cell.ts';
import type {GameEvent} from '../core/events.ts';
import {type Random, randomBelow, seededRandom} from '../core/random.ts';
import type {Result} from '../core/scene.ts';
import {emptyTerrain, put} from './terrain.ts';
import {type World, stock} from './items.ts';
import type {Phase} from './machine.ts';
import type {Rules} from './rules.ts';
import {hatch} from './snake.ts';

/** What a player keeps from round to round. */
export interface Tally {
  score: number;
  steps: number;
}

export interface State {
  readonly rules: Rules;
  readonly random: Random;
  readonly tallies: readonly Tally[];
  readonly events: GameEvent[];
  phase: Phase;
  time: number;
  round: number;
  world: World;
  /** Present from the end of a round until the next is laid out. */
  rest?: {readonly until: number; readonly winner: number | null};
  result?: Result;
}

/** The field of a new round, whose snakes start their timers at `time`. */
export function layOut(rules: Rules, random: Random, time: number): World {
  const terrain = emptyTerrain(rules.shape);
  for (const place of rules.walls) put(terrain, place, Cell.Wall);
  const opening = rules.openings[randomBelow(random, rules.openings.length)];
  const snakes = opening.map((start, player) =>
    hatch(terrain, rules, {...start, player}, time),
  );
  const world: World = {terrain, snakes, apples: [], bombs: []};
  stock(world, rules, random, snakes);
  return world;
}

export function createState(seed: number, rules: Rules): State {
  const random = seededRandom(seed);
  const world = layOut(rules, random, 0);
  return {
    rules,
    random,
    tallies: world.snakes.map(() => ({score: rules.startingScore, steps: 0})),
    events: [],
    phase: 'ready',
    time: 0,
    round: 1,
    world,
  };
}
