/** @fileoverview What is particular to the tables of the daily games. */

import {DAILIES, dayOfVariant} from '../../games/daily/modes.ts';
import {type Database, sql} from '../../node/storage/database.ts';
import {RANKINGS, type TableName} from '../../online/api.ts';

/** In SQL: a table that is no day's. Databases hold it, in their indexes. */
export const IS_LASTING = "variant NOT LIKE 'day=%'";

/** In SQL. It spells out each table's whole key, so that no past day is read. */
export const IS_TODAYS = `
  ranking IN ('${RANKINGS.join("', '")}')
  AND mode IN ('${DAILIES.map(({id}) => id).join("', '")}')
  AND variant = 'day=' || date()`;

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
