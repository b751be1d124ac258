import type {Size} from '../../games/core/grid.ts';
import type {Style} from '../style.ts';

/** The characters that a cell takes. One is twice as tall as it is wide. */
export type Scale = Size;

export const NORMAL: Scale = {width: 2, height: 1};
/** Two cells to a character, told apart by colour. */
export const HALF: Scale = {width: 1, height: 0.5};
/** Not square, but each kind of cell keeps a sign of its own. */
export const NARROW: Scale = {width: 1, height: 1};

/** With fewer lines than this for each line of a cell, it would look coarse. */
const FEWEST_LINES = 16;
const LARGE: readonly Scale[] = [4, 3, 2].map(height => ({
  width: 2 * height,
  height,
}));

export function smallScale({colours, ascii}: Style): Scale {
  return colours && !ascii ? HALF : NARROW;
}

/** The scales worth trying in a terminal of so many lines, largest first. */
export function scalesOf(style: Style, lines: number): Scale[] {
  const large = LARGE.filter(({height}) => height * FEWEST_LINES <= lines);
  return [...large, NORMAL, smallScale(style)];
}
