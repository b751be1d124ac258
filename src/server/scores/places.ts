/** @fileoverview Whole tables, and where a name stands in them. */

import {type Database, sql} from '../../node/storage/database.ts';
import {
  type Entry,
  MAX_FOUND_NAMES,
  MAX_FOUND_PLACES,
  PAGE_LENGTH,
  type Places,
  type Standing,
  type TableName,
} from '../../online/api.ts';
import type {Finds} from '../../online/ladders.ts';
import {heldForm} from '../../online/players.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {ratingsOf} from '../ratings/queries.ts';
import {IS_LASTING, IS_TODAYS} from './daily.ts';
import {placeOf} from './tallies.ts';

/** What a search compares: a name with no case, width or accents. */
function searchForm(name: string): string {
  const bare = name.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  // By way of lower case, which leaves only one of ẞ and ß.
  return bare.toLowerCase().toUpperCase();
}

/** Makes new names searchable, which SQL cannot: it knows only ASCII's case. */
export function indexNames(db: Database): void {
  const waiting = 'SELECT nickname FROM names WHERE form IS NULL';
  const update = 'UPDATE names SET form = ? WHERE nickname = ?';
  const names = sql<string>(db, waiting).pluck().all();
  if (names.length === 0) return;
  db.transaction(() => {
    for (const name of names) sql(db, update).run(searchForm(name), name);
  }).immediate();
}

/** How the tables spell a name. They may have it in another case or width. */
export function spellingOf(db: Database, name: string): string {
  const query = 'SELECT nickname FROM names WHERE form = ?';
  const alike = sql<string>(db, query).pluck().all(searchForm(name));
  if (alike.includes(name)) return name;
  return alike.find(other => heldForm(other) === heldForm(name)) ?? name;
}

const PAGE = `
  SELECT id, nickname, best, date FROM scores INDEXED BY leaders_in_order
  WHERE leads AND ranking = :ranking AND mode IS :mode AND variant = :variant
  ORDER BY rank, id LIMIT ${PAGE_LENGTH} OFFSET :from - 1`;

const SIZE = `
  SELECT names FROM boards
  WHERE (ranking, mode, variant) = (:ranking, ifnull(:mode, ''), :variant)`;

/** `from` is the first place. */
export function places(db: Database, table: TableName, from: number): Places {
  const entries = sql<Entry>(db, PAGE).all({...table, from});
  return {
    places: entries.map((entry, index) => ({...entry, place: from + index})),
    names: sql<number>(db, SIZE).pluck().get(table) ?? 0,
  };
}

/** Past days are left out, since they would fill the answer. */
const STANDINGS = `
  SELECT ranking, mode, variant, metric, id, nickname, best, date,
    ${placeOf('own')} AS place
  FROM scores AS own WHERE id IN (
    SELECT id FROM scores INDEXED BY leaders_by_name
    WHERE leads AND nickname = :name AND ${IS_TODAYS}
    UNION ALL
    SELECT id FROM scores INDEXED BY lasting_leaders
    WHERE leads AND nickname = :name AND ${IS_LASTING} AND ranking != 'unranked'
    LIMIT :room
  ) ORDER BY ranking, mode, variant`;

/** The name itself, then those that begin so, then those that have it inside. */
const MATCHES = `
  SELECT nickname FROM names WHERE form >= :form AND form < :form || char(1114111)
  UNION ALL
  SELECT nickname FROM names WHERE instr(form, :form) > 1
  LIMIT ${MAX_FOUND_NAMES + 1}`;

function standingsOf(db: Database, names: readonly string[]): Finds {
  const found: Standing[] = [];
  const shown = names.slice(0, MAX_FOUND_NAMES);
  for (const name of shown) {
    const room = MAX_FOUND_PLACES + 1 - found.length;
    found.push(...sql<Standing>(db, STANDINGS).all({name, room}));
  }
  return {
    places: found.slice(0, MAX_FOUND_PLACES),
    ratings: shown.flatMap(name => ratingsOf(db, name)),
    more: names.length > MAX_FOUND_NAMES || found.length > MAX_FOUND_PLACES,
  };
}

export function named(db: Database, name: string): Finds {
  return standingsOf(db, [cleanNickname(name)]);
}

export function search(db: Database, text: string): Finds {
  const form = searchForm(cleanNickname(text));
  const names = form ? sql<string>(db, MATCHES).pluck().all({form}) : [];
  return standingsOf(db, names);
}
