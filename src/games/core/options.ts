import {FIRST_DAY, isDay} from './day.ts';

export type OptionValue = number | boolean | string | readonly string[];
export type Options = Readonly<Record<string, OptionValue>>;

/**
 * `rules` options change the difficulty, so each setting keeps its own records.
 * `handling` options are the player's habits, shared by every mode that has an
 * option of that name.
 */
type Scope = 'rules' | 'handling';

interface Common {
  readonly scope: Scope;
  /** It sets the option `of` for one player, and has that one's value unless given. */
  readonly overrides?: {readonly of: string; readonly player: number};
}

export interface NumberOption extends Common {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  readonly default: number;
  /** The only values that it takes, in order, where the range has gaps. */
  readonly values?: readonly number[];
  /** How far one press moves it in a menu; 1 when absent. */
  readonly step?: number;
  /** Menus offer only the values that a game's `sequel` has reached. */
  readonly earned?: boolean;
}

export interface FlagOption extends Omit<Common, 'scope'> {
  readonly kind: 'flag';
  /** A `practice` flag is not the player's to set, and forfeits records. */
  readonly scope: Scope | 'practice';
  readonly default: boolean;
}

export interface ChoiceOption extends Common {
  readonly kind: 'choice';
  readonly values: readonly string[];
  readonly default: string;
  /** Each value but the first may also be given as its index, from 1 up. */
  readonly numbered?: boolean;
}

/** Its default is no more usual than any other day, so variants name it too. */
export interface DayOption extends Common {
  readonly kind: 'day';
  readonly default: string;
}

/** A prepared position. Any value but the empty default forfeits records. */
export interface PracticeOption {
  readonly kind: 'practice';
  readonly scope: 'practice';
  readonly overrides?: never;
  readonly default: string | readonly string[];
  /** Completes the sentence "It must be …". */
  readonly expected: string;
  accepts(value: unknown): boolean;
}

/** An option that a player can step through in a menu. */
export type MenuOption = NumberOption | FlagOption | ChoiceOption;
export type OptionSpec = MenuOption | DayOption | PracticeOption;
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

type ValueOf<Spec extends OptionSpec> = Spec extends NumberOption
  ? number
  : Spec extends FlagOption
    ? boolean
    : Spec extends ChoiceOption
      ? Spec['values'][number]
      : Spec['default'] extends string
        ? string
        : readonly string[];

/** A value for every option in `Specs`. */
export type OptionsOf<Specs extends OptionSpecs> = {
  readonly [Name in keyof Specs]: ValueOf<Specs[Name]>;
};

/** What a caller may give for the options in `Specs`. */
export type GivenOptions<Specs extends OptionSpecs> = {
  readonly [Name in keyof Specs]?:
    | ValueOf<Specs[Name]>
    | (Specs[Name] extends {numbered: true} ? number | `${number}` : never);
};

/** The one name of a value that was given by number, so that it has one record. */
export function byName(spec: OptionSpec, value: unknown): unknown {
  if (spec.kind !== 'choice' || !spec.numbered) return value;
  const isMeant = (_: string, index: number): boolean =>
    index > 0 && (value === index || value === `${index}`);
  return spec.values.find(isMeant) ?? value;
}

/** A choice's values in words, such as "human, easy, 1 to 3". */
export function listed({values, numbered}: ChoiceOption): string {
  if (!numbered) return values.join(', ');
  const names = values.filter((value, index) => value !== `${index}`);
  return [...names, `1 to ${values.length - 1}`].join(', ');
}

/** What an option is when it is not given, beside these others. */
export function defaultOf(spec: OptionSpec, options: Options): OptionValue {
  return spec.overrides ? options[spec.overrides.of] : spec.default;
}

export function isWhole(
  value: unknown,
  min: number,
  max: number,
): value is number {
  return (
    typeof value === 'number' &&
    Number.isInteger(value) &&
    value >= min &&
    value <= max
  );
}

export function accepts(
  spec: OptionSpec,
  value: unknown,
): value is OptionValue {
  switch (spec.kind) {
    case 'number':
      return (
        isWhole(value, spec.min, spec.max) &&
        (spec.values?.includes(value) ?? true)
      );
    case 'flag':
      return typeof value === 'boolean';
    case 'choice':
      return spec.values.some(allowed => allowed === value);
    case 'day':
      return isDay(value);
    case 'practice':
      return spec.accepts(value);
  }
}

/** The values that an option takes, to complete "It must be …". */
export function expectation(spec: OptionSpec): string {
  switch (spec.kind) {
    case 'number':
      if (spec.values) return `one of ${spec.values.join(', ')}`;
      return `a whole number from ${spec.min} to ${spec.max}`;
    case 'flag':
      return 'true or false';
    case 'choice':
      return `one of ${listed(spec)}`;
    case 'day':
      return `a real date as YYYY-MM-DD, from ${FIRST_DAY} on`;
    case 'practice':
      return spec.expected;
  }
}

/** A caller's value on one short line, for an error message. */
export function quote(value: unknown): string {
  const text =
    typeof value === 'string' || Array.isArray(value)
      ? JSON.stringify(value)
      : String(value);
  const short = text.length > 40 ? `${text.slice(0, 39)}…` : text;
  // JSON lets through controls that a terminal would obey.
  return short.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?');
}

export function badValue(
  name: string,
  value: unknown,
  expected: string,
): RangeError {
  return new RangeError(`${name} must be ${expected}, not ${quote(value)}`);
}
