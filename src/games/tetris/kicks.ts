import {Cell} from '../core/cell.ts';
import type {Facing, Kind, Piece, Square} from './pieces.ts';
import {fits, type Stack} from './stack.ts';

/** Clockwise quarter turns. */
export enum Turn {
  Clockwise = 1,
  Half,
  Back,
}

/** The offsets that a turn tries, in order, for each facing that it leaves. */
type Kicks = ReadonlyArray<readonly Square[]>;

// The Super Rotation System, clockwise from 0, R, 2 and L.
// prettier-ignore
const COMMON_KICKS: Kicks = [
  [[0, 0], [-1, 0], [-1,  1], [0, -2], [-1, -2]],
  [[0, 0], [ 1, 0], [ 1, -1], [0,  2], [ 1,  2]],
  [[0, 0], [ 1, 0], [ 1,  1], [0, -2], [ 1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0,  2], [-1,  2]],
];
// prettier-ignore
const I_KICKS: Kicks = [
  [[0, 0], [-2, 0], [ 1, 0], [-2, -1], [ 1,  2]],
  [[0, 0], [-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
  [[0, 0], [ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
  [[0, 0], [ 1, 0], [-2, 0], [ 1, -2], [-2,  1]],
];
export const LAST_KICK = 4;

/** Turning back undoes the clockwise turn that leaves the new facing. */
function reversed(kicks: Kicks): Kicks {
  return kicks.map((_, from) =>
    kicks[(from + Turn.Back) % 4].map(([dx, dy]) => [0 - dx, 0 - dy]),
  );
}
const COMMON_BACK = reversed(COMMON_KICKS);
const I_BACK = reversed(I_KICKS);

// SRS has no half turn. These are the kicks that TETR.IO's players know.
// prettier-ignore
const HALF_KICKS: Kicks = [
  [[0, 0], [ 0,  1], [ 1,  1], [-1,  1], [ 1, 0], [-1, 0]],
  [[0, 0], [ 1,  0], [ 1,  2], [ 1,  1], [ 0, 2], [ 0, 1]],
  [[0, 0], [ 0, -1], [-1, -1], [ 1, -1], [-1, 0], [ 1, 0]],
  [[0, 0], [-1,  0], [-1,  2], [-1,  1], [ 0, 2], [ 0, 1]],
];

export interface Turned {
  readonly piece: Piece;
  /** Whether a quarter turn took its last offset, which makes a T-spin full. */
  readonly lastKick: boolean;
}

/** The offsets that a turn tries, in order. */
export function kicksOf(
  kind: Kind,
  from: Facing,
  turn: Turn,
): readonly Square[] {
  if (turn === Turn.Half) return HALF_KICKS[from];
  const isI = kind === Cell.I;
  if (turn === Turn.Back) return (isI ? I_BACK : COMMON_BACK)[from];
  return (isI ? I_KICKS : COMMON_KICKS)[from];
}

/** The piece after a turn, or `undefined` when no kick finds it room. */
export function turned(
  stack: Stack,
  {kind, facing: from, x, y}: Piece,
  turn: Turn,
): Turned | undefined {
  const facing = ((from + turn) % 4) as Facing;
  const kicks = kicksOf(kind, from, turn);
  for (let i = 0; i < kicks.length; i++) {
    const [dx, dy] = kicks[i];
    const piece = {kind, facing, x: x + dx, y: y + dy};
    if (fits(stack, piece)) {
      return {piece, lastKick: turn !== Turn.Half && i === LAST_KICK};
    }
  }
  return undefined;
}
