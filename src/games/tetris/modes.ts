/** @fileoverview Every Tetris mode, in each version of its rules. */

import {defineMode, type Figure, type Mode} from '../core/mode.ts';
import type {
  NumberOption,
  OptionSpecs,
  PracticeOption,
} from '../core/options.ts';
import {inSeat, peopleIn, LADDER, perSeat, seatsOf} from '../core/seats.ts';
import {
  CLASSIC_CONTROLS,
  MODERN_CONTROLS,
  versusControls,
  ZEN_CONTROLS,
} from './controls.ts';
import {ENGINE} from './engine.ts';
import {riseToDig, rubble} from './garbage.ts';
import {newState, type Practice} from './new_state.ts';
import {kindNamed} from './pieces.ts';
import type {Observation} from './pilot/observation.ts';
import {
  CLASSIC,
  CORRECTIONS,
  DIG,
  GUIDELINE_SCORING,
  MARATHON,
  SPRINT,
  ULTRA,
  ZEN,
} from './rule_sets.ts';
import type {Handling, Rules} from './rules.ts';
import {HEIGHT, WIDTH} from './stack.ts';
import type {State} from './state.ts';
import {VERSUS_ENGINE} from './versus/engine.ts';
import {newVersus} from './versus/state.ts';

const LONGEST_OPENING = 10_000;
const BOARD_ROW = new RegExp(`^[.#]{${WIDTH}}$`);

const PRACTICE_OPTIONS = {
  pieces: {
    kind: 'practice',
    scope: 'practice',
    default: '',
    expected: `up to ${LONGEST_OPENING} of the letters IOTSZJL`,
    accepts: (value): boolean =>
      typeof value === 'string' &&
      value.length <= LONGEST_OPENING &&
      [...value].every(kindNamed),
  },
  board: {
    kind: 'practice',
    scope: 'practice',
    default: [],
    expected: `a list of up to ${HEIGHT} rows, each ${WIDTH} characters of . or #`,
    accepts: (value): boolean =>
      Array.isArray(value) &&
      value.length <= HEIGHT &&
      [...value].every(row => typeof row === 'string' && BOARD_ROW.test(row)),
  },
} as const satisfies Record<string, PracticeOption>;

function milliseconds(usual: number, max: number, step: number): NumberOption {
  return {kind: 'number', scope: 'handling', min: 0, max, step, default: usual};
}

export const HANDLING_OPTIONS = {
  das: milliseconds(MARATHON.handling.das, 500, 5),
  arr: milliseconds(MARATHON.handling.arr, 200, 2),
  softDrop: milliseconds(MARATHON.handling.softDrop, 500, 5),
};

function levelOption({gravity}: Rules): NumberOption {
  const max = gravity.length;
  return {kind: 'number', scope: 'rules', min: 1, max, default: 1};
}

function linesOption(values: number[], usual: number): NumberOption {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return {kind: 'number', scope: 'rules', min, max, values, default: usual};
}

const TIME: Figure = {name: 'time', format: 'clock'};
const TIME_LEFT: Figure = {name: 'timeLeft', format: 'clock'};
const LINES: Figure = {name: 'lines', format: 'count'};
const LINES_LEFT: Figure = {name: 'linesLeft', format: 'count'};
const PIECES: Figure = {name: 'pieces', format: 'count'};
const FAULTS: Figure = {name: 'faults', format: 'count'};
const PIECE_RATE: Figure = {name: 'piecesPerSecond', format: 'rate'};
const RATES: readonly Figure[] = [
  PIECE_RATE,
  {name: 'keysPerPiece', format: 'rate'},
];

function main(figure: Figure): Figure {
  return {...figure, main: true};
}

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

const RACE = {
  ...MODERN,
  metric: 'time',
  opening: 'countdown',
  steady: true,
} as const;

function modernGame(
  rules: Rules,
  seed: number,
  {das, arr, softDrop, ...practice}: Handling & Practice,
): State {
  return newState({...rules, handling: {das, arr, softDrop}}, seed, practice);
}

/** The mode's next version, which differs from it by `changes`. */
function revised<Id extends string, Specs extends OptionSpecs>(
  mode: Mode<Id, Specs, State, Observation>,
  changes: Partial<Rules>,
): Mode<Id, Specs, State, Observation> {
  return {
    ...mode,
    rules: mode.rules + 1,
    create(seed, options) {
      const state = mode.create(seed, options);
      return {...state, rules: {...state.rules, ...changes}};
    },
  };
}

const classic = defineMode({
  ...COMMON,
  id: 'tetris',
  icon: `
    ..###..
    ...#...
    .......
    .......
    #.....#
    ##...##
    ###.###`,
  options: {
    level: levelOption(CLASSIC),
    height: {kind: 'number', scope: 'rules', min: 0, max: 12, default: 0},
    ...PRACTICE_OPTIONS,
  },
  figures: [LINES, TIME],
  controls: () => CLASSIC_CONTROLS,
  medals: () => [1200, 3600, 15_000],
  create(seed, {level, height, pieces, board}) {
    return newState({...CLASSIC, firstLevel: level}, seed, {
      pieces,
      board: board.length > 0 ? board : rubble(seed, height),
    });
  },
});

const marathon = defineMode({
  ...MODERN,
  id: 'tetris-marathon',
  icon: `
    ......#
    .....##
    ....###
    ...####
    ..#####
    .######
    #######`,
  options: {
    level: levelOption(MARATHON),
    endless: {kind: 'flag', scope: 'rules', default: false},
    ...MODERN.options,
  },
  figures: [LINES, TIME, ...RATES],
  medals: ({endless}) => (endless ? undefined : [6000, 120_000, 360_000]),
  create(seed, {level, endless, ...options}) {
    const goal = endless ? Infinity : MARATHON.goal;
    return modernGame({...MARATHON, firstLevel: level, goal}, seed, options);
  },
});

const marathon2 = revised(marathon, CORRECTIONS);

const sprint = defineMode({
  ...RACE,
  id: 'tetris-sprint',
  icon: `
    ..###..
    ...#...
    .#####.
    #..#..#
    #..##.#
    #.....#
    .#####.`,
  figures: [main(TIME), main(LINES_LEFT), ...RATES],
  create: (seed, options) => modernGame(SPRINT, seed, options),
});

const sprint2 = defineMode({
  ...RACE,
  id: sprint.id,
  icon: sprint.icon,
  rules: 2,
  options: {lines: linesOption([20, 40, 100], SPRINT.goal), ...MODERN.options},
  figures: [...sprint.figures, FAULTS],
  medals: ({lines}) => [6000 * lines, 2500 * lines, 1500 * lines],
  create(seed, {lines, ...options}) {
    const rules = {...SPRINT, ...CORRECTIONS, goal: lines, finesse: true};
    return modernGame(rules, seed, options);
  },
});

const ultra = defineMode({
  ...MODERN,
  id: 'tetris-ultra',
  icon: `
    #######
    .#...#.
    ..#.#..
    ...#...
    ..#.#..
    .#####.
    #######`,
  opening: 'countdown',
  steady: true,
  figures: [main(TIME_LEFT), LINES, ...RATES],
  medals: () => [3000, 12_000, 30_000],
  create: (seed, options) => modernGame(ULTRA, seed, options),
});

const ultra2 = revised(ultra, CORRECTIONS);

const dig = defineMode({
  ...RACE,
  id: 'tetris-dig',
  icon: `
    ...#...
    ...#...
    .......
    ###.###
    #.#####
    #####.#
    ##.####`,
  options: {lines: linesOption([10, 18, 100], DIG.goal), ...MODERN.options},
  figures: [main(TIME), main(LINES_LEFT), PIECES, PIECE_RATE],
  medals: ({lines}) => [12_000 * lines, 5000 * lines, 3000 * lines],
  create(seed, {lines, ...options}) {
    const state = modernGame({...DIG, goal: lines}, seed, options);
    riseToDig(state);
    return state;
  },
});

const zen = defineMode({
  ...MODERN,
  id: 'tetris-zen',
  icon: `
    ..###..
    .#...#.
    #.....#
    #..#..#
    #.....#
    .#.....
    ..###..`,
  steady: true,
  insteadOfRecord: 'nothing',
  figures: [LINES, PIECES],
  controls: () => ZEN_CONTROLS,
  create: (seed, options) => modernGame(ZEN, seed, options),
});

const versus = defineMode({
  id: 'tetris-versus',
  rules: 1,
  icon: `
    .......
    ....###
    ....#.#
    #...###
    ##..#.#
    ###.###
    ###.###`,
  metric: 'points',
  insteadOfRecord: 'wins',
  opening: 'countdown',
  steady: true,
  options: {
    ...LADDER,
    wins: {kind: 'number', scope: 'rules', min: 1, max: 7, default: 3},
    ...perSeat(HANDLING_OPTIONS),
    ...PRACTICE_OPTIONS,
  },
  figures: [
    {name: 'attackPerMinute', format: 'rate'},
    PIECE_RATE,
    {...TIME, shared: true},
  ],
  engine: VERSUS_ENGINE,
  roundsToWin: ({wins}) => wins,
  seats: options => seatsOf(options),
  controls: options => versusControls(peopleIn(seatsOf(options)).length),
  create(seed, options) {
    const {wins, pieces, board} = options;
    const handlings = seatsOf(options).map((_, player) =>
      inSeat(HANDLING_OPTIONS, options, player),
    );
    return newVersus(seed, handlings, wins, {pieces, board});
  },
});

export const TETRIS = {
  name: 'tetris',
  classic: classic.id,
  modes: [
    classic,
    marathon,
    marathon2,
    revised(marathon2, GUIDELINE_SCORING),
    sprint,
    sprint2,
    revised(sprint2, GUIDELINE_SCORING),
    ultra,
    ultra2,
    revised(ultra2, GUIDELINE_SCORING),
    versus,
    dig,
    revised(dig, GUIDELINE_SCORING),
    zen,
    revised(zen, GUIDELINE_SCORING),
  ],
} as const;
