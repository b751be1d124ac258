/** @fileoverview Picks the largest cells that the terminal has room for. */

import type {View} from '../../controller/view.ts';
import type {Size} from '../../games/core/grid.ts';
import {reviewSize} from '../lines/review.ts';
import {NORMAL, scalesOf, smallScale} from '../lines/scale.ts';
import type {GameView} from '../lines/status.ts';
import type {Style} from '../style.ts';
import {roomyLayout} from './roomy.ts';
import {fits, type Layout, type Stage} from './stage.ts';
import {bareLayout, tightLayout} from './tight.ts';

/** Enough for any menu, dialog or page, which wrap and scroll. */
const SMALLEST: Size = {width: 40, height: 16};

/** From the best to the smallest. */
function layoutsOf(view: GameView, lines: number, style: Style): Layout[] {
  const {fields} = view.display;
  const small = smallScale(style);
  const layouts = scalesOf(style, lines).flatMap(scale => {
    const even = tightLayout(view, scale, scale);
    if (fields.length > 1) return [even, tightLayout(view, scale, small)];
    // Larger cells are not worth the sidebar.
    const roomy = roomyLayout(view, scale);
    return scale.height > NORMAL.height ? [roomy] : [roomy, even];
  });
  const [{above, queue, held}] = fields;
  const isPlain = fields.length === 1 && !above && !queue && !held;
  return isPlain ? [...layouts, bareLayout(view, small)] : layouts;
}

export function sizeNeeded(view: View, style: Style): Size {
  const {display, panel} = view;
  if (!display || panel?.kind === 'menu') return SMALLEST;
  const needs = panel?.review
    ? reviewSize(display, style)
    : layoutsOf({...view, display}, 0, style).at(-1)!.needs;
  return {
    width: Math.max(needs.width, SMALLEST.width),
    height: Math.max(needs.height, SMALLEST.height),
  };
}

/** `size` must be at least `sizeNeeded`. */
export function stageOf(view: GameView, size: Size, style: Style): Stage {
  const layouts = layoutsOf(view, size.height, style);
  return layouts.find(({needs}) => fits(needs, size))!.stage(size, style);
}
