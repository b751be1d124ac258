/** @fileoverview Cells as lines of text, at any scale. */

import {Cell} from '../../games/core/cell.ts';
import {cellAt, type Grid, rowsOf, type Size} from '../../games/core/grid.ts';
import type {Picture} from '../../games/core/scene.ts';
import type {Style} from '../style.ts';
import {gap, type Line} from './line.ts';
import {HALF, type Scale} from './scale.ts';
import {
  CELLS,
  halfBlock,
  isBend,
  isEnd,
  MARKS,
  PLAYED_AND_BETTER,
  type Tile,
  tileSpan,
} from './tiles.ts';

/** Nothing at all is drawn where a tile is missing. */
type Tiles = Array<Array<Tile | undefined>>;

function tilesOf(grid: Grid): Tiles {
  return rowsOf(grid).map(row => row.map(cell => CELLS[cell]));
}

const RIVALS = [Cell.RivalBody, Cell.ThirdBody, Cell.FourthBody];
const BODIES = [Cell.Body, ...RIVALS];

/**
 * A snake has a stripe along it, and a tail with no ground. Among rivals it has
 * the stripe only where it bends, as their skins must tell them apart.
 */
function chainedTiles(grid: Grid, chain: Uint8Array): Tiles {
  const hasRivals = RIVALS.some(cell => grid.cells.includes(cell));
  return rowsOf(grid).map((row, y) =>
    row.map((cell, x) => {
      const tile = CELLS[cell];
      const joins = chain[y * grid.width + x];
      if (!joins || !BODIES.includes(cell)) return tile;
      return {
        ...tile,
        ...(isEnd(joins) && {ground: undefined, ink: tile.ground}),
        ...((isBend(joins) || !hasRivals) && {joins}),
      };
    }),
  );
}

/** Cells in the open air, with nothing drawn for the empty ones. */
function looseTiles(grid: Grid): Tiles {
  return rowsOf(grid).map(row =>
    row.map(cell => (cell ? CELLS[cell] : undefined)),
  );
}

function drawn(tiles: Tiles, scale: Scale, style: Style): Line[] {
  const length = Math.ceil(tiles.length * scale.height);
  return Array.from({length}, (_, line) => {
    const y = Math.floor(line / scale.height);
    return tiles[y].map((tile, x) => {
      if (scale === HALF) return halfBlock(tile, tiles[y + 1]?.[x], style);
      if (!tile) return gap(scale.width);
      return tileSpan(tile, scale, line % scale.height, style);
    });
  });
}

/** The rows above the field, and its own, with the marks drawn in. */
export function fieldLines(
  {grid, above, joins, marks = []}: Picture,
  scale: Scale,
  style: Style,
): {sky: Line[]; ground: Line[]} {
  const sky = above ? looseTiles(above) : [];
  const ground =
    joins && scale !== HALF ? chainedTiles(grid, joins) : tilesOf(grid);
  for (const {kind, x, y} of marks) {
    const row = y < 0 ? sky[y + sky.length] : ground[y];
    if (!row || x < 0 || x >= grid.width) continue;
    const under =
      y < 0 ? cellAt(above!, {x, y: y + sky.length}) : cellAt(grid, {x, y});
    const isAdvice = kind === 'ghost' || kind === 'hint';
    if (kind === 'played' && row[x] === MARKS.better)
      row[x] = PLAYED_AND_BETTER;
    else if (!isAdvice || under === Cell.Empty) row[x] = MARKS[kind];
  }
  return {sky: drawn(sky, scale, style), ground: drawn(ground, scale, style)};
}

/** A small picture, such as a side's emblem. */
export function looseLines(grid: Grid, scale: Scale, style: Style): Line[] {
  return drawn(looseTiles(grid), scale, style);
}

/** A queued or held piece, which lies in the middle two rows of its grid. */
export function pieceLines(piece: Grid, scale: Scale, style: Style): Line[] {
  return drawn(looseTiles(piece).slice(1, 3), scale, style);
}

/** The field at half scale, or as much of its middle as fits in `room`. */
export function miniatureLines(field: Grid, room: Size, style: Style): Line[] {
  const middle = <T>(items: T[], count: number): T[] => {
    const start = Math.max(0, Math.floor((items.length - count) / 2));
    return items.slice(start, start + count);
  };
  const rows = middle(tilesOf(field), room.height * 2);
  return drawn(
    rows.map(row => middle(row, room.width)),
    HALF,
    style,
  );
}
