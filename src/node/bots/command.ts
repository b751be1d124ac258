/** @fileoverview Finds what a bot's command runs. No shell reads it. */

import {existsSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {delimiter, extname, join, resolve} from 'node:path';

const IS_WINDOWS = process.platform === 'win32';

/** On Windows, `python3` is often a stub that only offers the Store. */
const PYTHONS = IS_WINDOWS ? ['py', 'python'] : ['python3', 'python'];

/** The programs that can run each kind of script, the likeliest first. */
const INTERPRETERS: Readonly<Record<string, readonly string[]>> = {
  '.py': PYTHONS,
  '.js': ['node'],
  '.mjs': ['node'],
  '.cjs': ['node'],
};

/** A folder stands for the first of these that it holds. */
export const MAIN_FILES = ['bot.py', 'bot.js'];

/** Python then prints at once, in UTF-8, and orders its sets alike in every run. */
const PYTHON_SETTINGS = {
  PYTHONUNBUFFERED: '1',
  PYTHONUTF8: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONHASHSEED: '0',
};

/** A quote counts only at a word's start, so that `o'neil.py` is a word. */
const WORD = /"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$)|((?:[^\s"]|"[^"]*"|")+)/g;

export interface Command {
  readonly words: readonly string[];
  /** Where it was typed, and so where it runs. */
  readonly folder: string;
}

export interface Launch {
  readonly file: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function isScript(word: string): boolean {
  return Object.hasOwn(INTERPRETERS, extname(word).toLowerCase());
}

export function findProgram(name: string, folder: string): string | undefined {
  const onPath = /[\\/]/.test(name) ? [] : process.env.PATH?.split(delimiter);
  const endings = IS_WINDOWS ? ['.exe', ''] : [''];
  return [...(onPath ?? []), '.']
    .flatMap(place => endings.map(end => resolve(folder, place, name + end)))
    .find(isFile);
}

function withHome(word: string): string {
  return word.startsWith('~/') ? join(homedir(), word.slice(1)) : word;
}

/** Parts it at spaces, but not those in quotes, or in a last word that is a file. */
export function wordsOf(text: string, folder: string): string[] {
  const words: string[] = [];
  for (const {1: double, 2: single, 3: bare, index} of text.matchAll(WORD)) {
    const rest = withHome(text.slice(index));
    const inside = index === 0 ? MAIN_FILES.map(name => join(rest, name)) : [];
    const file = [rest, ...inside].find(path => isFile(resolve(folder, path)));
    if (file) return [...words, file];
    words.push(withHome(double ?? single ?? bare.replace(/"([^"]*)"/g, '$1')));
  }
  return words;
}

/** What to start, or else why nothing can be. */
export function launchOf({words, folder}: Command): Launch | string {
  const env: NodeJS.ProcessEnv = {...process.env, ...PYTHON_SETTINGS};
  delete env.ELECTRON_RUN_AS_NODE;
  const script = words.slice(0, 2).find(isScript);
  if (script !== undefined && !isFile(resolve(folder, script))) {
    return `there is no file ${resolve(folder, script)}; check its name, and the folder that you are in`;
  }
  const [first, ...args] = words;
  if (first !== script) {
    const file = findProgram(first, folder);
    if (file) return {file, args, env};
    const mend = script
      ? `install it, or name only ${script}`
      : 'check its name, or install it';
    return `there is no program ${first} here or on the PATH; ${mend}`;
  }
  const names = INTERPRETERS[extname(script).toLowerCase()];
  const file = names.map(name => findProgram(name, folder)).find(Boolean);
  if (file) return {file, args: words, env};
  if (names === PYTHONS) {
    return `Python is not installed, or ${names[0]} is not on the PATH; get it from python.org`;
  }
  env.ELECTRON_RUN_AS_NODE = '1';
  return {file: process.execPath, args: words, env};
}
