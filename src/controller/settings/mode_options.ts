/** @fileoverview The options that the player has chosen for each mode. */

import {dayAt} from '../../games/core/day.ts';
import type {Mode} from '../../games/core/mode.ts';
import {
  accepts,
  defaultOf,
  type MenuOption,
  type Options,
  type OptionSpec,
  type OptionValue,
} from '../../games/core/options.ts';
import type {Seat} from '../../games/core/pilot.ts';
import {isDaily} from '../../games/core/record.ts';
import {
  changedOptions,
  type Choice,
  resolveOptions,
} from '../../games/core/setup.ts';
import {DAILIES} from '../../games/daily/modes.ts';
import {isClassic, modeNamed, MODES} from '../../games/modes.ts';
import type {Clock} from '../../online/clock.ts';
import {LAST_MODE} from './profile.ts';
import type {Setting, Settings} from './settings.ts';

/** Starts the names of settings that are progress, which a reset keeps. */
export const EARNED = 'earned.';

function optionSetting(mode: Mode, option: string): Setting<OptionValue> {
  const spec = mode.options[option];
  const prefix = spec.scope === 'handling' ? 'handling' : `option.${mode.id}`;
  return {
    name: `${prefix}.${option}`,
    fallback: spec.default,
    accepts: value => accepts(spec, value),
  };
}

/** Each value has its own, so that no program can undo another's progress. */
function earnedSetting(
  mode: Mode,
  option: string,
  value: OptionValue,
): Setting<boolean> {
  return {
    name: `${EARNED}${mode.id}.${option}.${value}`,
    fallback: false,
    accepts: stored => stored === true,
  };
}

function agree(mode: Mode, options: Options): boolean {
  try {
    resolveOptions(mode, options);
    return true;
  } catch {
    return false;
  }
}

/** Whether an option has anyone to apply to. */
function applies(
  {overrides, scope}: OptionSpec,
  seats: readonly Seat[],
): boolean {
  if (!overrides) return true;
  const seat = seats.at(overrides.player);
  return scope === 'handling' ? seat === 'human' : seat !== undefined;
}

/** The stored options with some changed, as yet unchecked against each other. */
function chosen(
  settings: Settings,
  mode: Mode,
  changes: Options = {},
): Options {
  const options: Record<string, OptionValue> = {};
  const specs = Object.entries(mode.options);
  for (const [name, spec] of specs) {
    const setting = {
      ...optionSetting(mode, name),
      fallback: defaultOf(spec, options),
    };
    options[name] = changes[name] ?? settings.get(setting);
  }
  const seats = mode.seats(options);
  for (const [name, spec] of specs) {
    if (!applies(spec, seats)) options[name] = defaultOf(spec, options);
  }
  return options;
}

/** Values stored by different runs can clash. Later ones depend on earlier. */
function culpritIn(mode: Mode, options: Options): string | undefined {
  if (agree(mode, options)) return undefined;
  const changed = Object.keys(changedOptions(mode, options));
  const names = Object.keys(options).filter(name => changed.includes(name));
  const mends = (name: string): boolean =>
    agree(mode, {...options, [name]: mode.options[name].default});
  return names.findLast(mends) ?? names.at(-1);
}

/** Of options that clash, as few as will do are at their defaults. */
export function optionsOf(
  settings: Settings,
  mode: Mode,
  defaults: Options = {},
): Options {
  const options = chosen(settings, mode, defaults);
  const name = culpritIn(mode, options);
  if (name === undefined) return options;
  const value = defaultOf(mode.options[name], options);
  return optionsOf(settings, mode, {...defaults, [name]: value});
}

/** The settings of the options whose stored values cannot be used. */
export function unusableOptions(
  settings: Settings,
  mode: Mode,
): Array<Setting<OptionValue>> {
  const all = Object.keys(mode.options).map(name => optionSetting(mode, name));
  if (!all.some(setting => settings.has(setting))) return [];
  const clash = culpritIn(mode, chosen(settings, mode));
  const damaged = all.filter(setting => settings.isDamaged(setting));
  return clash === undefined
    ? damaged
    : [...damaged, optionSetting(mode, clash)];
}

/** Whether the player has ever chosen a value for the option. */
export function isChosen(
  settings: Settings,
  mode: Mode,
  name: string,
): boolean {
  return settings.has(optionSetting(mode, name));
}

/** The same kind of game, on the latest rules and with today's handling. */
export function sameChoiceAgain(
  settings: Settings,
  id: string,
  options: Options,
): Choice {
  const mode = modeNamed(id);
  const rules = Object.entries(resolveOptions(mode, options)).filter(
    ([name]) => mode.options[name].scope !== 'handling',
  );
  return {mode, options: chosen(settings, mode, Object.fromEntries(rules))};
}

/** Returns false, changing nothing, if the mode's other options forbid it. */
export function setOption(
  settings: Settings,
  mode: Mode,
  name: string,
  value: OptionValue,
): boolean {
  const options = chosen(settings, mode, {[name]: value});
  if (!agree(mode, options)) return false;
  const spec = mode.options[name];
  const setting = optionSetting(mode, name);
  // One that is stepped back to the value for all follows that again.
  const follows = spec.overrides && value === defaultOf(spec, options);
  if (follows) settings.clear(setting);
  else settings.set(setting, value);
  return true;
}

/**
 * Applies the command line's options for this run. Naming any rule describes
 * the whole game, so the other rules then take their defaults.
 */
export function overrideOptions(
  settings: Settings,
  mode: Mode,
  given: Options,
): void {
  const isRule = (name: string): boolean =>
    mode.options[name].scope === 'rules';
  const namesRules = Object.keys(given).some(isRule);
  const whole = resolveOptions(mode, given);
  for (const name of Object.keys(mode.options)) {
    const rest = namesRules && isRule(name) ? whole[name] : undefined;
    settings.override(optionSetting(mode, name), given[name] ?? rest);
  }
}

/** Returns the mode's rules to their defaults. */
export function resetOptions(settings: Settings, mode: Mode): void {
  settings.reset(name => name.startsWith(`option.${mode.id}.`));
}

/** The option of a mode whose values are earned, if it has one. */
export function stagesOf(
  settings: Settings,
  mode: Mode,
): {name: string; all: number[]; reached: number} | undefined {
  for (const [name, spec] of Object.entries(mode.options)) {
    if (spec.kind !== 'number' || !spec.earned) continue;
    const all = Array.from(
      {length: spec.max - spec.min + 1},
      (_, index) => spec.min + index,
    );
    const reached = all.findLast(value =>
      settings.get(earnedSetting(mode, name, value)),
    );
    return {name, all, reached: reached ?? spec.min};
  }
  return undefined;
}

/** The options that a menu offers, with ranges cut to what is earned. */
export function menuOptions(
  settings: Settings,
  mode: Mode,
): Array<[string, MenuOption]> {
  const seats = mode.seats(optionsOf(settings, mode));
  const stages = stagesOf(settings, mode);
  return Object.entries(mode.options).flatMap(
    ([name, spec]): Array<[string, MenuOption]> => {
      if (spec.kind === 'day' || spec.scope === 'practice') return [];
      if (!applies(spec, seats)) return [];
      const isStage = spec.kind === 'number' && name === stages?.name;
      return [[name, isStage ? {...spec, max: stages.reached} : spec]];
    },
  );
}

/** Makes a finished game's sequel the next to be played, and unlocks it. */
export function advanceTo(
  settings: Settings,
  mode: Mode,
  sequel: Options,
): void {
  for (const [name, value] of Object.entries(sequel)) {
    setOption(settings, mode, name, value);
    settings.set(earnedSetting(mode, name, value), true);
  }
}

/** The mode that the menu shows. Another program's choice does not move it. */
export class Selection {
  mode: Mode;
  /** The latest mode that is neither a classic nor a daily. */
  private other?: Mode;

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    this.mode = modeNamed(settings.get(LAST_MODE));
    this.select(this.mode);
  }

  /** The modes that the menu names: the classics, one other, and a daily. */
  get atHand(): Mode[] {
    return [
      ...MODES.filter(mode => isClassic(mode) || mode === this.other),
      isDaily(this.mode) ? this.mode : DAILIES[0],
    ];
  }

  get choice(): Choice {
    return this.choiceFor(this.mode);
  }

  /** A mode with the options that the player has chosen for it; a daily is today's. */
  choiceFor(mode: Mode): Choice {
    const options = this.settings.cached(optionsOf, mode);
    if (!isDaily(mode)) return {mode, options};
    return {mode, options: {...options, day: dayAt(this.clock.date())}};
  }

  select(mode: Mode): void {
    const isNew = mode !== this.mode;
    this.mode = mode;
    // A daily is played once, so the next launch opens on the usual game.
    if (isDaily(mode)) return;
    if (isNew) this.settings.set(LAST_MODE, mode.id);
    if (!isClassic(mode)) this.other = mode;
  }
}
