/** @fileoverview Names of modes and commands, as people mistype them. */

import type {Command} from 'commander';
import {closest, distance} from 'fastest-levenshtein';

import type {Mode} from '../games/core/mode.ts';
import {quote} from '../games/core/options.ts';
import {findMode, NAMED_MODES} from '../games/modes.ts';
import {UsageError} from './errors.ts';

/** The known name that holds the typed one, or else one a few slips away. */
function nearest(typed: string, names: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  const best = closest(word, names);
  const near = distance(word, best) <= Math.ceil(word.length / 3);
  return near ? best : names.find(name => word && name.includes(word));
}

export function unknownCommand(typed: string, parent: Command): UsageError {
  const names = parent.commands.map(command => command.name());
  const guess = nearest(typed, names);
  const mend = guess
    ? `did you mean ${guess}?`
    : `the commands are ${names.join(', ')}`;
  return new UsageError(`unknown command ${quote(typed)}; ${mend}`);
}

/** A mode goes by its id, or by the id's last word if no other has that. */
export function matchMode(typed: string): Mode | undefined {
  const word = typed.toLowerCase();
  const endings = NAMED_MODES.filter(({id}) => id.endsWith(`-${word}`));
  return findMode(word) ?? (endings.length === 1 ? endings[0] : undefined);
}

/** `commands` are the other words that could have stood in its place. */
export function readMode(
  typed: string,
  commands: readonly string[] = [],
): Mode {
  const mode = matchMode(typed);
  if (mode) return mode;
  const ids = NAMED_MODES.map(({id}) => id);
  const guess = nearest(typed, [...ids, ...commands]);
  const [what, others] =
    commands.length > 0
      ? ['mode or command', `the commands are ${commands.join(', ')}, and `]
      : ['mode', ''];
  const mend = guess
    ? `did you mean ${guess}?`
    : `${others}the modes are ${ids.join(', ')}`;
  throw new UsageError(`unknown ${what} ${quote(typed)}; ${mend}`);
}

/**
 * Refuses a mistyped command. Commander would blame the words after it, which
 * are right for the command that was meant.
 */
export function checkCommand(parent: Command, words: readonly string[]): void {
  const [word, ...rest] = words;
  const names = parent.commands.map(command => command.name());
  if (word === undefined || word.startsWith('-') || names.length === 0) return;
  const command = parent.commands[names.indexOf(word)];
  if (command) return checkCommand(command, rest);
  if (parent.parent) throw unknownCommand(word, parent);
  readMode(word, names);
}
