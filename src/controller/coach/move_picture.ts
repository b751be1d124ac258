/** @fileoverview One move of a review, drawn on the field. */

import equal from 'fast-deep-equal/es6/index.js';

import {emptyGrid, type Point} from '../../games/core/grid.ts';
import type {Mark} from '../../games/core/scene.ts';
import type {Advice} from '../../games/review/types.ts';
import type {Translate} from '../texts/catalogue.ts';
import type {FieldDisplay, ReviewView} from '../view.ts';

interface Drawn {
  readonly kinds: ReadonlyArray<Mark['kind']>;
  /** Its key under `review` in the texts. */
  readonly name: string;
  readonly points: readonly Point[];
}

/** A snake's way out is dotted, since it may lead over the snake's own body. */
function drawnOf({played, better}: Advice, isSnake: boolean): Drawn[] {
  const all: Drawn[] = isSnake
    ? [
        {kinds: ['ghost', 'hint'], name: 'wayOut', points: better},
        {kinds: ['crash'], name: 'played', points: played},
      ]
    : [
        {kinds: ['better'], name: 'better', points: better},
        {kinds: ['played'], name: 'played', points: played},
      ];
  if (equal(played, better)) return [{...all[0], name: 'played'}];
  return all.filter(({points}) => points.length > 0);
}

function marksOf({kinds, points}: Drawn): Mark[] {
  return points.flatMap(({x, y}) => kinds.map(kind => ({x, y, kind})));
}

/** `field` is as it was before the move. */
export function advised(
  t: Translate,
  field: FieldDisplay,
  advice: Advice,
  isSnake: boolean,
): {field: FieldDisplay; legend: ReviewView['legend']} {
  const drawn = drawnOf(advice, isSnake);
  const marks = drawn.flatMap(marksOf);
  const isTooHigh = marks.some(({y}) => y < 0);
  const grid = emptyGrid({width: 1, height: 1});
  return {
    field: {
      ...field,
      grid: advice.grid,
      above: isTooHigh && field.above ? emptyGrid(field.above) : undefined,
      marks,
    },
    legend: drawn.toReversed().map(each => ({
      picture: {grid, marks: marksOf({...each, points: [{x: 0, y: 0}]})},
      label: t(`review.${each.name}`),
    })),
  };
}
