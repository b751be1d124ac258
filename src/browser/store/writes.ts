/** @fileoverview Reads the facts for a write, and makes its changes. */

import type {BestResult, GameEntry} from '../../controller/ports/store.ts';
import {
  changesFor,
  type GameWrite,
  type Save,
} from '../../controller/records/keeping.ts';
import {isAnothers} from './lease.ts';
import {firstGames} from './reads.ts';
import {type GameRow, putGame, startingWith, type Writing} from './schema.ts';

async function runnerUp(
  tx: Writing,
  {mode, variant, metric, id}: GameEntry,
): Promise<BestResult | undefined> {
  const ranked = tx.objectStore('games').index('ranked');
  const [best] = await firstGames(
    ranked.iterate(startingWith(mode, variant)),
    1,
    game => game.id !== id,
  );
  if (!best) return undefined;
  const {achievement, date} = best;
  return {mode, variant, metric, date, best: achievement!, holder: best.id};
}

/** False, with nothing changed, if the stored game went another way. */
async function store(tx: Writing, save: Save, tab: string): Promise<boolean> {
  const {inputs, ...game} = save.game;
  const logs = tx.objectStore('logs');
  const stored = await logs.get(game.id);
  if (!inputs.startsWith(stored ?? '')) return false;
  if (inputs !== stored) await logs.put(inputs, game.id);
  await putGame(
    tx,
    game.status === 'playing'
      ? {game, owner: tab}
      : {game, server: save.server},
  );
  return true;
}

/** False if it is a save that can never be made. */
export async function writeGame(
  tx: Writing,
  write: GameWrite,
  tab: string,
): Promise<boolean> {
  const games = tx.objectStore('games');
  const records = tx.objectStore('records');
  const row = await games.get(write.id);
  // Leaving another tab's game alone is all that the other kinds ask.
  if (row && (await isAnothers(tx, row, tab))) return write.kind !== 'save';
  const entry = write.kind === 'save' ? write.game : row?.game;
  if (!entry) return true;
  const board: [string, string] = [entry.mode, entry.variant];
  const {game, record} = changesFor(write, {
    status: row?.game.status,
    record: await records.get(board),
    runnerUp: write.kind === 'remove' ? await runnerUp(tx, entry) : undefined,
  });
  if (game === 'store' && write.kind === 'save') {
    if (!(await store(tx, write, tab))) return false;
  } else if (game === 'abandon' && row) {
    await putGame(tx, {game: {...row.game, status: 'abandoned'}});
  } else if (game === 'delete') {
    await games.delete(write.id);
    await tx.objectStore('logs').delete(write.id);
  }
  if (record) await records.put(record);
  if (record === null) await records.delete(board);
  return true;
}

/** A change to a stored game that no rule bears on. */
export async function amendGame(
  tx: Writing,
  id: string,
  change: (row: GameRow) => Partial<GameRow>,
): Promise<void> {
  const row = await tx.objectStore('games').get(id);
  if (row) await putGame(tx, {...row, ...change(row)});
}

export async function writeSetting(
  tx: Writing,
  name: string,
  text: string | undefined,
): Promise<void> {
  const settings = tx.objectStore('settings');
  await (text === undefined
    ? settings.delete(name)
    : settings.put({name, text}));
}
