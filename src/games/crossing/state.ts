import type {Point} from '../core/grid.ts';
import {HEIGHT} from '../handheld/field.ts';
import type {Game} from '../handheld/game.ts';
import {withLives} from '../handheld/machine.ts';
import type {Lane} from './lanes.ts';

export const TRANSITIONS = withLives({
  hopping: {arrive: 'home', crash: 'exploding'},
  home: {setOut: 'hopping'},
});

export const START: Point = {x: 4, y: HEIGHT - 1};
/** The columns of the gaps in the top row. Each takes one crossing. */
export const BAYS = [1, 3, 5, 7, 9];

export interface Crossing extends Game<'hopping' | 'home'> {
  player: Point;
  lanes: Lane[];
  /** The bays that are still free. */
  bays: number[];
  /** The highest row that has been paid for in this crossing. */
  furthest: number;
  /** When the time runs out or, once home, when the next crossing begins. */
  until: number;
  /** Milliseconds that were left when the clock last stopped. */
  timeLeft: number;
  crossings: number;
}
