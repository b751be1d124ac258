import {Cell} from '../../games/core/cell.ts';
import type {Mark, Picture} from '../../games/core/scene.ts';

/** All that decides how one place looks: a `Cell`, and these flags. */
export type Tile = number;

export const CELL_BITS = 0xff;
/** The cell is only where a piece will land. */
export const GHOST = 0x100;
export const HINT = 0x200;
export const CRASH = 0x400;
/** The place is above the frame, where no unlit cell shows. */
export const OUTSIDE = 0x800;
/** The cell's `Join`s lie this many bits up. */
export const JOIN_SHIFT = 12;

function marked(tile: Tile, {kind, cell = Cell.Body}: Mark): Tile {
  switch (kind) {
    case 'ghost':
      return tile & CELL_BITS ? tile : tile | GHOST | cell;
    case 'hint':
      return tile | HINT;
    case 'crash':
      return tile | CRASH;
    case 'blink':
      return tile & (HINT | CRASH | OUTSIDE);
  }
}

function clamp(value: number, limit: number): number {
  return Math.max(0, Math.min(value, limit - 1));
}

/** A picture's tiles, row by row from the top of `above`. */
export function tilesOf(picture: Picture): Uint16Array {
  const {grid, above, joins, marks = []} = picture;
  const {width} = grid;
  const raised = above?.height ?? 0;
  const height = raised + grid.height;
  const tiles = new Uint16Array(width * height);
  above?.cells.forEach((cell, index) => (tiles[index] = cell | OUTSIDE));
  tiles.set(grid.cells, raised * width);
  for (let index = 0; joins && index < joins.length; index++) {
    if (joins[index] === 0 || grid.cells[index] === Cell.Empty) continue;
    tiles[raised * width + index] |= joins[index] << JOIN_SHIFT;
  }
  for (const mark of marks) {
    const x = clamp(mark.x, width);
    const y = clamp(mark.y + raised, height);
    // A crash into the frame shows on the cell beside it.
    if (mark.kind === 'crash' || (x === mark.x && y === mark.y + raised)) {
      tiles[y * width + x] = marked(tiles[y * width + x], mark);
    }
  }
  return tiles;
}
