/** @fileoverview What both ends know of the holding of names. */

import * as v from 'valibot';

import {ENTRY} from './api.ts';
import {cleanNickname} from './text/nickname.ts';

/** 54 bits, as octal digits: three for each word of a player card. */
export const SECRET_LENGTH = 18;
export const SECRET = new RegExp(`^[0-7]{${SECRET_LENGTH}}$`);

/** A name as a server gives it. The device stores it, and shows it. */
export const NAME = v.pipe(
  v.string(),
  v.check(name => name !== '' && name === cleanNickname(name)),
);

export interface PlayerQuery {
  /** Without it, the secret finds the player, and a page of their best games. */
  readonly nickname?: string;
  readonly secret?: string;
  /** The last entry of the page before. The last page has no games. */
  readonly after?: number;
}

const GAME = v.object({...ENTRY.entries, replay: v.string()});
export const PLAYER = v.object({
  nickname: NAME,
  games: v.optional(v.array(GAME)),
});
export type Player = v.InferOutput<typeof PLAYER>;
export const GAMES_IN_PAGE = 10;

/** The same for names that differ only by case or width. Databases hold it. */
export function heldForm(name: string): string {
  // By way of lower case, which leaves only one of ẞ and ß.
  return cleanNickname(name).normalize('NFKC').toLowerCase().toUpperCase();
}
