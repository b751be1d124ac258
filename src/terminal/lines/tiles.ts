/** @fileoverview How cells look. Two columns make one square. */

import {Cell} from '../../games/core/cell.ts';
import type {Mark} from '../../games/core/scene.ts';
import {type Colour, INK, type Style} from '../style.ts';
import type {Span} from './line.ts';

export const TILE_WIDTH = 2;

interface Tile {
  /** Unlike any other tile's, so that it needs neither colour nor Unicode. */
  readonly plain: string;
  /** What is drawn where there are both. */
  readonly fine: string;
  /** A block carries its own ground, so it shows on any terminal's. */
  readonly ground?: Colour;
  readonly ink: Colour;
}

function brick(plain: string, ground: Colour, ink: Colour): Tile {
  return {plain, fine: '[]', ground, ink};
}

const CELLS: Readonly<Record<Cell, Tile>> = {
  [Cell.Empty]: {plain: ' .', fine: ' ·', ink: INK.faint},
  [Cell.Head]: {plain: '@@', fine: '••', ground: 83, ink: 16},
  [Cell.Body]: brick('[]', 40, 22),
  [Cell.RivalHead]: {
    plain: '%%',
    fine: '◆◆',
    ground: 117,
    ink: 16,
  },
  [Cell.RivalBody]: {
    plain: '<>',
    fine: '<>',
    ground: 33,
    ink: 18,
  },
  [Cell.ThirdHead]: {plain: '&&', fine: '▲▲', ground: 218, ink: 16},
  [Cell.ThirdBody]: {plain: '/\\', fine: '/\\', ground: 169, ink: 53},
  [Cell.FourthHead]: {plain: '$$', fine: '■■', ground: 223, ink: 16},
  [Cell.FourthBody]: {plain: '{}', fine: '{}', ground: 208, ink: 88},
  [Cell.Player]: brick('HH', 83, 22),
  [Cell.Enemy]: {plain: 'WW', fine: '><', ground: 203, ink: 52},
  [Cell.Shot]: {plain: 'oo', fine: '()', ground: 220, ink: 52},
  [Cell.Brick]: {plain: '==', fine: '==', ground: 33, ink: 18},
  [Cell.Blast]: {plain: '\\/', fine: '**', ground: 208, ink: 231},
  [Cell.Apple]: {plain: '()', fine: '()', ground: 220, ink: 52},
  [Cell.Bomb]: {plain: '**', fine: '><', ground: 196, ink: 16},
  [Cell.Wall]: {plain: '##', fine: '  ', ground: 243, ink: 16},
  [Cell.I]: brick('II', 44, 23),
  [Cell.O]: brick('OO', 220, 94),
  [Cell.T]: brick('TT', 171, 54),
  [Cell.S]: brick('SS', 40, 22),
  [Cell.Z]: brick('ZZ', 203, 52),
  [Cell.J]: brick('JJ', 33, 18),
  [Cell.L]: brick('LL', 208, 88),
};

const MARKS: Readonly<Record<Mark['kind'], Tile>> = {
  ghost: {plain: '::', fine: '░░', ink: INK.faint},
  hint: {plain: '++', fine: '++', ink: INK.warning},
  blink: {plain: '  ', fine: '  ', ink: INK.faint},
  crash: {plain: 'XX', fine: 'XX', ground: 160, ink: 231},
};

function spanOf({plain, fine, ground, ink}: Tile, style: Style): Span {
  if (!style.colours) return {text: plain, inverse: ground !== undefined};
  // Eight colours are too few to tell the seven pieces apart.
  const isFine = style.colours === 256 && !style.ascii;
  return {text: isFine ? fine : plain, colour: ink, background: ground};
}

export function cellSpan(cell: Cell, style: Style): Span {
  return spanOf(CELLS[cell], style);
}

export function markSpan(kind: Mark['kind'], style: Style): Span {
  return spanOf(MARKS[kind], style);
}

/** The one colour that stands for a lit cell. */
export function colourOf(cell: Cell): Colour | undefined {
  return CELLS[cell].ground;
}
