/** @fileoverview One of a player's own mistakes, as plain data that can be stored. */

import * as v from 'valibot';

import {isDay} from '../core/day.ts';
import {isDaily} from '../core/record.ts';
import {started} from '../core/recording.ts';
import {resolveOptions, type Setup} from '../core/setup.ts';
import {modeNamed, NAMED_MODES} from '../modes.ts';
import {gameOf} from '../review/reviewable.ts';
import type {Observation} from '../tetris/pilot/observation.ts';
import type {Rules} from '../tetris/rules.ts';
import {HEIGHT} from '../tetris/stack.ts';
import type {Preferences} from './course.ts';
import {snakeDrill} from './snake_drill.ts';
import {tetrisDrill} from './tetris_drill.ts';

/** A snake's field may have this many cells. Its usual arena has 600. */
const MOST_CELLS = 1200;

function signs(pattern: RegExp): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(pattern));
}

function isSnakeField(rows: readonly string[]): boolean {
  const all = rows.join('');
  const isEven = rows.every(({length}) => length === rows[0].length);
  return isEven && all.length <= MOST_CELLS && all.split('H').length === 2;
}

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const TETRIS_PUZZLE = v.object({
  mode: v.picklist(
    NAMED_MODES.filter(mode => gameOf(mode) === 'tetris').map(({id}) => id),
  ),
  /** Of a daily game, whose rules it decides. */
  day: v.optional(v.custom<string>(isDay)),
  board: v.pipe(v.array(signs(/^[.#IOTSZJL]{10}$/)), v.maxLength(HEIGHT)),
  pieces: signs(/^[IOTSZJL]{2,7}$/),
  held: v.optional(signs(/^[IOTSZJL]$/)),
  way: signs(/^[<>rlhcv]{0,40}!$/),
  /** What else the judge knew, as in `Observation`. An absent count has no end. */
  bag: signs(/^[IOTSZJL]{1,7}$/),
  speed: v.pipe(COUNT, v.minValue(1)),
  streak: COUNT,
  difficult: v.boolean(),
  linesLeft: v.optional(COUNT),
  toDig: v.optional(COUNT),
});

const SNAKE_PUZZLE = v.object({
  field: v.pipe(
    v.array(signs(/^[.#@H^>v<]{5,}$/)),
    v.check(rows => isSnakeField(rows)),
    v.readonly(),
  ),
  wraps: v.optional(v.boolean()),
  way: signs(/^[>v<^]{1,200}$/),
});

export const PUZZLE = v.union([TETRIS_PUZZLE, SNAKE_PUZZLE]);
export type Puzzle = v.InferOutput<typeof PUZZLE>;
export type TetrisPuzzle = v.InferOutput<typeof TETRIS_PUZZLE>;

export function rulesOf({mode: id, day}: TetrisPuzzle): Rules {
  const mode = modeNamed(id);
  const options = resolveOptions(mode, isDaily(mode) ? {day} : {});
  const game = started({mode, options, seed: 0});
  return (game.see(0) as Observation).rules;
}

/** A Tetris puzzle ends, as lost, with its one move: only the judge can say more. */
export function puzzleDrill(puzzle: Puzzle, preferences?: Preferences): Setup {
  if ('field' in puzzle) {
    return snakeDrill(puzzle, 'last', preferences?.steering ?? 'arrows');
  }
  const rules = rulesOf(puzzle);
  const isSettable = 'das' in modeNamed(puzzle.mode).options;
  const {handling} = preferences && isSettable ? preferences : rules;
  const task = {...puzzle, count: 1, isSolved: (): boolean => false};
  return tetrisDrill({...rules, handling}, task);
}
