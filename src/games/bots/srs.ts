/** @fileoverview Places as the Tetris Bot Protocol names them. */

import {Cell} from '../core/cell.ts';
import {FACINGS, kindNamed, type Square, squaresOf} from '../tetris/pieces.ts';
import {pointOf} from '../tetris/view.ts';
import type {TetrisMove, TetrisQuestion} from './question.ts';

/** `x` and `y` are the piece's pivot, with `y` counting up from the floor. */
export interface Location {
  readonly type: string;
  readonly orientation: string;
  readonly x: number;
  readonly y: number;
}

const ORIENTATIONS = ['north', 'east', 'south', 'west'];

/** For each facing, from our turning centre to the cell that the protocol names. */
// prettier-ignore
const PIVOTS: Partial<Record<Cell, readonly Square[]>> = {
  [Cell.I]: [[0, 0], [1, 0], [1, -1], [0, -1]],
  [Cell.O]: [[0, 0], [0, 1], [1, 1], [1, 0]],
};

/**
 * The place on offer at a location, if any. Bots misjudge spins, so `spin` only
 * chooses between places on the same cells; failing that, the best spin does.
 */
export function placeAt(
  {moves}: TetrisQuestion,
  {type, orientation, x, y}: Location,
  spin?: string,
): TetrisMove | undefined {
  const kind = kindNamed(type);
  const facing = FACINGS.find(each => ORIENTATIONS[each] === orientation);
  if (kind === undefined || facing === undefined) return undefined;
  const [dx, dy] = PIVOTS[kind]?.[facing] ?? [0, 0];
  const wanted = squaresOf({kind, facing, x: x - dx, y: y - dy}).map(pointOf);
  const there = moves.filter(({cells}) =>
    cells.every(a => wanted.some(b => a.x === b.x && a.y === b.y)),
  );
  return [spin, 'full', 'mini', 'none']
    .map(name => there.find(move => move.spin === name))
    .find(Boolean);
}
