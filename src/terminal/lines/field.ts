import {Cell} from '../../games/core/cell.ts';
import {cellAt, type Grid, rowsOf, type Size} from '../../games/core/grid.ts';
import type {Picture} from '../../games/core/scene.ts';
import {type Style, symbolsOf} from '../style.ts';
import {gap, type Line, type Span} from './line.ts';
import {cellSpan, colourOf, markSpan, TILE_WIDTH} from './tiles.ts';

/** Cells in the open air, with nothing drawn for the empty ones. */
function looseCells(grid: Grid, style: Style): Span[][] {
  return rowsOf(grid).map(row =>
    row.map(cell =>
      cell === Cell.Empty ? gap(TILE_WIDTH) : cellSpan(cell, style),
    ),
  );
}

/** The rows above the field, then its own, with the marks drawn in. */
export function fieldLines(
  {grid, above, marks = []}: Picture,
  style: Style,
): Line[] {
  const sky = above ? looseCells(above, style) : [];
  const lines = [
    ...sky,
    ...rowsOf(grid).map(row => row.map(cell => cellSpan(cell, style))),
  ];
  for (const {kind, x, y} of marks) {
    const line = lines[y + sky.length];
    if (!line?.[x]) continue;
    const under =
      y < 0 ? cellAt(above!, {x, y: y + sky.length}) : cellAt(grid, {x, y});
    const isAdvice = kind === 'ghost' || kind === 'hint';
    if (!isAdvice || under === Cell.Empty) line[x] = markSpan(kind, style);
  }
  return lines;
}

/** A queued or held piece, which lies in the middle two rows of its grid. */
export function pieceLines(piece: Grid, style: Style): Line[] {
  return looseCells(piece, style).slice(1, 3);
}

function halfBlock(top: Cell, bottom: Cell, style: Style): Span {
  const [upper, lower, both] = symbolsOf(style).halves;
  if (!top && !bottom) return gap(1);
  if (!bottom) return {text: upper, colour: colourOf(top)};
  if (!top) return {text: lower, colour: colourOf(bottom)};
  return style.colours && !style.ascii
    ? {text: upper, colour: colourOf(top), background: colourOf(bottom)}
    : {text: both, colour: colourOf(top)};
}

/** The field at half scale, or as much of its middle as fits in `room`. */
export function miniatureLines(field: Grid, room: Size, style: Style): Line[] {
  const width = Math.min(field.width, room.width);
  const height = Math.min(field.height, room.height * 2);
  const left = Math.floor((field.width - width) / 2);
  const top = Math.floor((field.height - height) / 2);
  const at = (x: number, y: number): Cell =>
    y < height ? cellAt(field, {x: left + x, y: top + y}) : Cell.Empty;
  return Array.from({length: Math.ceil(height / 2)}, (_, y) =>
    Array.from({length: width}, (_, x) =>
      halfBlock(at(x, 2 * y), at(x, 2 * y + 1), style),
    ),
  );
}
