/** @fileoverview The options of a mode for up to four players. */

import type {
  MenuOption,
  Options,
  OptionsOf,
  OptionSpecs,
  OptionValue,
} from './options.ts';
import {LEVELS, type Seat, STRENGTHS} from './pilot.ts';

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

const RANKED = {
  opponent: {
    ...OPPONENT.opponent,
    values: ['human', ...LEVELS],
    numbered: true,
  },
} as const;

/** `SEATING` for a mode whose computer has all ten levels. */
export const LADDER = {
  ...SEATING,
  ...RANKED,
  ...overridesOf(RANKED, [3, 4]),
} as const;

/** The options that say who takes each seat after the first. */
export const OPPONENTS = ['opponent', 'opponent3', 'opponent4'];

type WithOptions = {readonly options: OptionSpecs};

/** Who may take a seat in a mode for several: a person, then the weakest up. */
export function opponentsIn({options}: WithOptions): readonly string[] {
  return options.opponent?.kind === 'choice' ? options.opponent.values : [];
}

/** A computer's place on the mode's ladder, from 1; 0 for a person, or with no ladder. */
export function levelOf(mode: WithOptions, seat: OptionValue): number {
  const seats = opponentsIn(mode);
  return seats.length > LEVELS.length ? seats.indexOf(`${seat}`) : 0;
}

/** Every computer a level higher, if one person faces them on a ladder. */
export function nextLevel(
  mode: WithOptions,
  options: Options,
): Options | undefined {
  const seats = opponentsIn(mode);
  const ranks = OPPONENTS.map(name => levelOf(mode, options[name]));
  if (ranks.includes(0)) return undefined;
  if (ranks.every(rank => rank === LEVELS.length)) return undefined;
  return Object.fromEntries(
    OPPONENTS.map((name, i) => [name, seats[ranks[i] + 1] ?? options[name]]),
  );
}

/** The same seats in another mode, which may lack a level: then the next below. */
export function seatingIn(mode: WithOptions, options: Options): Options {
  const ladder: readonly OptionValue[] = RANKED.opponent.values;
  const opponents = OPPONENTS.map(name => [
    name,
    opponentsIn(mode).findLast(
      seat => ladder.indexOf(seat) <= ladder.indexOf(options[name]),
    ),
  ]);
  return {players: options.players, ...Object.fromEntries(opponents)};
}

/** Whether a mode has `SEATING`, and so can be played online. */
export function isForSeveral(mode: {readonly options: object}): boolean {
  return Object.hasOwn(mode.options, 'players');
}

export function seatsOf(options: OptionsOf<typeof LADDER>): Seat[] {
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
