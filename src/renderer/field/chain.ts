/** @fileoverview A cell as one link of a chain, such as a snake. */

import {Cell} from '../../games/core/cell.ts';
import {Join} from '../../games/core/scene.ts';
import {type Shape, shapeOf} from './shapes.ts';

const HEADS: ReadonlySet<Cell> = new Set([
  Cell.Head,
  Cell.RivalHead,
  Cell.ThirdHead,
  Cell.FourthHead,
]);

/** The share of a cell that is left clear around a link. */
const MARGIN = {head: 0, body: 0.13, tail: 0.24};
/** A joint's width. A wide one would swallow a tail, or any shape but a square. */
const JOINT = {wide: 0.42, narrow: 0.26};
/** How far a joint reaches into its link, to meet a round or pointed edge. */
const OVERLAP = 0.09;

export function partOf(cell: Cell, joins: number): keyof typeof MARGIN {
  if (HEADS.has(cell)) return 'head';
  const hasOneJoin = (joins & (joins - 1)) === 0;
  return hasOneJoin ? 'tail' : 'body';
}

function marginOf(cell: Cell, joins: number, size: number): number {
  return Math.round(size * MARGIN[partOf(cell, joins)]);
}

/** The cell's own shape, drawn in so that runs side by side stand apart. */
export function link(cell: Cell, joins: number): Shape {
  return size => {
    const margin = marginOf(cell, joins, size);
    const path = new Path2D();
    const moved = new DOMMatrix().translate(margin, margin);
    path.addPath(shapeOf(cell)(size - 2 * margin), moved);
    return path;
  };
}

/** The bars to its neighbours. Those right and down cross the gutter too. */
export function joints(cell: Cell, joins: number): Shape {
  return size => {
    const reach = marginOf(cell, joins, size) + Math.ceil(size * OVERLAP);
    const isSquare = cell === Cell.Head || cell === Cell.Body;
    const isWide = isSquare && partOf(cell, joins) !== 'tail';
    const share = isWide ? JOINT.wide : JOINT.narrow;
    const side = Math.floor((size * (1 - share)) / 2);
    const width = size - 2 * side;
    const path = new Path2D();
    if (joins & Join.Up) path.rect(side, 0, width, reach);
    if (joins & Join.Left) path.rect(0, side, reach, width);
    if (joins & Join.Down) path.rect(side, size - reach, width, size);
    if (joins & Join.Right) path.rect(size - reach, side, size, width);
    return path;
  };
}
