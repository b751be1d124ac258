/** @fileoverview What the store needs of SQLite, or of IndexedDB. */

import type {LeaderboardKey} from '../../games/core/record.ts';
import type {GameWrite} from '../records/write_rules.ts';
import type {History, Overview, StoredGame, WaitingGame} from './types.ts';

/** Games that an import writes at once: few, as an autosave may wait behind. */
export const BATCH = 50;

/** Ids, each with its game unless that is damaged, and any server that it awaits. */
export type Page = Array<[string, (StoredGame & {server?: string})?]>;

/** A write that no rule bears on. */
export interface PlainWrite {
  readonly kind: 'rename' | 'redirect' | 'submitted' | 'setting';
  /** A game's id, or a setting's name. */
  readonly id: string;
  readonly text?: string;
}

/** Journals on disk hold these, so a released shape stays readable. */
export type DataWrite = GameWrite | PlainWrite;

/** Repeating a write does no harm. */
export type Write = DataWrite | {readonly kind: 'release'; readonly id: string};

/** Only the owner of its game may make one. */
export function isGameWrite(write: Write): write is GameWrite {
  return ['save', 'abandon', 'remove'].includes(write.kind);
}

/**
 * Each call is one try, and `failureOf` sorts its rejection. A read answers
 * `undefined` if nothing can. The back end tells the player of its own troubles.
 */
export interface BackEnd {
  overview(winsIn: readonly string[]): Promise<Overview | undefined>;
  history(board: LeaderboardKey): Promise<History | undefined>;
  game(id: string): Promise<StoredGame | undefined>;
  outbox(): Promise<readonly WaitingGame[] | undefined>;
  /** The next `count` of all the games, by id. No backup may answer. */
  page(after: string, count: number): Promise<Page | undefined>;
  claim(id: string): Promise<StoredGame | undefined>;
  /** One transaction. False for a write that it refuses, and always would. */
  commit(writes: readonly Write[]): Promise<boolean[]>;
  /** Looks for harm now, as the other calls do first. */
  examine(): Promise<void>;
  close(): Promise<void>;
}
