/** @fileoverview From the command line's specs and folders to a list of bots. */

import {createHash} from 'node:crypto';
import {existsSync, readdirSync, readFileSync, statSync} from 'node:fs';
import {basename, dirname, join, parse, resolve} from 'node:path';

import {cleanText, MAX_NAME_LENGTH} from '../../games/core/clean_text.ts';
import {isFile, isScript, MAIN_FILES} from '../../node/bots/command.ts';
import type {BotSpec} from '../../node/bots/spec.ts';
import {fileError} from '../../node/files.ts';
import {readSpec} from '../bot_flags.ts';
import {UsageError} from '../errors.ts';

const SCRIPT = /\.(py|js)$/i;
/** Hidden files, `__pycache__`, `__MACOSX`, editors' copies and packages. */
const NOT_A_BOT = /^(\.|__|~|#|node_modules$)/;

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** In an order that is the same on every system. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter(name => !NOT_A_BOT.test(name))
      .sort();
  } catch (cause) {
    throw fileError('read', folder, cause);
  }
}

/** It runs in its own folder, where it finds the files that it came with. */
function scriptBot(name: string, file: string): BotSpec {
  return {
    kind: 'lines',
    name: cleanText(name, MAX_NAME_LENGTH) || 'bot',
    words: [`./${basename(file)}`],
    folder: resolve(dirname(file)),
  };
}

function botOfFolder(folder: string): BotSpec | undefined {
  const file = MAIN_FILES.map(name => join(folder, name)).find(isFile);
  return file ? scriptBot(basename(resolve(folder)), file) : undefined;
}

function botsIn(folder: string): BotSpec[] {
  return namesIn(folder).flatMap(name => {
    const path = join(folder, name);
    if (SCRIPT.test(name) && isFile(path)) {
      return scriptBot(parse(name).name, path);
    }
    return botOfFolder(path) ?? [];
  });
}

/** A folder with a bot.py is one pupil's, unless it is named alone and has more. */
export function readEntrants(texts: readonly string[]): BotSpec[] {
  return texts.flatMap(text => {
    if (!isFolder(text)) return readSpec(text);
    const [own, all] = [botOfFolder(text), botsIn(text)];
    if (own && (texts.length > 1 || all.length === 1)) return own;
    if (all.length > 0) return all;
    throw new UsageError(
      `${text} holds no bots; put .py or .js files there, or folders that each hold a bot.py or a bot.js`,
    );
  });
}

/**
 * A command's script or else its program, and the scripts beside a bot.py. Its
 * other words may name files that it writes.
 */
function filesOf(spec: BotSpec): string[] {
  if (spec.kind === 'battlesnake') return [];
  const files = spec.words
    .filter(word => !word.startsWith('-'))
    .slice(0, 2)
    .map(word => resolve(spec.folder, word))
    .filter(isFile);
  const file = files.find(isScript) ?? files.at(0);
  if (file === undefined) return [];
  if (!MAIN_FILES.includes(basename(file))) return [file];
  return namesIn(dirname(file))
    .filter(name => SCRIPT.test(name))
    .map(name => join(dirname(file), name));
}

/** It changes with the bot, but not if the class's folder is moved. */
export function fingerprintOf(spec: BotSpec): string {
  const hash = createHash('sha256');
  hash.update(JSON.stringify({...spec, folder: undefined}));
  for (const file of filesOf(spec)) {
    try {
      hash.update(readFileSync(file));
    } catch {
      // Its games will say that it cannot be run.
    }
  }
  return hash.digest('hex');
}
