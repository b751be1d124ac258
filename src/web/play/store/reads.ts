/** @fileoverview Each query follows an index, and stops when it has enough. */

import {countsAsWin} from '../../../controller/records/write_rules.ts';
import {
  type GameEntry,
  type History,
  HISTORY_LENGTHS,
  type Overview,
  type StoredGame,
  type WaitingGame,
  type Wins,
} from '../../../controller/store/types.ts';
import {checksum} from '../../../games/core/checksum.ts';
import type {LeaderboardKey} from '../../../games/core/record.ts';
import {isAnothers} from './ownership.ts';
import {type GameRow, type Reading, startingWith} from './schema.ts';

/** The first `limit` of an index's games that are `wanted`. */
export async function firstGames(
  rows: AsyncIterable<{value: GameRow}>,
  limit: number,
  isWanted: (game: GameEntry) => boolean = () => true,
): Promise<GameEntry[]> {
  const games: GameEntry[] = [];
  for await (const {value} of rows) {
    if (isWanted(value.game) && games.push(value.game) === limit) break;
  }
  return games;
}

async function readWins(tx: Reading, mode: string): Promise<Wins[]> {
  const over = tx.objectStore('games').index('over');
  const rows = await over.getAll(startingWith(mode));
  const wins = new Map<string, Wins>();
  for (const {variant, metric} of rows
    .map(({game}) => game)
    .filter(countsAsWin)) {
    const count = (wins.get(variant)?.count ?? 0) + 1;
    wins.set(variant, {mode, variant, metric, count});
  }
  return [...wins.values()];
}

export async function readOverview(
  tx: Reading,
  tab: string,
  winsIn: readonly string[],
): Promise<Overview> {
  const [records, settings, open, ...wins] = await Promise.all([
    tx.objectStore('records').getAll(),
    tx.objectStore('settings').getAll(),
    tx.objectStore('games').index('unfinished').getAll(),
    ...winsIn.map(mode => readWins(tx, mode)),
  ]);
  const taken = await Promise.all(open.map(row => isAnothers(tx, row, tab)));
  return {
    records,
    wins: wins.flat(),
    unfinished: open.flatMap(({game}, at) => (taken[at] ? [] : game)).reverse(),
    settings: Object.fromEntries(settings.map(({name, text}) => [name, text])),
  };
}

async function readVariants(tx: Reading, mode: string): Promise<string[]> {
  const range = startingWith(mode);
  const boards = await tx.objectStore('records').getAllKeys(range);
  const variants = new Set(boards.map(([, variant]) => variant));
  let cursor = await tx.objectStore('games').index('over').openKeyCursor(range);
  while (cursor) {
    const [, variant] = cursor.key;
    variants.add(variant);
    cursor = await cursor.continue([mode, variant, Infinity]);
  }
  return [...variants].sort();
}

export async function readHistory(
  tx: Reading,
  {mode, variant}: LeaderboardKey,
): Promise<History> {
  const games = tx.objectStore('games');
  const board = startingWith(mode, variant);
  const [top, recent, variants] = await Promise.all([
    firstGames(
      games.index('ranked').iterate(board),
      HISTORY_LENGTHS.top,
      ({status}) => status !== 'playing',
    ),
    firstGames(
      games.index('over').iterate(board, 'prev'),
      HISTORY_LENGTHS.recent,
    ),
    readVariants(tx, mode),
  ]);
  return {top, recent, variants};
}

/** `undefined` too if its log is missing or damaged. */
export async function readGame(
  tx: Reading,
  id: string,
): Promise<StoredGame | undefined> {
  const row = await tx.objectStore('games').get(id);
  const inputs = await tx.objectStore('logs').get(id);
  if (!row || typeof inputs !== 'string') return undefined;
  const isWhole = row.sum === undefined || row.sum === checksum(inputs);
  return isWhole ? {...row.game, inputs} : undefined;
}

export async function readOutbox(tx: Reading): Promise<WaitingGame[]> {
  const rows = await tx.objectStore('games').index('waiting').getAll();
  return rows.map(({game, server = ''}) => ({...game, server}));
}
