import {Cell} from '../../games/core/cell.ts';
import {joints, link} from './chain.ts';
import type {Palette} from './palette.ts';
import {
  CELL_BITS,
  CRASH,
  GHOST,
  HINT,
  JOIN_SHIFT,
  OUTSIDE,
  type Tile,
} from './picture.ts';
import {CROSS, DOT, OUTLINE, type Shape, shapeOf, SOLID} from './shapes.ts';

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
