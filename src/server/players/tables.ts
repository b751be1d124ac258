/** @fileoverview Who holds which name, in the server's database. */

import {type Database, sql} from '../../node/storage/database.ts';
import {GAMES_IN_PAGE, heldForm, type Player} from '../../online/players.ts';
import type {CheckedName} from '../../online/ratings.ts';

export interface Claim {
  readonly kind: 'claim';
  readonly nickname: string;
  readonly hash: string;
  readonly date: number;
}

export type ListedPlayer = Pick<Claim, 'nickname' | 'date'>;

export interface Holding {
  /** The name that the secret holds, if any. */
  readonly own: string | null;
  /** The name that was asked about, as its holder spells it, if it has one. */
  readonly held: string | null;
}

const HOLDING = `
  SELECT (SELECT nickname FROM players WHERE hash = ?) AS own,
    (SELECT nickname FROM players WHERE form = ?) AS held`;

export function holding(db: Database, name: string, hash = ''): Holding {
  return sql<Holding>(db, HOLDING).get(hash, heldForm(name))!;
}

/**
 * What a name that was checked some time ago stands for now. It is empty if its
 * player was removed, or if the name has come to be somebody else's.
 */
export function presentName(db: Database, checked: CheckedName): string {
  const {own, held} = holding(db, checked.name, checked.secretHash);
  if (checked.secretHash) return own ?? '';
  return held ? '' : checked.name;
}

const CLAIM = `
  INSERT OR IGNORE INTO players VALUES (:form, :nickname, :hash, :date)`;

export function claimName(db: Database, claim: Claim): void {
  sql(db, CLAIM).run({...claim, form: heldForm(claim.nickname)});
}

const BEST_GAMES = `
  SELECT id, nickname, best, date, file AS replay FROM replays JOIN (
    SELECT id, nickname, best, date FROM scores INDEXED BY leaders_by_name
    WHERE leads AND nickname = ? AND ranking = 'people' AND id > ?
    ORDER BY id LIMIT ${GAMES_IN_PAGE}) USING (id) ORDER BY id`;

/** The holder's best game in each of the people's tables, past entry `after`. */
export function cardGames(
  db: Database,
  hash: string,
  after: number,
): Player | null {
  const {own: nickname} = holding(db, '', hash);
  const games = sql(db, BEST_GAMES).all(nickname, after) as Player['games'];
  return nickname === null ? null : {nickname, games};
}

/** Each name that is held, and the date of its claim. */
export function players(db: Database): ListedPlayer[] {
  const query = 'SELECT nickname, date FROM players ORDER BY form';
  return sql<ListedPlayer>(db, query).all();
}
