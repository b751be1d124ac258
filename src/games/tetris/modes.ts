import {defineMode, type Mode} from '../core/mode.ts';
import type {OptionSpecs} from '../core/options.ts';
import {CLASSIC_CONTROLS, MODERN_CONTROLS} from './controls.ts';
import {ENGINE} from './engine.ts';
import {ICONS} from './icons.ts';
import {newState, type Practice} from './new_state.ts';
import {HANDLING_OPTIONS, levelOption, PRACTICE_OPTIONS} from './options.ts';
import type {Sight} from './pilot/sight.ts';
import {
  CLASSIC,
  CORRECTIONS,
  type Handling,
  MARATHON,
  type Rules,
  SPRINT,
  ULTRA,
} from './rules.ts';
import type {State} from './state.ts';
import {LINES, LINES_LEFT, main, RATES, TIME, TIME_LEFT} from './stats.ts';

const COMMON = {
  rules: 1,
  metric: 'points',
  opening: 'now',
  engine: ENGINE,
  seats: () => ['human'] as const,
} as const;

const MODERN = {
  ...COMMON,
  options: {...HANDLING_OPTIONS, ...PRACTICE_OPTIONS},
  controls: () => MODERN_CONTROLS,
};

function modernGame(
  rules: Rules,
  seed: number,
  {das, arr, softDrop, ...practice}: Handling & Practice,
): State {
  return newState({...rules, handling: {das, arr, softDrop}}, seed, practice);
}

/** The same mode in its rules 2. */
function corrected<Id extends string, Specs extends OptionSpecs>(
  first: Mode<Id, Specs, State, Sight>,
): Mode<Id, Specs, State, Sight> {
  return {
    ...first,
    rules: 2,
    create(seed, options) {
      const state = first.create(seed, options);
      return {...state, rules: {...state.rules, ...CORRECTIONS}};
    },
  };
}

const classic = defineMode({
  ...COMMON,
  id: 'tetris',
  icon: ICONS.classic,
  options: {level: levelOption(CLASSIC), ...PRACTICE_OPTIONS},
  figures: [LINES, TIME],
  controls: () => CLASSIC_CONTROLS,
  create: (seed, {level, ...practice}) =>
    newState({...CLASSIC, firstLevel: level}, seed, practice),
});

const marathon = defineMode({
  ...MODERN,
  id: 'tetris-marathon',
  icon: ICONS.marathon,
  options: {
    level: levelOption(MARATHON),
    endless: {kind: 'flag', scope: 'rules', default: false},
    ...MODERN.options,
  },
  figures: [LINES, TIME, ...RATES],
  create(seed, {level, endless, ...options}) {
    const goal = endless ? Infinity : MARATHON.goal;
    return modernGame({...MARATHON, firstLevel: level, goal}, seed, options);
  },
});

const sprint = defineMode({
  ...MODERN,
  id: 'tetris-sprint',
  icon: ICONS.sprint,
  metric: 'time',
  opening: 'countdown',
  steady: true,
  figures: [main(TIME), main(LINES_LEFT), ...RATES],
  create: (seed, options) => modernGame(SPRINT, seed, options),
});

const ultra = defineMode({
  ...MODERN,
  id: 'tetris-ultra',
  icon: ICONS.ultra,
  opening: 'countdown',
  steady: true,
  figures: [main(TIME_LEFT), LINES, ...RATES],
  create: (seed, options) => modernGame(ULTRA, seed, options),
});

export const TETRIS = {
  name: 'tetris',
  classic: classic.id,
  modes: [
    classic,
    marathon,
    corrected(marathon),
    sprint,
    corrected(sprint),
    ultra,
    corrected(ultra),
  ],
} as const;
