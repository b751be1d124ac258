import {Cell} from '../core/cell.ts';
import {emptyGrid, type Grid} from '../core/grid.ts';
import {cellsOf, FIELD, fromSheet, paint} from '../handheld/field.ts';

const WALLS = `
  .......... ....##.... .##....##. ..#....#.. ##..##..## .########. #........# ...####... ########## ##.####.##
  .########. ...####... ####..#### ...#..#... ##..##..## .#......#. ##......## ..######.. .......... ##.####.##
  .########. ..######.. .########. ..######.. ..##..##.. .#.####.#. .##....##. .##.##.##. ########.. ..........
  .......... .########. ..######.. .##.##.##. ..##..##.. .#.####.#. ..##..##.. .########. .......... .###..###.
  .......... .......... ...####... .########. ##..##..## .#......#. #..####..# ..#.##.#.. ..######## .###..###.
  .......... .......... ....##.... .#.#..#.#. ##..##..## .###..###. ##..##..## .#......#. .......... ...####...`;
/** The rows above are free, for a ball that gets behind the wall. */
const TOP_ROW = 3;

/** The wall of a stage. After the last, they come round again. */
export function wallOf(stage: number): Grid {
  const grid = emptyGrid(FIELD);
  const wall = fromSheet(WALLS, stage - 1);
  paint(grid, cellsOf(wall, {x: 0, y: TOP_ROW}), Cell.Brick);
  return grid;
}
