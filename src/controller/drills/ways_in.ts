/** @fileoverview The rows that lead to the drills, wherever there is a coach. */

import {gridOf} from '../../games/core/grid.ts';
import type {Recording} from '../../games/core/recording.ts';
import type {App} from '../app.ts';
import {type Item, row, tile} from '../panel/items.ts';

const TARGET = `
  ...#...
  .#####.
  .#...#.
  ##.#.##
  .#...#.
  .#####.
  ...#...`;

export function drillsRows({t, coaching}: App): Item[] {
  return coaching ? [row(t, 'drills', coaching.drills)] : [];
}

export function drillsTiles(app: App): Item[] {
  return drillsRows(app).map(({row: {id, label}, choose}) =>
    tile({id, label, picture: gridOf(TARGET), value: ''}, choose!),
  );
}

/** `game` gives the Tetris game whose last position can be copied. */
export function fumenRows({t, coaching}: App, game?: () => Recording): Item[] {
  return coaching ? [row(t, 'fumen', () => coaching.fumen(game?.()))] : [];
}
