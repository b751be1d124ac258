import type {Mode} from './mode.ts';
import {
  accepts,
  badValue,
  byName,
  defaultOf,
  expectation,
  quote,
  type OptionValue,
  type Options,
} from './options.ts';

/** A kind of game. */
export interface Choice {
  readonly mode: Mode;
  /** A value for each of the mode's options. */
  readonly options: Options;
}

/** With its inputs, all that decides how a game goes. */
export interface Setup extends Choice {
  readonly seed: number;
}

/** An option for a seat that is not there would do nothing, in silence. */
function checkOverrides(mode: Mode, options: Options): void {
  const {length} = mode.seats(options);
  for (const [name, {overrides}] of Object.entries(mode.options)) {
    if (!overrides || overrides.player < length) continue;
    if (options[name] === options[overrides.of]) continue;
    throw new RangeError(
      `${name} is for player ${overrides.player + 1}, but players is ${length}`,
    );
  }
}

/** Checks a caller's options and fills in the defaults. */
export function resolveOptions(
  mode: Mode,
  given: Readonly<Record<string, unknown>> = {},
): Options {
  for (const name of Object.keys(given)) {
    if (!Object.hasOwn(mode.options, name)) {
      throw new RangeError(`${mode.id} has no option ${quote(name)}`);
    }
  }
  const options: Record<string, OptionValue> = {};
  for (const [name, spec] of Object.entries(mode.options)) {
    const value =
      given[name] === undefined
        ? defaultOf(spec, options)
        : byName(spec, given[name]);
    if (!accepts(spec, value)) throw badValue(name, value, expectation(spec));
    options[name] = typeof value === 'object' ? [...value] : value;
  }
  mode.check?.(options);
  checkOverrides(mode, options);
  return options;
}

/** The day, and the options that differ from their defaults, sorted by name. */
export function changedOptions(mode: Mode, options: Options): Options {
  const changed = Object.keys(mode.options)
    .sort()
    .filter(
      name =>
        mode.options[name].kind === 'day' ||
        `${options[name]}` !== `${defaultOf(mode.options[name], options)}`,
    );
  return Object.fromEntries(changed.map(name => [name, options[name]]));
}
