/** @fileoverview Readers of values typed on the command line or in a file. */

import {isIP} from 'node:net';

import {SERVER, withScheme} from '../controller/settings/profile.ts';
import {quote} from '../games/core/options.ts';
import {MAX_SEED} from '../games/core/random.ts';
import {MAX_PORT} from '../node/desktop_launch.ts';
import {printable} from '../node/printable.ts';
import {
  cleanNickname,
  fitsNickname,
  MAX_NICKNAME_LENGTH,
} from '../online/text/nickname.ts';
import {roomCodeIn} from '../online/text/room_code.ts';
import {UsageError} from './errors.ts';

/** Reads a value from text; `name` says where the text stood, for the error. */
export interface Reader<T> {
  (text: string, name: string): T;
  /** All that it accepts, where they are few enough for a shell to offer. */
  readonly values?: readonly string[];
}

export function invalidValue(
  name: string,
  text: string,
  wanted: string,
): Error {
  return new UsageError(`${name} must be ${wanted}, not ${quote(text)}`);
}

export function wholeNumber(min: number, max: number): Reader<number> {
  return (text, name) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw invalidValue(name, text, `a whole number from ${min} to ${max}`);
  };
}

/** What commander takes to read an option or an argument. */
export type Parser<T> = ((text: string) => T) & Pick<Reader<T>, 'values'>;

export function forFlag<T>(flag: string, read: Reader<T>): Parser<T> {
  const {values} = read;
  return Object.assign((text: string) => read(text, flag), {values});
}

export const readPort = wholeNumber(0, MAX_PORT);
export const readSeed = wholeNumber(0, MAX_SEED);

export function oneOf<T extends string>(values: readonly T[]): Reader<T> {
  const read: Reader<T> = (text, name) => {
    const value = values.find(value => value === text.toLowerCase());
    if (value !== undefined) return value;
    throw invalidValue(name, text, `one of ${values.join(', ')}`);
  };
  return Object.assign(read, {values});
}

/** An empty host would mean every network, and an empty file name none. */
export function filled(text: string, name: string): string {
  if (text.trim() === '') throw invalidValue(name, text, 'a name');
  return text;
}

export function readSwitch(text: string, name: string): boolean {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0)$/i.test(text)) return false;
  throw invalidValue(name, text, 'true or false');
}

export function readNickname(text: string, name: string): string {
  const fits = fitsNickname(text);
  const isInvisible = text !== '' && cleanNickname(text) === '';
  if (isInvisible) throw invalidValue(name, text, 'a name that can be seen');
  if (fits && printable(text) === text) return text;
  const wanted = `at most ${MAX_NICKNAME_LENGTH} printable characters`;
  throw invalidValue(name, text, wanted);
}

export function readHost(text: string, name: string): string {
  if (isIP(text) || /^[\p{L}\p{N}._-]+$/u.test(text)) return text;
  throw invalidValue(name, text, 'a host name or an IP address, with no port');
}

export function readServer(text: string, name: string): string {
  const address = withScheme(text);
  if (SERVER.accepts(address) && URL.canParse(address)) return address;
  throw invalidValue(name, text, 'an address such as http://localhost:8080');
}

export function readRoom(text: string, name: string): string {
  const code = roomCodeIn(text);
  if (code !== undefined) return code;
  throw invalidValue(name, text, "a room's code of five letters");
}
