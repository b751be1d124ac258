/** @fileoverview What is particular to the tables of the daily games. */

import {dayOfVariant} from '../../games/daily/modes.ts';
import {type Database, sql} from '../../node/storage/database.ts';
import type {TableName} from '../../online/api.ts';

/** In SQL. A past day's table is left out of listings, which it would fill. */
export const IS_LISTED =
  "(variant NOT LIKE 'day=%' OR variant = 'day=' || date())";

const ENTRY_OF = `
  SELECT id FROM scores WHERE ranking = :ranking AND mode = :mode
    AND variant = :variant AND nickname = :nickname`;

/** A name's one entry in a daily game's table; `null` in any other table. */
export function dailyEntry(
  db: Database,
  key: Omit<TableName, 'ranking'> & {ranking: string; nickname: string},
): number | null {
  if (!dayOfVariant(key.variant)) return null;
  return sql<number>(db, ENTRY_OF).pluck().get(key) ?? null;
}
