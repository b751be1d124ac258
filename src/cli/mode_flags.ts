/** @fileoverview Flags derived from the options that modes declare. */

import {type Command, Option} from 'commander';

import type {Mode} from '../games/core/mode.ts';
import {
  accepts,
  byName,
  expectation,
  type OptionSpec,
  type OptionValue,
} from '../games/core/options.ts';
import {NAMED_MODES} from '../games/modes.ts';
import {UsageError} from './errors.ts';
import {addMentionedFlag, type Mention} from './mentions.ts';
import {SHORT_FLAGS} from './python_snake.ts';
import {oneOf, readSwitch, invalidValue, wholeNumber} from './values.ts';

export class ModeFlag extends Option {
  constructor(
    flags: string,
    /** Its option's name in `Mode.options`. */
    readonly key: string,
  ) {
    super(flags);
  }
}

export function longFlagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, capital => `-${capital.toLowerCase()}`)}`;
}

/** Whether an attempt is practice is for the game to say. */
export function hasFlag({kind, scope}: OptionSpec): boolean {
  return kind !== 'flag' || scope !== 'practice';
}

/** An option's flags, as commander spells them. */
function flagsOf(name: string, spec: OptionSpec): string[] {
  if (!hasFlag(spec)) return [];
  const long = longFlagOf(name);
  if (spec.kind === 'flag') return [long, long.replace('--', '--no-')];
  const short = SHORT_FLAGS[name];
  const value = spec.kind === 'number' ? '<N>' : `<${name.toUpperCase()}>`;
  return [`${short ? `${short}, ` : ''}${long} ${value}`];
}

/** Adds every mode's flags. Their values are read once the mode is known. */
export function addModeFlags(command: Command, mentions: Mention[]): void {
  const specs = new Map(
    NAMED_MODES.flatMap(mode => Object.entries(mode.options)),
  );
  for (const [name, spec] of specs) {
    for (const flags of flagsOf(name, spec)) {
      addMentionedFlag(command, new ModeFlag(flags, name), name, mentions);
    }
  }
}

export function readOption(mode: Mode, mention: Mention): OptionValue {
  const {name, text, source} = mention;
  if (!Object.hasOwn(mode.options, name)) {
    const others = NAMED_MODES.filter(({options}) =>
      Object.hasOwn(options, name),
    );
    const ids = others.map(({id}) => id).join(', ');
    throw new UsageError(
      `${mode.id} does not take ${source}; it is for ${ids}`,
    );
  }
  const spec = mode.options[name];
  switch (spec.kind) {
    case 'number':
      if (spec.values)
        return Number(oneOf(spec.values.map(String))(text, source));
      return wholeNumber(spec.min, spec.max)(text, source);
    case 'flag':
      return readSwitch(text, source);
    case 'day':
    case 'choice': {
      const value = byName(spec, text.toLowerCase());
      if (accepts(spec, value)) return value;
      throw invalidValue(source, text, expectation(spec));
    }
    case 'practice': {
      const value = typeof spec.default === 'string' ? text : text.split(',');
      if (accepts(spec, value)) return value;
      throw invalidValue(source, text, expectation(spec));
    }
  }
}
