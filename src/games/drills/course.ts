/** @fileoverview The course: positions of our own, each with a solution. */

import {Cell} from '../core/cell.ts';
import {fromSheet} from '../core/grid.ts';
import type {Setup} from '../core/setup.ts';
import type {Steering} from '../snake/rules.ts';
import type {Handling} from '../tetris/rules.ts';
import type {State} from '../tetris/state.ts';
import {snakeDrill} from './snake_drill.ts';
import {tetrisDrill, withoutHold} from './tetris_drill.ts';

/** How the player has chosen to steer. */
export interface Preferences {
  readonly handling: Handling;
  readonly steering: Steering;
}

export interface Lesson {
  /** Its key under `lesson` in the texts. */
  readonly id: string;
  drill(preferences: Preferences): Setup;
}

type Goal = (state: State) => boolean;

const twoRows: Goal = ({tally}) => tally.lines >= 2;
const emptied: Goal = ({stack}) => stack.length === 0;
const dugOut: Goal = ({colours}) => !colours.flat().includes(Cell.Wall);

function spinOf(rows: number): Goal {
  return ({tally}) => tally.difficult && tally.lines === rows;
}

function tetris(
  id: string,
  [pieces, way]: [string, string],
  isSolved: Goal,
  picture: string,
): Lesson {
  const board = fromSheet(picture, 0);
  const task = {board, pieces, count: pieces.length, way, isSolved};
  return {id, drill: ({handling}) => tetrisDrill(withoutHold(handling), task)};
}

const SNAKE_ROWS = 20;

/** The picture is the bottom of the field. */
function snake(id: string, way: string, picture: string): Lesson {
  const rows = fromSheet(picture, 0);
  const above = Array(SNAKE_ROWS - rows.length).fill('..........');
  const position = {field: [...above, ...rows], way};
  return {id, drill: ({steering}) => snakeDrill(position, 'apple', steering)};
}

/** Under each topic's key in the texts, from the easiest up. */
// prettier-ignore
export const COURSE: Readonly<Record<string, readonly Lesson[]>> = {
  tucks: [
    tetris('slide', ['OO', '<v<<!<!'], twoRows, `
      ###.......
      #....#####
      #....#####`),
    tetris('nook', ['TZ', 'v>!r<!'], twoRows, `
      ###...####
      ###....###`),
  ],
  spins: [
    tetris('double', ['T', 'rvr!'], spinOf(2), `
      ####......
      ###...####
      ####.#####`),
    tetris('roof', ['OT', '<<!rvr!'], spinOf(2), `
      ###...####
      ####.#####`),
    tetris('triple', ['T', 'v<<r!'], spinOf(3), `
      ##........
      #.........
      #.########
      #..#######
      #.########`),
  ],
  perfect: [
    tetris('pair', ['JJ', '!rr>!'], emptied, `
      ###....###
      ###....###`),
    tetris('box', ['LJO', 'r<!l>>!!'], emptied, `
      ###....###
      ###....###
      ###....###`),
  ],
  digging: [
    tetris('shallow', ['LJ', 'rr>>>>!rr<<<!'], dugOut, `
      #######.##
      ##.#######`),
    tetris('deep', ['TIZS', 'rr!r<<<<<!r>>>>!r<<<!'], dugOut, `
      ####.#####
      .#########
      ########.#
      ##.#######`),
  ],
  corners: [
    snake('fork', '>^^^^^^^^<<<', `
      v<<<<<<<<<
      v........^
      v.@......^
      v........^
      v........^
      v........^
      v........^
      >>>>v....^
      ....v.....
      ....v.....
      ....H.....`),
    snake('wait', '>>>v<<<v>>>v>>>>^^^^^^', `
      .......@.v
      .........v
      v<<<<....v
      H...^....v
      ....^....v
      ....^....v
      ....^<<<<<`),
    snake('fill', 'vvv>^^^>vvv>^^^^^^>>>', `
      ......@...
      ..........
      v<<<<<<<<<
      H...#....^
      ....#....^
      ....#....^
      ....#>>>>^`),
  ],
};
