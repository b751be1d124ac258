/** @fileoverview From a replay file's bytes to the JSON value inside it. */

// package.json picks the build of @exodus/bytes that is smallest in a page.
import {legacyHookDecode} from '#encoding';

import {ReplayError} from './replay.ts';

export const FORMAT = 'brickgame-replay';
export const REPLAY_EXTENSION = '.brickreplay';
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

const OPENING = `{"format":"${FORMAT}"`;
/** Of brackets and keys: far more than a replay has, and quick to parse. */
const MAX_PARTS = 2000;

/** Counts up to just past `MAX_PARTS`. */
function countOf(text: string, sign: string): number {
  let count = 0;
  let at = text.indexOf(sign);
  for (; at >= 0 && count <= MAX_PARTS; count++) {
    at = text.indexOf(sign, at + 1);
  }
  return count;
}

export function foreign(): ReplayError {
  return new ReplayError('foreign', 'the file is not a BrickGame replay');
}

function truncated(): ReplayError {
  return new ReplayError(
    'truncated',
    'the replay is cut short; copy the whole file again',
  );
}

export function damaged(cause: string): ReplayError {
  return new ReplayError('damaged', `the replay is damaged: ${cause}`);
}

export function tooLarge(limit: string): ReplayError {
  return new ReplayError(
    'tooLarge',
    `the replay is over the limit of ${limit}`,
  );
}

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 2)) === 'PK';
}

export function readJson(source: Uint8Array | string): unknown {
  if (source.length > MAX_REPLAY_BYTES) {
    throw tooLarge(`${MAX_REPLAY_BYTES / 1024 / 1024} MiB`);
  }
  // Trimming also takes a byte order mark off a string.
  const text = (
    typeof source === 'string' ? source : legacyHookDecode(source)
  ).trim();
  if (text.includes('\0') && text.replaceAll('\0', '').includes(FORMAT)) {
    throw new ReplayError(
      'encoding',
      'the replay has zero bytes, from padding or from UTF-16 with no byte order mark; save it as plain UTF-8',
    );
  }
  if (text === '') throw new ReplayError('empty', 'the replay file is empty');
  if (!text.includes(`"${FORMAT}"`)) {
    const start = text.slice(0, 100).replace(/\s/g, '');
    throw OPENING.startsWith(start) ? truncated() : foreign();
  }
  const opened = countOf(text, '{');
  const parts = opened + countOf(text, '[') + countOf(text, ':');
  if (parts > MAX_PARTS) throw foreign();
  try {
    return JSON.parse(text);
  } catch {
    if (opened > countOf(text, '}')) throw truncated();
    throw damaged('it is not valid JSON');
  }
}
