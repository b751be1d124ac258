import {Cell} from '../core/cell.ts';
import {emptyGrid, type Grid} from '../core/grid.ts';
import {
  cellsOf,
  FIELD,
  fromSheet,
  HEIGHT,
  paint,
  WIDTH,
} from '../handheld/field.ts';

/**
 * The upper half of each map, below the rows in which enemies enter. The lower
 * half is the same, turned round. The player's start is free in all.
 */
const MAPS = `
  .......... .......... .......... ....##.... .......... ...#...... .......... ...####... .......... ###....###
  .......... ###....... ...####... ....##.... ##......## ...#...... ########## .......... #..#..#..# ..........
  ....##.... ###....... .......... ....##.... ##......## ...####... .......... .......... .......... ...####...
  ....##.... .......... .......... .......... .......... .......... .......... ##......## .......... ..........
  .......... .......... .......... .......... ....##.... .......... .......... .......... ...#..#... ..........
  .......... .......... .......... .......... .......... .......... .......... .......... .......... ..........
  .......... .......... ##......## #........# .......... ##........ .......... #........# #........# ##......##`;
const TOP_ROW = 3;

/** The map of a stage. After the last, they come round again. */
export function mapOf(stage: number): Grid {
  const grid = emptyGrid(FIELD);
  const upper = cellsOf(fromSheet(MAPS, stage - 1), {x: 0, y: TOP_ROW});
  const lower = upper.map(({x, y}) => ({x: WIDTH - 1 - x, y: HEIGHT - 1 - y}));
  paint(grid, [...upper, ...lower], Cell.Brick);
  return grid;
}
