/** @fileoverview Every mode, in every version of its rules. */

import type {Family, Mode} from './core/mode.ts';
import {quote} from './core/options.ts';
import {isForSeveral} from './core/seats.ts';
import {DAILIES} from './daily/modes.ts';
import {CROSSING} from './handheld/crossing.ts';
import {PADDLE} from './handheld/paddle.ts';
import {RACING} from './handheld/racing.ts';
import {SHOOTER} from './handheld/shooter.ts';
import {TANKS} from './handheld/tanks/mode.ts';
import {SNAKE} from './snake/modes.ts';
import {TETRIS} from './tetris/modes.ts';

export const HANDHELD = {
  name: 'handheld',
  modes: [RACING, TANKS, PADDLE, CROSSING, SHOOTER],
} as const;

const LIST = [SNAKE, TETRIS, HANDHELD] as const;

/** The type of any one listed mode, with its own name and options. */
export type ListedMode =
  (typeof LIST)[number]['modes'][number] | (typeof DAILIES)[number];

export const EVERY_VERSION: readonly Mode[] = [
  ...LIST.flatMap(({modes}: Family) => modes),
  ...DAILIES,
];

/** With `rules` absent, the latest. */
export function findMode(id: string, rules?: number): Mode | undefined {
  return EVERY_VERSION.findLast(
    mode => mode.id === id && mode.rules === (rules ?? mode.rules),
  );
}

/** Each with the latest rules of its modes, which new games begin on. */
export const FAMILIES: readonly Family[] = LIST.map((family: Family) => ({
  ...family,
  modes: family.modes.filter(mode => mode === findMode(mode.id)),
}));

/** A daily game is in no family's list, but plays as one of them does. */
export function familyOf({id}: Mode): string | undefined {
  return FAMILIES.find(
    ({name, modes}) =>
      id === `daily-${name}` || modes.some(mode => mode.id === id),
  )?.name;
}

export function isClassic({id}: Mode): boolean {
  return FAMILIES.some(({classic}) => classic === id);
}

/** The latest rules of every mode: the classics, then family by family. */
export const MODES: readonly Mode[] = FAMILIES.flatMap(
  ({modes}) => modes,
).toSorted((a, b) => Number(isClassic(b)) - Number(isClassic(a)));

/** Those that can be asked for by name. Lists of games leave the dailies out. */
export const NAMED_MODES: readonly Mode[] = [...MODES, ...DAILIES];

export const MODES_FOR_SEVERAL: readonly Mode[] = MODES.filter(isForSeveral);

/** With `rules` absent, the latest. Throws a `RangeError` if there is none. */
export function modeNamed(id: string, rules?: number): Mode {
  const latest = findMode(id);
  if (!latest) {
    const known = NAMED_MODES.map(({id}) => id).join(', ');
    throw new RangeError(`Unknown mode ${quote(id)}; the modes are ${known}`);
  }
  const mode = findMode(id, rules);
  if (mode) return mode;
  throw new RangeError(
    `${id} has no rules ${quote(rules)}; its latest are ${latest.rules}`,
  );
}
