/** @fileoverview Finds a table for each entry that schema version 1 stored. */

import {isMatch} from '../../games/core/record.ts';
import {ReplayError} from '../../games/core/replay.ts';
import {findMode} from '../../games/modes.ts';
import {parseReplay} from '../../games/replay_file.ts';
import type {Database} from '../../node/storage/database.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {indexNames} from './places.ts';
import {rankingOf} from './ranking.ts';
import type {StoredRanking} from './tables.ts';

/** Entries to a transaction, so that other programs get their turn. */
const BATCH = 1000;

interface Unsorted {
  readonly id: number;
  readonly mode: string | null;
  readonly nickname: string;
  readonly file: string | null;
}

function storedRankingOf({mode: id, file}: Unsorted): StoredRanking {
  if (id === null) return 'unverified';
  const mode = findMode(id);
  if (mode && isMatch(mode)) return 'unranked';
  try {
    return rankingOf(parseReplay(file ?? ''));
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    // It was verified once, and nothing shows that a program played it.
    return 'people';
  }
}

/**
 * Call it after opening a database. It takes no lock if there is nothing to
 * sort, and the next call finishes the work of one that was interrupted.
 */
export function sortEntries(db: Database): void {
  const next = db.prepare<[], Unsorted>(`
    SELECT id, mode, nickname, file FROM scores LEFT JOIN replays USING (id)
    WHERE ranking = 'unsorted' LIMIT 1`);
  const update = db.prepare<[StoredRanking, string, number]>(
    'UPDATE scores SET ranking = ?, nickname = ? WHERE id = ?',
  );
  const sortBatch = db.transaction(() => {
    for (let count = 0; count < BATCH; count++) {
      const entry = next.get();
      if (!entry) return;
      const nickname = cleanNickname(entry.nickname);
      update.run(storedRankingOf(entry), nickname, entry.id);
    }
  });
  while (next.get()) sortBatch.immediate();
  indexNames(db);
}
