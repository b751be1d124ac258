/** @fileoverview How much room things take. Sizes are in characters. */

import type {Display, FieldDisplay, View} from '../controller/view.ts';
import type {Size} from '../games/core/grid.ts';
import {TILE_WIDTH} from './lines/tiles.ts';

export const BORDER = 2;
export const GAP = 1;
const TRAY_WIDTH = 10;
/** A dialog over the smallest field needs this much. */
const NARROWEST_WELL = 22;
const SIDEBAR = {narrowest: 16, widest: 21, shortest: 16};
const KEYS = {narrowest: 20, widest: 32};
/** Enough for any menu, dialog or page, which wrap and scroll. */
const SMALLEST: Size = {width: 40, height: 16};

/** Left to right: the sidebar, the well, the coming pieces, and the keys. */
export interface Stage {
  readonly sidebar: number;
  readonly well: number;
  readonly tray: number;
  /** 0 when the keys must go below instead. */
  readonly keys: number;
  readonly width: number;
  readonly height: number;
}

/** The field in its frame. Rows above it stand in for the frame's top. */
export function wellSize({grid, above}: FieldDisplay): Size {
  return {
    width: grid.width * TILE_WIDTH + BORDER,
    height: grid.height + (above ? above.height + 1 : BORDER),
  };
}

export function stageOf(display: Display, columns: number): Stage {
  const drawn = wellSize(display.fields[0]);
  const well = Math.max(drawn.width, NARROWEST_WELL);
  const tray = display.fields[0].queue ? TRAY_WIDTH : 0;
  const fixed = GAP + well + GAP + tray;
  const sidebar = Math.max(
    SIDEBAR.narrowest,
    Math.min(SIDEBAR.widest, columns - fixed),
  );
  const spare = columns - sidebar - fixed;
  const keys = spare < KEYS.narrowest ? 0 : Math.min(spare, KEYS.widest);
  const width = sidebar + fixed + keys;
  return {
    sidebar,
    well,
    tray,
    keys,
    width,
    height: Math.max(drawn.height, SIDEBAR.shortest),
  };
}

export function sizeNeeded({display, panel}: View): Size {
  if (!display || panel?.kind === 'menu') return SMALLEST;
  const {width, height} = stageOf(display, 0);
  // One more line holds the first of the keys.
  return {width: Math.max(width, SMALLEST.width), height: height + 1};
}

export function fits(needed: Size, size: Size): boolean {
  return needed.width <= size.width && needed.height <= size.height;
}
