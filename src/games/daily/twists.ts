/**
 * @fileoverview What each weekday changes, from Monday. A day's game never
 * changes, so nothing here may, nor follow another mode's later rules.
 */

import {levelsFrom} from '../snake/pace.ts';
import type {Rules as SnakeRules} from '../snake/rules.ts';
import {stageRules} from '../snake/solo_rules.ts';
import {CLASSIC} from '../tetris/rule_sets.ts';
import type {Rules as TetrisRules} from '../tetris/rules.ts';

/** The stages from the third to the tenth have walls. */
const WALLED = {first: 3, count: 8};

export function snakeTwist(weekday: number, seed: number): Partial<SnakeRules> {
  return [
    {},
    {apples: 5},
    {shape: {width: 10, height: 20, wraps: true}},
    {walls: stageRules(WALLED.first + (seed % WALLED.count), 'arrows').walls},
    {bombs: 4},
    {paces: levelsFrom(7)},
    {length: 30},
  ][weekday];
}

/** `rubble` is the rows, each with a hole, that the well begins with. */
export const TETRIS_TWISTS: ReadonlyArray<
  Partial<TetrisRules> & {rubble?: number}
> = [
  {},
  {previews: 1},
  {rubble: 8},
  {lastLevel: 12, levelUp: {every: 4, of: 'lines'}},
  {ghost: false},
  {firstLevel: 7, lastLevel: 7},
  {points: CLASSIC.points},
];
