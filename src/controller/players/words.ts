/** @fileoverview A secret as the six words of a player card. */

import {closest} from 'fastest-levenshtein';

import {SECRET_LENGTH} from '../../online/players.ts';
// Cards hold these, so the list never changes. No word begins another.
import WORDS from './words.json';

/** Octal digits to a word, of which there are 512. */
const DIGITS = 3;
const ANY_WORD = new RegExp(WORDS.join('|'), 'gy');

/** Why a text is not a card: the name of a text, and its values. */
type Slip =
  | [key: 'unknownWord', {word: string; likely: string}]
  | [key: 'wordCount', {found: number}];

export function wordsOf(secret: string): string[] {
  return Array.from(
    {length: SECRET_LENGTH / DIGITS},
    (_, at) => WORDS[parseInt(secret.slice(at * DIGITS, (at + 1) * DIGITS), 8)],
  );
}

/** Only the letters count, in any case or width. */
export function secretIn(typed: string): string | Slip {
  const parts =
    typed
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const letters = parts.join('');
  const words: string[] = letters.match(ANY_WORD) ?? [];
  if (words.join('') !== letters) {
    const word = parts.find(part => part.match(ANY_WORD)?.join('') !== part)!;
    return ['unknownWord', {word, likely: closest(word, WORDS)}];
  }
  const secret = words
    .map(word => WORDS.indexOf(word).toString(8).padStart(DIGITS, '0'))
    .join('');
  return secret.length === SECRET_LENGTH
    ? secret
    : ['wordCount', {found: words.length}];
}
