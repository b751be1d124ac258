/** @fileoverview What both ends know of the holding of names. */

import {cleanNickname} from './text/nickname.ts';

/** 54 bits, as octal digits: three for each word of a player card. */
export const SECRET_LENGTH = 18;
export const SECRET = new RegExp(`^[0-7]{${SECRET_LENGTH}}$`);

/** The same for names that differ only by case or width. Databases hold it. */
export function heldForm(name: string): string {
  // By way of lower case, which leaves only one of ẞ and ß.
  return cleanNickname(name).normalize('NFKC').toLowerCase().toUpperCase();
}
