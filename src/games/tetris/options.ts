import type {NumberOption, PracticeOption} from '../core/options.ts';
import {kindNamed} from './pieces.ts';
import {MARATHON} from './rule_sets.ts';
import type {Rules} from './rules.ts';
import {HEIGHT, WIDTH} from './stack.ts';

const LONGEST_OPENING = 10_000;
const BOARD_ROW = new RegExp(`^[.#]{${WIDTH}}$`);

export const PRACTICE_OPTIONS = {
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

export function levelOption({gravity}: Rules): NumberOption {
  const max = gravity.length;
  return {kind: 'number', scope: 'rules', min: 1, max, default: 1};
}

export function linesOption(values: number[], usual: number): NumberOption {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return {kind: 'number', scope: 'rules', min, max, values, default: usual};
}
