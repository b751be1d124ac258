/** @fileoverview What a server's owner may do to a name. */

import {quote} from '../../games/core/options.ts';
import {type Database, sql} from '../../node/storage/database.ts';
import {heldForm} from '../../online/players.ts';
import {indexNames} from '../scores/places.ts';
import {type Claim, claimName, holding} from './tables.ts';

export type NameChange =
  | {readonly kind: 'free' | 'removePlayer'; readonly nickname: string}
  | {readonly kind: 'rename'; readonly nickname: string; readonly to: string};

/** Journals on disk hold these, so a released shape stays readable. */
export type PlayerWrite = Claim | NameChange;

/** Anybody can send an unverified score under any name, so it is nobody's. */
const OF_NAME = 'nickname = ? AND mode IS NOT NULL';

function freeName(db: Database, nickname: string): void {
  sql(db, 'DELETE FROM players WHERE nickname = ?').run(nickname);
}

/** Rivals keep their matches, in which an empty name is nobody's. */
function renameSeats(db: Database, from: string, to: string): void {
  sql(db, 'UPDATE seats SET nickname = ? WHERE nickname = ?').run(to, from);
  // Open score pages ask for their tables again when this changes.
  sql(db, 'UPDATE removals SET entries = entries + 1').run();
}

function renamePlayer(db: Database, from: string, to: string): void {
  const holder = 'UPDATE players SET form = ?, nickname = ? WHERE nickname = ?';
  sql(db, holder).run(heldForm(to), to, from);
  sql(db, `UPDATE scores SET nickname = ? WHERE ${OF_NAME}`).run(to, from);
  sql(db, `UPDATE OR IGNORE ratings SET nickname = ? WHERE ${OF_NAME}`).run(
    to,
    from,
  );
  renameSeats(db, from, to);
  indexNames(db);
}

function removePlayer(db: Database, nickname: string): void {
  freeName(db, nickname);
  sql(db, `DELETE FROM scores WHERE ${OF_NAME}`).run(nickname);
  sql(db, `DELETE FROM ratings WHERE ${OF_NAME}`).run(nickname);
  renameSeats(db, nickname, '');
}

export function applyPlayerWrite(db: Database, write: PlayerWrite): void {
  if (write.kind === 'claim') claimName(db, write);
  else if (write.kind === 'rename') renamePlayer(db, write.nickname, write.to);
  else if (write.kind === 'free') freeName(db, write.nickname);
  else removePlayer(db, write.nickname);
}

function hasEntries(db: Database, nickname: string): boolean {
  const query = `
    SELECT 1 FROM scores WHERE leads AND ${OF_NAME}
    UNION ALL SELECT 1 FROM seats WHERE nickname = nullif(?, '')`;
  return sql(db, query).get(nickname, nickname) !== undefined;
}

/** Why a change cannot be made, if it cannot. A name must be spelt exactly. */
export function objectionTo(db: Database, change: NameChange): string | null {
  const {kind, nickname} = change;
  const {held} = holding(db, nickname);
  if (held !== nickname && (kind === 'free' || !hasEntries(db, nickname))) {
    const hint = held
      ? `did you mean ${quote(held)}?`
      : 'see: brickgame serve players';
    return `no player holds the name ${quote(nickname)}; ${hint}`;
  }
  if (kind !== 'rename') return null;
  const rival = holding(db, change.to).held ?? nickname;
  return rival !== nickname || hasEntries(db, change.to)
    ? `the name ${quote(change.to)} is in use; choose another`
    : null;
}
