/** @fileoverview What each place of a picture shows, and the image of that. */

import {Cell} from '../../games/core/cell.ts';
import {clamp} from '../../games/core/grid.ts';
import type {Mark, Picture} from '../../games/core/scene.ts';
import type {Palette} from './palette.ts';
import {
  CROSS,
  DOT,
  joints,
  link,
  OUTLINE,
  type Shape,
  shapeOf,
  SOLID,
} from './shapes.ts';

/** All that decides how one place looks: a `Cell`, and these flags. */
type Tile = number;

const CELL_BITS = 0x3f;
const PLAYED = 0x40;
const BETTER = 0x80;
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
    case 'played':
      return tile | PLAYED;
    case 'better':
      return tile | BETTER;
    case 'blink':
      return tile & (HINT | CRASH | OUTSIDE);
  }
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
    const x = clamp(mark.x, 0, width - 1);
    const y = clamp(mark.y + raised, 0, height - 1);
    // A crash into the frame shows on the cell beside it.
    if (mark.kind === 'crash' || (x === mark.x && y === mark.y + raised)) {
      tiles[y * width + x] = marked(tiles[y * width + x], mark);
    }
  }
  return tiles;
}

/** The pixels between two cells. The smallest cells cannot spare any. */
export function gutterOf(pitch: number): number {
  return pitch < 4 ? 0 : Math.max(1, Math.round(pitch / 11));
}

interface Layer {
  readonly shape: Shape;
  readonly colour: string;
  readonly castsShadow?: boolean;
}

/** What makes up a tile, from the bottom. */
function layersOf(tile: Tile, palette: Palette): Layer[] {
  const {glass, ink, faint} = palette;
  const cell: Cell = tile & CELL_BITS;
  const colour = palette.cells[cell] ?? ink;
  const isLit = cell !== Cell.Empty && !(tile & GHOST);
  if (tile & CRASH) {
    return [
      {shape: SOLID, colour: ink, castsShadow: true},
      {shape: CROSS, colour: glass},
    ];
  }
  if (tile & (PLAYED | BETTER)) {
    const isBetter = tile & BETTER;
    const solid = {shape: SOLID, colour: palette.cells[Cell.Player] ?? ink};
    const crossColour = isBetter ? glass : (palette.cells[Cell.Enemy] ?? ink);
    return [
      ...(isBetter ? [solid] : []),
      ...(tile & PLAYED ? [{shape: CROSS, colour: crossColour}] : []),
    ];
  }
  const layers: Layer[] = [];
  const joins = tile >> JOIN_SHIFT;
  if (joins !== 0) {
    layers.push(
      {shape: link(cell, joins), colour, castsShadow: true},
      {shape: joints(cell, joins), colour},
    );
  } else if (isLit) {
    layers.push({shape: shapeOf(cell), colour, castsShadow: true});
  } else if (!(tile & OUTSIDE)) {
    layers.push({shape: shapeOf(Cell.Empty), colour: faint});
  }
  if (tile & GHOST) layers.push({shape: OUTLINE, colour});
  if (tile & HINT) layers.push({shape: DOT, colour: isLit ? glass : ink});
  return layers;
}

/** Each tile's image at one size and in one palette, drawn when first needed. */
export class Sprites {
  private readonly drawn = new Map<Tile, OffscreenCanvas>();

  /** `pitch` is the device pixels from one cell to the next. */
  constructor(
    readonly pitch: number,
    readonly palette: Palette,
  ) {}

  get(tile: Tile): OffscreenCanvas {
    const sprite = this.drawn.get(tile) ?? this.draw(tile);
    this.drawn.set(tile, sprite);
    return sprite;
  }

  private draw(tile: Tile): OffscreenCanvas {
    const {pitch, palette} = this;
    const gutter = gutterOf(pitch);
    const sprite = new OffscreenCanvas(pitch, pitch);
    const context = sprite.getContext('2d')!;
    context.fillStyle = palette.glass;
    context.fillRect(0, 0, pitch, pitch);
    context.shadowOffsetX = context.shadowOffsetY = Math.floor(gutter / 2);
    for (const {shape, colour, castsShadow} of layersOf(tile, palette)) {
      context.shadowColor = castsShadow ? palette.shadow : 'transparent';
      context.fillStyle = colour;
      context.fill(shape(pitch - gutter), 'evenodd');
    }
    return sprite;
  }
}
