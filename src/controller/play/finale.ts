/** @fileoverview What the field does between a game's end and its dialog. */

import {Cell} from '../../games/core/cell.ts';
import {
  copyGrid,
  emptyGrid,
  type Point,
  setCell,
  type Size,
} from '../../games/core/grid.ts';
import type {Field, Scene} from '../../games/core/scene.ts';
import type {StepTiming} from './step_timer.ts';

/** How long the last position stays, so that the player sees what happened. */
const LOOK = 700;
const CURTAIN_STEPS = 20;
const RING_STEPS = 30;
/** Rings pass a cell twice a second, which is well short of flashing. */
const RING_SPACING = 10;

/** Where each rocket bursts, as shares of the field's width and height. */
const ROCKETS: readonly Point[] = [
  {x: 0.35, y: 0.3},
  {x: 0.7, y: 0.55},
  {x: 0.25, y: 0.65},
  {x: 0.55, y: 0.25},
];
/** In steps. */
const ROCKET = {gap: 7, climb: 5, burst: 9};

export interface Finale extends StepTiming {
  /** The scene at a step; `steps` gives the one that stays. */
  at(step: number): Scene;
}

/** What a cell of a grid turns to; `undefined` leaves it as it is. */
type Paint = (at: Point, size: Size) => Cell | undefined;

function painted(field: Field, paint: Paint): Field {
  const grid = copyGrid(field.grid);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cell = paint({x, y}, grid);
      if (cell !== undefined) setCell(grid, {x, y}, cell);
    }
  }
  const above = field.above && emptyGrid(field.above);
  return {...field, grid, above, joins: undefined, marks: [], banners: []};
}

/** Where each has a field, only the winner's is painted, or only the others'. */
function repainted(
  scene: Scene,
  whose: 'winner' | 'losers',
  paint: Paint,
): Scene {
  const fields = scene.fields.map((field, player, {length}) => {
    const isWinners = player === scene.result?.winner;
    const isSpared = length > 1 && isWinners !== (whose === 'winner');
    return isSpared ? field : painted(field, paint);
  });
  return {...scene, fields};
}

/** Fills the field from the floor up, then clears it from the top down. */
export function curtain(scene: Scene): Finale {
  const at = (step: number): Scene => {
    if (step === 0) return scene;
    return repainted(scene, 'losers', ({y}, {height}) => {
      const rows = Math.ceil((step / CURTAIN_STEPS) * height);
      if (y < rows - height) return Cell.Empty;
      return y >= height - rows ? Cell.Wall : undefined;
    });
  };
  return {steps: 2 * CURTAIN_STEPS, first: LOOK, interval: 22, at};
}

/** Diamonds of every colour ripple out from the middle. */
export function celebration(scene: Scene): Finale {
  const at = (step: number): Scene => {
    if (step === 0 || step >= RING_STEPS) return scene;
    return repainted(scene, 'winner', ({x, y}, {width, height}) => {
      const scale = RING_SPACING / ((width + height) / 2);
      const distance =
        Math.abs(x - (width - 1) / 2) + Math.abs(y - (height - 1) / 2);
      const age = step - Math.round(distance * scale);
      if (age < 0) return undefined;
      const colour = Cell.I + (age % (Cell.L - Cell.I + 1));
      return age % RING_SPACING < 3 ? colour : Cell.Empty;
    });
  };
  return {steps: RING_STEPS, first: LOOK / 2, interval: 50, at};
}

/** Rockets climb from the floor, one after another, and burst. */
export function fireworks(scene: Scene): Finale {
  const steps = (ROCKETS.length - 1) * ROCKET.gap + ROCKET.climb + ROCKET.burst;
  const at = (step: number): Scene => {
    if (step === 0 || step >= steps) return scene;
    return repainted(scene, 'winner', (point, size) => {
      const lit = ROCKETS.findIndex((top, index) =>
        isSpark(point, size, top, step - index * ROCKET.gap),
      );
      return lit < 0 ? Cell.Empty : Cell.I + lit;
    });
  };
  return {steps, first: LOOK, interval: 55, at};
}

/** Whether a rocket lights a point, `age` steps after it left the floor. */
function isSpark(
  {x, y}: Point,
  {width, height}: Size,
  top: Point,
  age: number,
): boolean {
  const across = x - Math.round(top.x * (width - 1));
  const down = y - Math.round(top.y * (height - 1));
  if (age < ROCKET.climb) {
    const left = (1 - top.y) * height * (1 - age / ROCKET.climb);
    return age >= 0 && across === 0 && down === Math.round(left);
  }
  const share = (age - ROCKET.climb) / ROCKET.burst;
  const radius = Math.round((share * Math.min(width, height)) / 2);
  const isOnRay =
    across === 0 || down === 0 || Math.abs(across) === Math.abs(down);
  const distance = Math.round(Math.hypot(across, down));
  return share < 1 && isOnRay && distance <= radius && distance >= radius - 1;
}

/** For players who ask for reduced motion: a look at the end, and no more. */
export function stillness(scene: Scene): Finale {
  return {steps: 1, first: LOOK, interval: 0, at: () => scene};
}
