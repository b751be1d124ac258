/** @fileoverview What may come next on a command line, read from the parser. */

import {type Command, Help, type Option} from 'commander';

import type {Mode} from '../../games/core/mode.ts';
import {NAMED_MODES} from '../../games/modes.ts';
import {longFlagOf, ModeFlag} from '../mode_flags.ts';
import {purposeOf, serves, summaryOf} from '../mode_help.ts';
import {matchMode} from '../names.ts';
import {ARENA} from '../python_snake.ts';
import type {Parser} from '../values.ts';
import {FILES} from './scripts.ts';

/** A word, and what it means. */
type Candidate = readonly [string, string?];
type Candidates = Candidate[] | typeof FILES;

/** Where the words before the cursor have led. */
interface Place {
  command: Command;
  operands: string[];
  /** The flag whose value comes next. */
  flag?: Option;
}

function flagNamed({options}: Command, word: string): Option | undefined {
  return options.find(({short, long}) => word === short || word === long);
}

function follow(program: Command, words: readonly string[]): Place {
  const place: Place = {command: program, operands: []};
  for (const word of words) {
    const {command, operands} = place;
    const next = command.commands.find(each => each.name() === word);
    const flag = flagNamed(command, word);
    if (place.flag) place.flag = undefined;
    else if (flag?.required) place.flag = flag;
    else if (next && operands.length === 0) place.command = next;
    else if (!word.startsWith('-')) operands.push(word);
  }
  return place;
}

function valuesFor(parser?: object): Candidate[] {
  const values = (parser as Parser<unknown> | undefined)?.values ?? [];
  return values.map(value => [value]);
}

function valuesOf(flag: Option, mode?: Mode): Candidates {
  if (flag.flags.endsWith('<FILE>')) return FILES;
  if (!(flag instanceof ModeFlag)) return valuesFor(flag.parseArg);
  const values = (mode ? [mode] : NAMED_MODES).flatMap(({options}) => {
    const spec = options[flag.key] ?? {};
    return 'values' in spec ? (spec.values ?? []).map(String) : [];
  });
  return [...new Set(values)].map(value => [value]);
}

function flagsOf(command: Command, mode?: Mode): Candidate[] {
  const all = new Help().visibleOptions(command);
  // With no mode named, only the arena's settings can choose one.
  const fits = (flag: Option): boolean =>
    !command.options.some(each => each instanceof ModeFlag) ||
    serves(flag, mode ?? matchMode(ARENA)!);
  return all.filter(fits).map(flag => {
    if (!(flag instanceof ModeFlag)) return [flag.long!, flag.description];
    const over = mode?.options[flag.key].overrides;
    if (over)
      return [flag.long!, `${longFlagOf(over.of)}, for player ${over.player}`];
    return [flag.long!, flag.negate ? undefined : purposeOf(flag.key)];
  });
}

function operandsOf({command, operands}: Place): Candidates {
  if (command.name() === 'help') {
    return operandsOf(follow(command.parent!, operands));
  }
  const argument = command.registeredArguments[operands.length];
  if (argument?.name() === 'file') return FILES;
  const commands = operands.length === 0 ? command.commands : [];
  const modes = argument?.name() === 'mode' ? NAMED_MODES : [];
  return [
    ...commands.map((each): Candidate => [
      each.name(),
      each.summary() || each.description(),
    ]),
    ...modes.map((mode): Candidate => [mode.id, summaryOf(mode)]),
    ...valuesFor(argument?.parseArg),
  ];
}

function candidatesAt(place: Place, typed: string): Candidates {
  const mode = place.operands.map(matchMode).find(Boolean);
  if (place.flag) return valuesOf(place.flag, mode);
  if (!typed.startsWith('-')) return operandsOf(place);
  if (!typed.includes('=')) return flagsOf(place.command, mode);
  const [name] = typed.split('=');
  const flag = flagNamed(place.command, name);
  const values = flag ? valuesOf(flag, mode) : [];
  return values === FILES ? FILES : values.map(([word]) => [`${name}=${word}`]);
}

/** The lines that answer a shell. The last of `words` is the one being typed. */
export function complete(program: Command, words: readonly string[]): string[] {
  const typed = words.at(-1) ?? '';
  const found = candidatesAt(follow(program, words.slice(0, -1)), typed);
  if (found === FILES) return [FILES];
  return found
    .filter(([word]) => word.startsWith(typed))
    .map(([word, meaning = '']) => `${word}\t${meaning}`);
}
