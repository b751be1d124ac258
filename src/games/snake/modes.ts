/** @fileoverview Every Snake mode, in each version of its rules. */

import type {ControlScheme} from '../core/controls.ts';
import {defineMode, type Figure} from '../core/mode.ts';
import {badValue, type Options, type OptionsOf} from '../core/options.ts';
import type {Seat} from '../core/pilot.ts';
import {
  inSeat,
  OPPONENT,
  peopleIn,
  perSeat,
  SEATING,
  seatsOf,
} from '../core/seats.ts';
import {rivalControls, soloControls} from './controls.ts';
import {SNAKE_ENGINE} from './engine.ts';
import {TOP_LEVEL} from './pace.ts';
import {
  CYCLES_ROUNDS,
  cyclesRules1,
  cyclesRules2,
  duelRules1,
  duelRules2,
  type Rivalry,
  SPEEDS,
} from './rival_rules.ts';
import {STEERINGS} from './rules.ts';
import {EMBLEMS} from './snake.ts';
import {
  arenaRules,
  classicRules,
  LAST_STAGE,
  roomIn,
  stageRules,
} from './solo_rules.ts';
import {createState} from './state.ts';

const NUMBER = {kind: 'number', scope: 'rules'} as const;

export const HANDLING = {
  steering: {
    kind: 'choice',
    scope: 'handling',
    values: STEERINGS,
    default: 'arrows',
  },
} as const;

const LENGTH: Figure = {name: 'length', format: 'count'};

const FLAG = {kind: 'flag', scope: 'rules'} as const;
const MAX_ROWS = 100;
const MAX_COLS = 200;

const STEPS: Figure = {name: 'steps', format: 'count'};

const SOLO = {
  rules: 1,
  metric: 'points',
  opening: 'key',
  engine: SNAKE_ENGINE,
  seats: (): Seat[] => ['human'],
  controls: soloControls,
} as const;

const CLASSIC = defineMode({
  ...SOLO,
  id: 'snake',
  icon: `
    .......
    .###.#.
    .#.....
    .#####.
    .....#.
    ######.
    .......`,
  options: {
    level: {...NUMBER, min: 1, max: TOP_LEVEL, default: 1},
    ...HANDLING,
  },
  figures: [LENGTH],
  medals: () => [10, 30, 100],
  create: (seed, {level, steering}) =>
    createState(seed, classicRules(level, steering)),
});

const STAGES = defineMode({
  ...SOLO,
  id: 'snake-stages',
  icon: `
    .....##
    .....##
    ...####
    ...####
    .######
    .######
    .......`,
  // Every win of a stage scores the same, so only its time can be bettered.
  metric: 'time',
  options: {
    stage: {...NUMBER, min: 1, max: LAST_STAGE, default: 1, earned: true},
    ...HANDLING,
  },
  figures: [
    LENGTH,
    {name: 'goal', format: 'count'},
    STEPS,
    {name: 'time', format: 'clock', main: true},
  ],
  medalsBy: 'stage',
  medals: () => [2, 6, LAST_STAGE],
  create: (seed, {stage, steering}) =>
    createState(seed, stageRules(stage, steering)),
});

const ARENA_OPTIONS = {
  rows: {...NUMBER, min: 5, max: MAX_ROWS, default: 20},
  cols: {...NUMBER, min: 5, max: MAX_COLS, default: 30},
  snakelen: {...NUMBER, min: 1, max: MAX_ROWS * MAX_COLS - 1, default: 3},
  timeout: {...NUMBER, min: 10, max: 10_000, default: 300, step: 10},
  speedup: {...FLAG, default: true},
  wrap: {...FLAG, default: false},
  fruits: {...NUMBER, min: 1, max: 50, default: 1},
  bombs: {...NUMBER, min: 0, max: 50, default: 0},
} as const;

function isStandardArena(options: Options): boolean {
  return Object.entries(ARENA_OPTIONS).every(
    ([name, spec]) => options[name] === spec.default,
  );
}

const ARENA = defineMode({
  ...SOLO,
  id: 'snake-arena',
  icon: `
    #######
    #.....#
    #.##..#
    #.#...#
    #.###.#
    #.....#
    #######`,
  options: {...ARENA_OPTIONS, ...HANDLING},
  figures: [STEPS],
  startingScore: ({snakelen}) => snakelen,
  medals: options => (isStandardArena(options) ? [15, 50, 150] : undefined),
  check(options) {
    const {snakelen, rows, cols} = options;
    const most = roomIn(options) - 1;
    if (snakelen <= most) return;
    const expected = `from 1 to ${most} in a box of ${rows} × ${cols}`;
    throw badValue('snakelen', snakelen, expected);
  },
  create: (seed, options) => createState(seed, arenaRules(options)),
});

// The duel and light cycles, in each version of their rules.

const OPTIONS_1 = {...OPPONENT, ...HANDLING} as const;
const OPTIONS_2 = {
  ...SEATING,
  speed: {kind: 'choice', scope: 'rules', values: SPEEDS, default: 'normal'},
  ...perSeat(HANDLING),
} as const;

type Options1 = Readonly<OptionsOf<typeof OPTIONS_1>>;
type Options2 = Readonly<OptionsOf<typeof OPTIONS_2>>;

function pairOf({opponent, steering}: Options1): Rivalry {
  return {seats: ['human', opponent], steering: [steering, steering]};
}

function groupOf(options: Options2): Rivalry {
  const seats = seatsOf(options);
  const steering = seats.map(
    (_, player) => inSeat(HANDLING, options, player).steering,
  );
  return {seats, steering};
}

function controlsOf({seats, steering}: Rivalry): ControlScheme {
  return rivalControls(peopleIn(seats).map(player => steering[player]));
}

const RIVALS = {
  metric: 'points',
  opening: 'countdown',
  engine: SNAKE_ENGINE,
  emblems: EMBLEMS,
} as const;

const RULES_1 = {
  rules: 1,
  options: OPTIONS_1,
  seats: (options: Options1): readonly Seat[] => pairOf(options).seats,
  controls: (options: Options1): ControlScheme => controlsOf(pairOf(options)),
} as const;

const RULES_2 = {
  rules: 2,
  options: OPTIONS_2,
  seats: (options: Options2): readonly Seat[] => seatsOf(options),
  controls: (options: Options2): ControlScheme => controlsOf(groupOf(options)),
} as const;

const TIME_LEFT: Figure = {name: 'timeLeft', format: 'clock', shared: true};

const DUEL = {
  ...RIVALS,
  id: 'snake-duel',
  icon: `
    ###....
    #.#...#
    #.....#
    #..#..#
    #.....#
    #...#.#
    ....###`,
} as const;

const CYCLES = {
  ...RIVALS,
  id: 'snake-cycles',
  icon: `
    #####..
    ....#.#
    .#..#.#
    .#....#
    .###..#
    ...#..#
    ...####`,
  insteadOfRecord: 'wins',
  roundsToWin: () => CYCLES_ROUNDS,
  figures: [{name: 'round', format: 'count', shared: true}],
} as const;

const RIVAL_MODES = [
  defineMode({
    ...DUEL,
    ...RULES_1,
    figures: [LENGTH, TIME_LEFT],
    create: (seed, options) => createState(seed, duelRules1(pairOf(options))),
  }),
  defineMode({
    ...DUEL,
    ...RULES_2,
    options: {...OPTIONS_2, lives: {...NUMBER, min: 1, max: 5, default: 1}},
    figures: [{name: 'lives', format: 'count'}, TIME_LEFT],
    medals: ({lives, speed}) =>
      lives === 1 && speed === 'normal' ? [8, 25, 45] : undefined,
    create: (seed, options) =>
      createState(
        seed,
        duelRules2(groupOf(options), options.speed, options.lives),
      ),
  }),
  defineMode({
    ...CYCLES,
    ...RULES_1,
    create: (seed, options) => createState(seed, cyclesRules1(pairOf(options))),
  }),
  defineMode({
    ...CYCLES,
    ...RULES_2,
    create: (seed, options) =>
      createState(seed, cyclesRules2(groupOf(options), options.speed)),
  }),
] as const;

export const SNAKE = {
  name: 'snake',
  classic: CLASSIC.id,
  modes: [CLASSIC, STAGES, ARENA, ...RIVAL_MODES],
} as const;
