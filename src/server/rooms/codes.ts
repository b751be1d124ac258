import {randomInt} from 'node:crypto';

import type {Presence} from '@colyseus/core';

/** With no vowel, a code spells no word and has nothing to mistake for a digit. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const LENGTH = 5;
const IN_USE = 'brickgame:codes';

/** A code that no process has in use: `hincrby` is atomic across them all. */
export async function reserveCode(presence: Presence): Promise<string> {
  for (;;) {
    const code = Array.from(
      {length: LENGTH},
      () => LETTERS[randomInt(LETTERS.length)],
    ).join('');
    if ((await presence.hincrby(IN_USE, code, 1)) === 1) return code;
  }
}

/** For a code that is in use, though Redis has forgotten it. */
export async function keepCode(
  presence: Presence,
  code: string,
): Promise<void> {
  await presence.hset(IN_USE, code, '1');
}

export async function releaseCode(
  presence: Presence,
  code: string,
): Promise<void> {
  await presence.hdel(IN_USE, code);
}
