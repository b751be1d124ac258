/** @fileoverview What `--bot` takes: `[NAME=]COMMAND`, `tbp:COMMAND` or an address. */

import {basename, dirname, parse, resolve} from 'node:path';

import {cleanText, MAX_NAME_LENGTH} from '../../games/core/clean_text.ts';
import type {Mode} from '../../games/core/mode.ts';
import {quote} from '../../games/core/options.ts';
import {familyOf, isClassic, NAMED_MODES} from '../../games/modes.ts';
import {
  type Command,
  findProgram,
  isFile,
  isScript,
  wordsOf,
} from './command.ts';

export interface ProgramSpec extends Command {
  readonly kind: 'lines' | 'tbp';
  readonly name: string;
}

export interface AddressSpec {
  readonly kind: 'battlesnake';
  readonly name: string;
  readonly url: string;
}

/** Plain data, which can go to another thread or process. */
export type BotSpec = ProgramSpec | AddressSpec;

const NAMED = /^([^=/\\:"]+)=(.*)$/s;
const HOST_AND_PORT = /^[\w.-]+:\d+$/;
/** A file called so is known by its folder. */
const COMMON_NAMES = ['bot', 'main', 'index'];
const SHELL_WORD = /^(&&|\|\|?|[12]?>>?|<|;|&)$/;

const FITS = {
  tbp: {
    what: 'a tbp: bot',
    // The protocol takes hold, a bag and a queue for granted.
    plays: (mode: Mode) => familyOf(mode) === 'tetris' && !isClassic(mode),
  },
  battlesnake: {
    what: 'a Battlesnake',
    plays: (mode: Mode) => familyOf(mode) === 'snake',
  },
};

/** Whether the text before an `=` is a command, as in `java Ada depth=3`. */
function isCommand(text: string, folder: string): boolean {
  const words = text.trim().split(/\s+/);
  if (words.length === 1) return false;
  return (
    words.some(word => word.startsWith('-') || isScript(word)) ||
    findProgram(words[0], folder) !== undefined
  );
}

function nameOfProgram({words, folder}: Command): string {
  const path =
    words.find(isScript) ??
    words.slice(1, 3).find(word => isFile(resolve(folder, word))) ??
    words[0];
  const {name} = parse(path);
  const parent = basename(dirname(path)).replace(/^\.+$/, '');
  return (COMMON_NAMES.includes(name) && parent) || name;
}

function parseAddress(text: string): AddressSpec {
  if (!URL.canParse(text)) {
    throw new RangeError(
      `${quote(text)} is not an address such as http://localhost:8000`,
    );
  }
  const {href, host, pathname} = new URL(text);
  return {kind: 'battlesnake', name: basename(pathname) || host, url: href};
}

function parseProgram(text: string, folder: string): ProgramSpec {
  const line = text.replace(/^tbp:\s*/i, '');
  const command = {words: wordsOf(line, folder), folder};
  if (!command.words[0]) {
    throw new RangeError('a bot needs a command, such as "python3 ada.py"');
  }
  const sign = command.words.find(word => SHELL_WORD.test(word));
  if (sign) {
    throw new RangeError(
      `a bot's command runs without a shell, so it cannot use ${sign}; put the line in a script`,
    );
  }
  const kind = line === text ? 'lines' : 'tbp';
  return {kind, name: nameOfProgram(command), ...command};
}

function parseUnnamed(text: string, folder: string): BotSpec {
  const line = text.replace(HOST_AND_PORT, 'http://$&');
  const spec = /^https?:/i.test(line)
    ? parseAddress(line)
    : parseProgram(line, folder);
  return {...spec, name: cleanText(spec.name, MAX_NAME_LENGTH) || 'bot'};
}

/** `folder` is where it was typed. Throws a `RangeError` if it is no spec. */
export function parseSpec(text: string, folder: string): BotSpec {
  const [, given, rest] = NAMED.exec(text) ?? [];
  if (!given || isFile(resolve(folder, text)) || isCommand(given, folder)) {
    return parseUnnamed(text.trim(), folder);
  }
  const name = cleanText(given, MAX_NAME_LENGTH + 1);
  if (!name || [...name].length > MAX_NAME_LENGTH) {
    throw new RangeError(
      `a bot's name must have 1 to ${MAX_NAME_LENGTH} characters, not ${quote(given)}`,
    );
  }
  return {...parseUnnamed(rest.trim(), folder), name};
}

/** Throws a `RangeError` if a bot of this kind cannot play the mode. */
export function checkFit({kind, name}: BotSpec, mode: Mode): void {
  if (kind === 'lines' || FITS[kind].plays(mode)) return;
  const ids = NAMED_MODES.filter(FITS[kind].plays).map(({id}) => id);
  throw new RangeError(
    `${name} is ${FITS[kind].what}, which cannot play ${mode.id}; it is for ${ids.join(', ')}`,
  );
}

/** Numbers those that share a name: `ada`, `ada 2`. */
export function withDistinctNames(specs: readonly BotSpec[]): BotSpec[] {
  const taken = new Set<string>();
  return specs.map(spec => {
    let {name} = spec;
    for (let count = 2; taken.has(name); count++) {
      const room = MAX_NAME_LENGTH - ` ${count}`.length;
      name = `${cleanText(spec.name, room)} ${count}`;
    }
    taken.add(name);
    return {...spec, name};
  });
}
