/** @fileoverview The part of `--help` that modes write about themselves. */

import {type Command, Help, type Option} from 'commander';

import {modeSummary} from '../controller/texts/phrases.ts';
import type {Mode} from '../games/core/mode.ts';
import {listed, type OptionSpec} from '../games/core/options.ts';
import {isDaily} from '../games/core/record.ts';
import {resolveOptions} from '../games/core/setup.ts';
import {NAMED_MODES} from '../games/modes.ts';
import {english} from './english.ts';
import {hasFlag, longFlagOf, ModeFlag} from './mode_flags.ts';
import {matchMode} from './names.ts';
import {ARENA} from './python_snake.ts';

/** The flags that are no mode's options, and yet serve the arena alone. */
const ARENA_FLAGS = ['config', 'print-config', 'host', 'port'];
const MORE =
  'For what the flags of a mode mean, and their ranges: brickgame help MODE';

export function serves(flag: Option, mode: Mode): boolean {
  if (flag.name() === 'seed') return !isDaily(mode);
  return flag instanceof ModeFlag
    ? Object.hasOwn(mode.options, flag.key)
    : mode.id === ARENA || !ARENA_FLAGS.includes(flag.name());
}

export function summaryOf(mode: Mode): string {
  return modeSummary(english(), {mode, options: resolveOptions(mode)});
}

export function purposeOf(name: string): string {
  return english()(`option.${name}.help`);
}

/** A mode's options, but for those that set another for one player. */
export function mainOptions({options}: Mode): string[] {
  return Object.keys(options).filter(
    name => hasFlag(options[name]) && !options[name].overrides,
  );
}

function rangeOf(spec: OptionSpec): string {
  if (spec.kind === 'choice') return listed(spec);
  if (spec.kind === 'day') return 'YYYY-MM-DD';
  if ('values' in spec && spec.values) return spec.values.join(', ');
  if (spec.kind === 'number') return `${spec.min} to ${spec.max}`;
  return Array.isArray(spec.default) ? 'with commas between' : '';
}

function defaultOf(spec: OptionSpec): string {
  if (spec.kind === 'flag') return `default: ${spec.default ? 'on' : 'off'}`;
  if (spec.kind === 'day') return 'default: today';
  return spec.kind === 'practice' ? '' : `default: ${spec.default}`;
}

/** It also names the flags that turn the option off or set it for one player. */
export function describeOption({options}: Mode, name: string): string {
  const spec = options[name];
  const facts = [rangeOf(spec), defaultOf(spec)].filter(Boolean).join('; ');
  const seats = Object.keys(options)
    .filter(other => options[other].overrides?.of === name)
    .map(longFlagOf);
  return [
    purposeOf(name),
    facts && `(${facts})`,
    spec.kind === 'flag' && `Off with ${longFlagOf(`no-${name}`)}.`,
    seats.length > 0 && `For one player: ${seats.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * Help for no mode lists them all with their flags' names, and help for one
 * explains its flags. Texts are looked up only then, which keeps a launch quick.
 */
export function describeModes(command: Command): void {
  const named = (): Mode | undefined =>
    command.args.map(matchMode).find(Boolean);
  const isShown = (flag: Option, mode = named()): boolean => {
    if (!(flag instanceof ModeFlag)) return !mode || serves(flag, mode);
    // The arena's short flags work with no mode named.
    if (!mode) return flag.short !== undefined;
    return !flag.negate && mainOptions(mode).includes(flag.key);
  };
  const describeMode = (mode: Mode): string =>
    named()
      ? summaryOf(mode)
      : `${summaryOf(mode)}\n${mainOptions(mode).map(longFlagOf).join(' ')}`;
  command.configureHelp({
    visibleOptions(this: Help, shown) {
      const all = Help.prototype.visibleOptions.call(this, shown);
      return shown === command ? all.filter(flag => isShown(flag)) : all;
    },
    optionDescription(this: Help, flag) {
      return flag instanceof ModeFlag
        ? describeOption(named() ?? matchMode(ARENA)!, flag.key)
        : Help.prototype.optionDescription.call(this, flag);
    },
    formatHelp(this: Help, shown, helper) {
      if (shown !== command) {
        return Help.prototype.formatHelp.call(this, shown, helper);
      }
      const mode = named();
      for (const flag of command.options) {
        if (!(flag instanceof ModeFlag)) continue;
        flag.helpGroup(`Options of ${mode?.id ?? ARENA}:`);
      }
      const usual = Help.prototype.formatHelp.call(this, shown, helper);
      const width = this.padWidth(shown, helper);
      const items = (mode ? [mode] : NAMED_MODES).map(each =>
        this.formatItem(each.id, width, describeMode(each), helper),
      );
      const [usage, about, ...lists] = usual.trimEnd().split('\n\n');
      // A newcomer wants the commands and the modes before the flags.
      const commands = shown.commands.length > 0 ? lists.splice(-1) : [];
      const parts = mode
        ? [['Mode:', ...items].join('\n'), ...lists]
        : [...commands, ['Modes:', ...items].join('\n'), ...lists, MORE];
      return `${[usage, about, ...parts].join('\n\n')}\n`;
    },
  });
}
