/** @fileoverview A snake to get out of trouble, at a slow and steady pace. */

import {Cell} from '../core/cell.ts';
import type {Decision} from '../core/pilot.ts';
import type {Setup} from '../core/setup.ts';
import {modeNamed} from '../modes.ts';
import {soloControls} from '../snake/controls.ts';
import {
  type Heading,
  HEADINGS,
  neighbour,
  opposite,
  type Place,
  type Shape,
  wayTo,
} from '../snake/geometry.ts';
import type {Observation} from '../snake/observation.ts';
import {steady} from '../snake/pace.ts';
import type {Start, Steering} from '../snake/rules.ts';
import {bodyOf} from '../snake/snake.ts';
import {classicRules} from '../snake/solo_rules.ts';
import {createState, type State} from '../snake/state.ts';
import {buttonFor} from '../snake/steering.ts';
import {put} from '../snake/terrain.ts';
import {drillOf} from './drill.ts';

/** By `Heading`. */
const ARROWS = '^>v<';
const SIGNS: Partial<Record<Cell, string>> = {
  [Cell.Head]: 'H',
  [Cell.Apple]: '@',
  [Cell.Wall]: '#',
  [Cell.Bomb]: '#',
};
/** Milliseconds. */
const STEP_TIME = 450;

interface SnakePosition {
  /**
   * From the top down. `H` is the head, and each cell of the body an arrow to
   * the one ahead of it. `@` is an apple, and `#` a wall.
   */
  readonly field: readonly string[];
  readonly wraps?: boolean;
  /** A way out, as an arrow for each step. */
  readonly way: string;
}

export function snakePositionIn(
  {terrain, own}: Observation,
  way: readonly Place[],
): SnakePosition {
  const {width, height, wraps, cells} = terrain;
  const arrow = (from: Place, to: Place): string =>
    ARROWS[wayTo(terrain, from, to)];
  const signs = Array.from(cells, (cell: Cell) => SIGNS[cell] ?? '.');
  const body = bodyOf(terrain, own);
  body.slice(1).forEach((at, i) => (signs[at] = arrow(at, body[i])));
  return {
    field: Array.from({length: height}, (_, y) =>
      signs.slice(y * width, (y + 1) * width).join(''),
    ),
    wraps,
    way: way.map((to, i) => arrow(way[i - 1] ?? own.head, to)).join(''),
  };
}

function startIn(shape: Shape, signs: string): Start {
  const body = [signs.indexOf('H')];
  for (const at of body) {
    const back = HEADINGS.find(
      way => signs[neighbour(shape, at, way)] === ARROWS[opposite(way)],
    );
    if (back !== undefined) body.push(neighbour(shape, at, back));
  }
  return {body, heading: Math.max(ARROWS.indexOf(signs[body[1]]), 0)};
}

/** The goal is to eat an `apple`, or else to `last` as many steps as the way has. */
export function snakeDrill(
  {field, wraps = false, way}: SnakePosition,
  goal: 'apple' | 'last',
  steering: Steering,
): Setup {
  const shape = {width: field[0].length, height: field.length, wraps};
  const signs = field.join('');
  const placesOf = (wanted: string): Place[] =>
    [...signs].flatMap((sign, at) => (sign === wanted ? [at] : []));
  const start = startIn(shape, signs);
  const create = (): State => {
    const state = createState(0, {
      ...classicRules(1, steering),
      contest: {kind: 'solo', goal: Infinity, reason: 'full'},
      shape,
      walls: placesOf('#'),
      openings: [[start]],
      length: start.body.length,
      paces: steady(STEP_TIME),
      // A new apple might land on the only way out.
      apples: 0,
    });
    const {terrain, apples} = state.world;
    apples.push(...placesOf('@'));
    for (const at of apples) put(terrain, at, Cell.Apple);
    return state;
  };
  const headings = [...way].map((arrow): Heading => ARROWS.indexOf(arrow));
  const solution = headings.map((to, i): Decision => {
    const button = buttonFor(steering, headings[i - 1] ?? start.heading, to);
    return {taps: button === undefined ? [] : [button], wait: STEP_TIME};
  });
  const left = ({tallies}: State): number => way.length - tallies[0].steps;
  const isSolved = (state: State): boolean =>
    goal === 'apple' ? state.tallies[0].score > 0 : left(state) === 0;
  const controls = soloControls({steering});
  return drillOf<State>(
    {...modeNamed('snake'), controls: () => controls},
    {
      create,
      outcome: state => (isSolved(state) ? 'won' : undefined),
      ...(goal === 'last' && {left}),
      solution,
    },
  );
}
