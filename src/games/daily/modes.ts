/** @fileoverview The daily games. The day decides them, and the seed nothing. */

import {dayAt, dayNumber, FIRST_DAY, weekdayOf} from '../core/day.ts';
import {defineMode} from '../core/mode.ts';
import {randomBelow, seededRandom} from '../core/random.ts';
import {soloControls} from '../snake/controls.ts';
import {SNAKE_ENGINE} from '../snake/engine.ts';
import {HANDLING} from '../snake/modes.ts';
import {classicRules} from '../snake/solo_rules.ts';
import {createState} from '../snake/state.ts';
import {MODERN_CONTROLS} from '../tetris/controls.ts';
import {ENGINE} from '../tetris/engine.ts';
import {HANDLING_OPTIONS} from '../tetris/modes.ts';
import {newState} from '../tetris/new_state.ts';
import {CORRECTIONS, GUIDELINE_SCORING, ULTRA} from '../tetris/rule_sets.ts';
import {WIDTH} from '../tetris/stack.ts';
import {snakeTwist, TETRIS_TWISTS} from './twists.ts';

const OPTIONS = {
  day: {kind: 'day', scope: 'rules', default: FIRST_DAY},
  practice: {kind: 'flag', scope: 'practice', default: false},
} as const;

const DAILY = {
  rules: 1,
  metric: 'points',
  icon: `
    .#...#.
    #######
    #######
    #.....#
    #..#..#
    #.....#
    #######`,
  seats: () => ['human'] as const,
} as const;

const TIME_LEFT = {name: 'timeLeft', format: 'clock', main: true} as const;

const DAILY_SNAKE = defineMode({
  ...DAILY,
  id: 'daily-snake',
  opening: 'key',
  options: {...OPTIONS, ...HANDLING},
  figures: [TIME_LEFT, {name: 'length', format: 'count'}],
  engine: SNAKE_ENGINE,
  controls: soloControls,
  create(_, {day, steering}) {
    const twist = snakeTwist(weekdayOf(day), dayNumber(day));
    const rules = {...classicRules(2, steering), ...twist};
    const goal = rules.shape.width * rules.shape.height - rules.walls.length;
    return createState(dayNumber(day), {
      ...rules,
      contest: {kind: 'solo', goal, reason: 'full', timeLimit: 120_000},
    });
  },
});

const DAILY_TETRIS = defineMode({
  ...DAILY,
  id: 'daily-tetris',
  opening: 'countdown',
  options: {...OPTIONS, ...HANDLING_OPTIONS},
  figures: [TIME_LEFT, {name: 'lines', format: 'count'}],
  engine: ENGINE,
  controls: () => MODERN_CONTROLS,
  create(_, {day, das, arr, softDrop}) {
    const {rubble = 0, ...twist} = TETRIS_TWISTS[weekdayOf(day)];
    const rules = {...ULTRA, ...CORRECTIONS, ...GUIDELINE_SCORING, ...twist};
    const holes = seededRandom(~dayNumber(day) >>> 0);
    const board = Array.from({length: rubble}, () =>
      `${'#'.repeat(randomBelow(holes, WIDTH))}.`.padEnd(WIDTH, '#'),
    );
    const handling = {das, arr, softDrop};
    return newState({...rules, handling}, dayNumber(day), {pieces: '', board});
  },
});

export const DAILIES = [DAILY_SNAKE, DAILY_TETRIS] as const;

/** The day of a daily game's table; `undefined` for any other. */
export function dayOfVariant(variant: string): string | undefined {
  return /^day=(.+)/.exec(variant)?.[1];
}

/** Whether a table's day still lasts at `date`, so that its games would spoil it. */
export function isUnderWay(variant: string, date: number): boolean {
  return (dayOfVariant(variant) ?? '') >= dayAt(date);
}
