/** @fileoverview The part of `--help` that modes write about themselves. */

import {type Command, Help, type Option} from 'commander';

import {translator} from '../controller/texts/catalogue.ts';
import type {Mode} from '../games/core/mode.ts';
import type {OptionSpec} from '../games/core/options.ts';
import {MODES} from '../games/modes.ts';
import {longFlagOf} from './mode_flags.ts';
import {matchMode} from './names.ts';
import {ARENA} from './python_snake.ts';

/** The flags that are no mode's options, and yet serve the arena alone. */
const ARENA_FLAGS = ['config', 'print-config', 'host', 'port'];

function rangeOf(spec: OptionSpec): string {
  if ('values' in spec && spec.values) return spec.values.join(', ');
  if (spec.kind === 'number') return `${spec.min} to ${spec.max}`;
  return Array.isArray(spec.default) ? 'with commas between' : '';
}

function defaultOf(spec: OptionSpec): string {
  if (spec.kind === 'flag') return `default: ${spec.default ? 'on' : 'off'}`;
  return spec.kind === 'practice' ? '' : `default: ${spec.default}`;
}

/** Modes that share an option's name may differ in its range or default. */
function describeOption(name: string, modes: readonly Mode[]): string {
  const specs = modes.flatMap(({options}) => options[name] ?? []);
  const facts = [rangeOf, defaultOf]
    .map(fact => [...new Set(specs.map(fact))].join(' or '))
    .filter(Boolean)
    .join('; ');
  const help = translator('en')(`option.${name}.help`);
  return facts ? `${help} (${facts})` : help;
}

function describeMode({id, options}: Mode): string {
  const flags = Object.keys(options).map(longFlagOf).join(' ');
  return `${translator('en')(`mode.${id}.summary`)}\n${flags}`;
}

/**
 * `flags` maps each of the modes' flags to its option's name. Their texts are
 * looked up only when help is asked for, which keeps a launch quick. When a
 * mode is named, the help leaves out what is not for that mode.
 */
export function describeModes(
  command: Command,
  flags: ReadonlyMap<Option, string>,
): void {
  const named = (): Mode | undefined =>
    command.args.map(matchMode).find(Boolean);
  const modes = (): readonly Mode[] =>
    MODES.filter(mode => mode === (named() ?? mode));
  const serves = (option: Option, {id, options}: Mode): boolean =>
    flags.has(option)
      ? Object.hasOwn(options, flags.get(option)!)
      : id === ARENA || !ARENA_FLAGS.includes(option.name());
  for (const option of flags.keys()) option.helpGroup('Options of the game:');
  command.configureHelp({
    visibleOptions(this: Help, shown) {
      const all = Help.prototype.visibleOptions.call(this, shown);
      if (shown !== command) return all;
      return all.filter(option => modes().some(mode => serves(option, mode)));
    },
    optionDescription(this: Help, option) {
      const name = flags.get(option);
      if (!name) return Help.prototype.optionDescription.call(this, option);
      return option.negate ? 'Turn that off.' : describeOption(name, modes());
    },
    formatHelp(this: Help, shown, helper) {
      const usual = Help.prototype.formatHelp.call(this, shown, helper);
      if (shown !== command) return usual;
      const width = this.padWidth(shown, helper);
      const items = modes().map(mode =>
        this.formatItem(mode.id, width, describeMode(mode), helper),
      );
      const [usage, about, ...lists] = usual.trimEnd().split('\n\n');
      // A newcomer wants the commands and the modes before the many flags.
      const commands = shown.commands.length > 0 ? lists.splice(-1) : [];
      const modeList = [named() ? 'Mode:' : 'Modes:', ...items].join('\n');
      return `${[usage, about, ...commands, modeList, ...lists].join('\n\n')}\n`;
    },
  });
}
