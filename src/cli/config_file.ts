/** @fileoverview The Python Snake's configuration file, and its JSON twin. */

import {readStart} from '../system/read_start.ts';
import {decodeText, UNDECODABLE} from './decode_text.ts';
import {UsageError} from './errors.ts';
import type {Mention} from './mentions.ts';
import {FILE_KEYS, type FileKey} from './python_snake.ts';

const MAX_CONFIG_BYTES = 1024 * 1024;
const LINE_BREAK = /\r\n|[\r\n]/;
/** A Chinese keyboard types the colon in full width. */
const SETTING = /^["']?(?<name>\w+)["']?\s*[:：]\s*(?<value>.*)$/su;
/** A key that is followed by `=`, by a space or by nothing, and not by a colon. */
const MISWRITTEN = /^(?<name>\w+)(\s*=.*|\s[^:：]*)?$/su;
/** Also what JSON picks up in an editor, or on a page that it is copied from. */
const COMMENT_LINE = /^\s*(#|\/\/|```)/;
const TRAILING_COMMENT = /(^|\s+)#.*$/su;
const QUOTED = /^(["'])(.*)\1$/su;

interface Entry {
  readonly key: FileKey;
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

function keyNamed(name: string): FileKey | undefined {
  return FILE_KEYS.find(({key}) => key === name.trim().toLowerCase());
}

function plainEntries(lines: readonly string[], path: string): Entry[] {
  return lines.flatMap((text, index) => {
    const parts = (SETTING.exec(text.trim()) ?? MISWRITTEN.exec(text.trim()))
      ?.groups;
    const key = parts && keyNamed(parts.name);
    if (!key) return [];
    const line = index + 1;
    if (parts.value === undefined) {
      throw new UsageError(
        `${path}, line ${line}: write the setting as "${key.key}: value"`,
      );
    }
    // A nickname may hold a `#`; no other value can.
    const value =
      key.name === 'user'
        ? parts.value
        : parts.value.replace(TRAILING_COMMENT, '');
    return [{key, text: value.replace(QUOTED, '$2'), line}];
  });
}

function parseObject(text: string, path: string): object {
  let parsed: object;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    const line = /\bline \d+/.exec(String(error));
    throw new UsageError(
      `${path}${line ? `, ${line[0]}` : ''}: this is not valid JSON; check its quotes, commas and braces`,
    );
  }
  if (!Array.isArray(parsed)) return parsed;
  throw new UsageError(`${path} must hold one JSON object, not a list`);
}

function jsonEntries(lines: readonly string[], path: string): Entry[] {
  const settings = Object.entries(parseObject(lines.join('\n'), path));
  return settings.flatMap(([name, value]) => {
    const key = keyNamed(name);
    if (!key || value === null) return [];
    const written = new RegExp(`"${name}"\\s*:`);
    const line =
      Math.max(
        0,
        lines.findLastIndex(text => written.test(text)),
      ) + 1;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return [{key, text: text.trim(), line}];
  });
}

/** The settings in a file's bytes, in the order that they stand. */
export function parseConfig(bytes: Uint8Array, path: string): Mention[] {
  const content = decodeText(bytes);
  const binary = /[^\P{Cc}\s]/u.test(content);
  if (bytes.length > MAX_CONFIG_BYTES || binary) {
    throw new UsageError(
      `${path} is not a configuration file; it must be text, under 1 MB, with one "key: value" a line`,
    );
  }
  const lines = content
    .split(LINE_BREAK)
    .map(line => (COMMENT_LINE.test(line) ? '' : line));
  const isJson = /^\s*(\{|\[\s*\{)/.test(lines.join('\n'));
  const entries = (isJson ? jsonEntries : plainEntries)(lines, path);
  return entries.map(({key, text, line}) => {
    const source = `${path}, line ${line}: ${key.key}`;
    if (text.includes(UNDECODABLE)) {
      throw new UsageError(`${source} cannot be read; save the file as UTF-8`);
    }
    return {name: key.name, text, source};
  });
}

export async function readConfig(path: string): Promise<Mention[]> {
  return parseConfig(await readStart(path, MAX_CONFIG_BYTES + 1), path);
}
