/**
 * @fileoverview What sets a record, and which games are kept. Every store does a
 * write in one transaction: it reads the `Facts`, and makes the `Changes`.
 */

import {beats} from '../../games/core/record.ts';
import type {
  BestResult,
  Checkpoint,
  GameEntry,
  StoredGame,
} from '../store/types.ts';

export interface Save {
  readonly kind: 'save';
  readonly id: string;
  /** With the input log of every checkpoint that it stands for. */
  readonly game: StoredGame;
  /** How much of the log's start is stored already, and so left out. */
  readonly from?: number;
  readonly server?: string;
  /** Its best achievement so far, which stands even if help is taken later. */
  readonly peak?: number;
}

export type GameWrite =
  Save | {readonly kind: 'abandon' | 'remove'; readonly id: string};

/** What is stored before a write, of its game and that game's leaderboard. */
export interface Facts {
  readonly stored?: Pick<GameEntry, 'status' | 'score'>;
  readonly record?: BestResult;
  /** The best of the other games, as a record. Only `remove` needs it. */
  readonly runnerUp?: BestResult;
}

export interface Changes {
  readonly game?: 'store' | 'abandon' | 'delete';
  /** The leaderboard's record from now on; `null` for none. */
  readonly record?: BestResult | null;
}

/** The write that stores a checkpoint, and stands for the one `before` it too. */
export function saveOf({server, ...game}: Checkpoint, before?: Save): Save {
  // A game that is over has no more to add: this is the same one again.
  if (before && before.game.status !== 'playing') return before;
  const {id, metric, achievement} = game;
  const isPeak =
    achievement !== null && beats(metric, achievement, before?.peak);
  return {
    kind: 'save',
    id,
    game: {...game, inputs: (before?.game.inputs ?? '') + game.inputs},
    server,
    peak: isPeak ? achievement : before?.peak,
  };
}

/** A win with no help, here or online. The SQL of the overview says the same. */
export function countsAsWin(game: GameEntry): boolean {
  const {status, achievement, online} = game;
  return status === 'won' && (achievement !== null || online !== undefined);
}

export function beatsRecord(
  metric: BestResult['metric'],
  value: number,
  record: BestResult | undefined,
): boolean {
  return record?.metric !== metric || beats(metric, value, record.best);
}

function changesForSave(
  {id, game, peak}: Save,
  {stored, record}: Facts,
): Changes {
  // A write may be repeated, or another program may have finished the game.
  if (stored && stored.status !== 'playing') return {};
  const {mode, variant, metric, date} = game;
  const isRecord = peak !== undefined && beatsRecord(metric, peak, record);
  return {
    game: 'store',
    record: isRecord
      ? {mode, variant, metric, date, best: peak, holder: id}
      : undefined,
  };
}

export function changesFor(write: GameWrite, facts: Facts): Changes {
  const holdsRecord = facts.record?.holder === write.id;
  switch (write.kind) {
    case 'save':
      return changesForSave(write, facts);
    case 'abandon':
      if (facts.stored?.status !== 'playing') return {};
      return {
        game: holdsRecord || facts.stored.score > 0 ? 'abandon' : 'delete',
      };
    case 'remove':
      return {
        game: 'delete',
        record: holdsRecord ? (facts.runnerUp ?? null) : undefined,
      };
  }
}
