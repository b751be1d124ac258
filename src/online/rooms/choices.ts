/** @fileoverview A room's mode and options, and each seat's own handling. */

import type {ControlScheme} from '../../games/core/controls.ts';
import type {Options, OptionSpec} from '../../games/core/options.ts';
import {OPPONENTS, peopleIn} from '../../games/core/seats.ts';
import {type Choice, resolveOptions} from '../../games/core/setup.ts';
import {MODES_FOR_SEVERAL} from '../../games/modes.ts';
import {type NamedChoice, PROTOCOL} from './messages.ts';

/** Two programs can share a room if theirs are the same. */
export const ROOM_VERSION = [
  PROTOCOL,
  ...MODES_FOR_SEVERAL.map(({id, rules}) => `${id}@${rules}`).sort(),
].join(' ');

function pick(
  {mode, options}: Choice,
  isWanted: (spec: OptionSpec) => boolean,
): Options {
  const entries = Object.entries(options).filter(
    ([name]) =>
      Object.hasOwn(mode.options, name) && isWanted(mode.options[name]),
  );
  return Object.fromEntries(entries);
}

/** What a maker decides: neither handling, nor a prepared position. */
export function rulesOf(choice: Choice): Options {
  return pick(choice, ({scope}) => scope === 'rules');
}

export function handlingOf(choice: Choice): Options {
  return pick(choice, spec => spec.scope === 'handling' && !spec.overrides);
}

export function named({mode, options}: Choice): NamedChoice {
  return {mode: mode.id, options};
}

/** Throws a `RangeError` on a mode or an option that cannot be played online. */
export function resolveChoice({mode: id, options}: NamedChoice): Choice {
  const mode = MODES_FOR_SEVERAL.find(mode => mode.id === id);
  if (!mode) throw new RangeError('that mode cannot be played online');
  return {mode, options: resolveOptions(mode, options)};
}

/** A maker's choice, with seats for at least so many people. Throws likewise. */
export function seating(choice: NamedChoice, people: number): Choice {
  const {mode, options} = resolveChoice(choice);
  const seats = [...mode.seats(options)];
  while (seats.length < people) seats.push('human');
  while (peopleIn(seats).length < people) {
    seats[seats.findIndex(seat => seat !== 'human')] = 'human';
  }
  const opponents = OPPONENTS.map((name, i) => [name, seats[i + 1]]);
  const given = {
    ...rulesOf({mode, options}),
    ...Object.fromEntries(opponents),
    players: seats.length,
  };
  return {mode, options: resolveOptions(mode, given)};
}

/** The options of a match, given each seat's handling; the computer has none. */
export function withHandling(
  choice: Choice,
  handlings: ReadonlyArray<Options | undefined>,
): Options {
  const {mode} = choice;
  const own = (seat: number): Options => resolveOptions(mode, handlings[seat]);
  const given = {...rulesOf(choice), ...handlingOf({mode, options: own(0)})};
  for (const [name, {scope, overrides}] of Object.entries(mode.options)) {
    if (
      scope === 'handling' &&
      overrides &&
      overrides.player < handlings.length
    ) {
      given[name] = own(overrides.player)[overrides.of];
    }
  }
  return resolveOptions(mode, given);
}

/** The controls that a seat's player would have alone at a keyboard. */
export function controlsOf({mode, options}: Choice, seat = 0): ControlScheme {
  const given = {...handlingOf({mode, options})};
  for (const [name, {scope, overrides}] of Object.entries(mode.options)) {
    if (scope === 'handling' && overrides?.player === seat) {
      given[overrides.of] = options[name];
    }
  }
  return mode.controls(resolveOptions(mode, {...given, opponent: 'easy'}));
}
