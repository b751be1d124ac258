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
import type {Reel} from './steps.ts';

/** How long the last position stays, so that the player sees what happened. */
const LOOK = 700;
const CURTAIN_STEPS = 20;
const RING_STEPS = 30;
/** Rings pass a cell twice a second, which is well short of flashing. */
const RING_SPACING = 10;

export interface Finale extends Reel {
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

function repainted(scene: Scene, paint: Paint): Scene {
  return {...scene, fields: scene.fields.map(field => painted(field, paint))};
}

/** Fills the field from the floor up, then clears it from the top down. */
export function curtain(scene: Scene): Finale {
  const at = (step: number): Scene => {
    if (step === 0) return scene;
    return repainted(scene, ({y}, {height}) => {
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
    return repainted(scene, ({x, y}, {width, height}) => {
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

/** For players who ask for reduced motion: a look at the end, and no more. */
export function stillness(scene: Scene): Finale {
  return {steps: 1, first: LOOK, interval: 0, at: () => scene};
}
