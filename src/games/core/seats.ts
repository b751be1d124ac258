/** @fileoverview The options of a mode for up to four players. */

import type {MenuOption, Options, OptionsOf} from './options.ts';
import {type Seat, STRENGTHS} from './pilot.ts';

export const MAX_SEATS = 4;

type Specs = Readonly<Record<string, MenuOption>>;
type Overrides<Of extends Specs, Numeral extends number> = {
  readonly [Name in keyof Of & string as `${Name}${Numeral}`]: Of[Name];
};

/** For each option, one that overrides it in each seat numbered, as in `das2`. */
function overridesOf<Of extends Specs, const Numeral extends number>(
  specs: Of,
  numerals: readonly Numeral[],
): Overrides<Of, Numeral> {
  const entries = numerals.flatMap(numeral =>
    Object.entries(specs).map(([of, spec]) => [
      `${of}${numeral}`,
      {...spec, overrides: {of, player: numeral - 1}},
    ]),
  );
  return Object.fromEntries(entries);
}

/** Who fills every seat but the first. */
export const OPPONENT = {
  opponent: {
    kind: 'choice',
    scope: 'rules',
    values: ['human', ...STRENGTHS],
    default: 'human',
  },
} as const;

/** How many play, and who they are. */
export const SEATING = {
  players: {kind: 'number', scope: 'rules', min: 2, max: MAX_SEATS, default: 2},
  ...OPPONENT,
  ...overridesOf(OPPONENT, [3, 4]),
} as const;

/** Whether a mode has `SEATING`, and so can be played online. */
export function isForSeveral(mode: {readonly options: object}): boolean {
  return Object.hasOwn(mode.options, 'players');
}

export function seatsOf(options: OptionsOf<typeof SEATING>): Seat[] {
  const {players, opponent, opponent3, opponent4} = options;
  const seats: Seat[] = ['human', opponent, opponent3, opponent4];
  return seats.slice(0, players);
}

/** Options that hold for every seat, and those that override them in one. */
export function perSeat<Of extends Specs>(
  specs: Of,
): Of & Overrides<Of, 2 | 3 | 4> {
  return {...specs, ...overridesOf(specs, [2, 3, 4])};
}

/** The values that the options `specs` have in one player's seat. */
export function inSeat<Of extends Specs>(
  specs: Of,
  options: Options,
  player: number,
): OptionsOf<Of> {
  const entries = Object.keys(specs).map(name => [
    name,
    options[`${name}${player + 1}`] ?? options[name],
  ]);
  return Object.fromEntries(entries);
}

/** The seats that people take, in the order of a control scheme's players. */
export function peopleIn(seats: readonly Seat[]): number[] {
  return seats.flatMap((seat, player) => (seat === 'human' ? [player] : []));
}
