/** @fileoverview What the modes for one player have in common. */

import {MODERN_CONTROLS} from './controls.ts';
import {ENGINE} from './engine.ts';
import {newState, type Practice} from './new_state.ts';
import {HANDLING_OPTIONS, PRACTICE_OPTIONS} from './options.ts';
import type {Handling, Rules} from './rules.ts';
import type {State} from './state.ts';

export const COMMON = {
  rules: 1,
  metric: 'points',
  opening: 'now',
  engine: ENGINE,
  seats: () => ['human'] as const,
} as const;

export const MODERN = {
  ...COMMON,
  options: {...HANDLING_OPTIONS, ...PRACTICE_OPTIONS},
  controls: () => MODERN_CONTROLS,
};

export const RACE = {
  ...MODERN,
  metric: 'time',
  opening: 'countdown',
  steady: true,
} as const;

export function modernGame(
  rules: Rules,
  seed: number,
  {das, arr, softDrop, ...practice}: Handling & Practice,
): State {
  return newState({...rules, handling: {das, arr, softDrop}}, seed, practice);
}
