/** @fileoverview Which of the two bodies shows, and how large it is. */

import type {Look, View} from '../../controller/view.ts';
import type {Size} from '../../games/core/grid.ts';

export type Body = 'upright' | 'landscape';

export interface Fit {
  readonly body: Body;
  /** The case, or else the glass, is stretched over all of the room, as on a phone. */
  readonly fills: boolean;
  /** The CSS pixels to a rem, which is the styles' one unit. */
  readonly rem: number;
}

/** A room with a side under this many CSS pixels has none to spare. */
const PHONE_SIDE = 500;

/** The least room that each takes, in rem, with the hints where they show. */
const NEEDS: Record<Look['layout'] | 'filling' | 'bare', Record<Body, Size>> = {
  device: {
    upright: {width: 33, height: 46},
    landscape: {width: 63, height: 31.6},
  },
  screen: {
    upright: {width: 27, height: 30},
    landscape: {width: 39, height: 30},
  },
  filling: {
    upright: {width: 26.4, height: 41},
    landscape: {width: 49, height: 27},
  },
  bare: {
    upright: {width: 25.6, height: 30},
    landscape: {width: 39, height: 26},
  },
};

/** Anything more than one narrow field and one column of figures is wide. */
export function bodyFor(
  {display, panel}: Pick<View, 'display' | 'panel'>,
  last: Body,
): Body {
  // A question is about what was there before it.
  if (panel?.kind === 'question') return last;
  if (!display || panel?.kind === 'menu') return 'upright';
  const {fields} = display;
  const [{grid, held}] = fields;
  const isWide = fields.length > 1 || held || grid.width >= grid.height;
  return isWide ? 'landscape' : 'upright';
}

/** All that the glass shows fits either body, so the room has the last word. */
export function fit(
  room: Size,
  layout: Look['layout'],
  wanted: Body,
  isTouch = false,
): Fit {
  const isSmall = Math.min(room.width, room.height) < PHONE_SIDE;
  // A tablet with no case needs the buttons that a phone has on its glass.
  const fills = isSmall || (isTouch && layout === 'screen');
  const isSideways = room.width > room.height;
  const body = !isSideways ? 'upright' : fills ? 'landscape' : wanted;
  const filled = layout === 'device' ? 'filling' : 'bare';
  const needs = NEEDS[fills ? filled : layout][body];
  const rem = Math.min(room.width / needs.width, room.height / needs.height);
  return {body, fills, rem};
}
