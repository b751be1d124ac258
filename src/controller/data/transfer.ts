/** @fileoverview All of a store to a data file, and a data file into a store. */

import * as v from 'valibot';

import {ReplayError} from '../../games/core/replay.ts';
import {findMode} from '../../games/modes.ts';
import type {Save} from '../records/write_rules.ts';
import {BATCH} from '../store/back_end.ts';
import type {Store} from '../store/store.ts';
import type {Checkpoint, Overview} from '../store/types.ts';
import {DataFault, manifestOf, pack, unpack} from './archive.ts';
import {checkLine, lineOf} from './game_lines.ts';
import {GameMerger} from './merge_games.ts';
import {mergeSettings} from './merge_settings.ts';

const FIRST_LINE = v.object({settings: v.record(v.string(), v.string())});

/** Is awaited between games. It may let other work run, or throw to give up. */
export type Pace = (
  stage: 'packing' | 'checking' | 'adding',
  done: number,
  all?: number,
) => Promise<void>;

export interface Exported {
  readonly exported: number;
  /** Games that an import would refuse. */
  readonly leftOut: number;
  /** The file holds only what the store has saved. */
  readonly isAllSaved: boolean;
}

export interface Imported {
  readonly games: number;
  readonly records: number;
  readonly settings: number;
  /** Games that were here already. */
  readonly known: number;
  /** Games that could not be brought up to date, as they are in play. */
  readonly busy: number;
}

/** `undefined` stands for a game that is too damaged to read. */
async function* gamesIn(store: Store): AsyncGenerator<Checkpoint | undefined> {
  let after = '';
  for (;;) {
    const page = await store.insist(reads => reads.page(after, BATCH));
    if (page.length === 0) return;
    yield* page.map(([, game]) => game);
    [after] = page[page.length - 1];
  }
}

export async function exportData(
  store: Store,
  pace?: Pace,
): Promise<{file: Blob; counts: Exported}> {
  const {settings, records} = await store.insist(reads => reads.overview([]));
  const held = new Map(records.map(({holder, best}) => [holder, best]));
  const counts = {exported: 0, leftOut: 0, isAllSaved: store.isAllSaved};
  async function* lines(): AsyncGenerator<unknown> {
    yield {settings};
    for await (const game of gamesIn(store)) {
      await pace?.('packing', counts.exported);
      const line = game && lineOf(game, held.get(game.id));
      counts[line ? 'exported' : 'leftOut']++;
      if (line) yield line;
    }
  }
  return {file: await pack(lines()), counts};
}

/** All that a file holds, with each game played through. */
async function readFile(
  bytes: Uint8Array,
  pace?: Pace,
): Promise<{settings: Record<string, string>; saves: Save[]}> {
  try {
    const {games} = manifestOf(bytes);
    const lines = unpack(bytes);
    const {settings} = v.parse(FIRST_LINE, lines.next().value);
    const saves: Save[] = [];
    for (const line of lines) {
      saves.push(checkLine(line));
      await pace?.('checking', saves.length, games);
    }
    return {settings, saves};
  } catch (error) {
    if (error instanceof DataFault) throw error;
    const isNewer = error instanceof ReplayError && error.fault === 'newer';
    throw new DataFault(isNewer ? 'newer' : 'damaged');
  }
}

async function addGames(
  store: Store,
  saves: readonly Save[],
  pace?: Pace,
): Promise<Pick<Imported, 'games' | 'busy' | 'known'>> {
  const here: Checkpoint[] = [];
  for await (const game of gamesIn(store)) if (game) here.push(game);
  const merger = new GameMerger(here, saves);
  // Of equal results, the older holds the record.
  const sorted = saves.toSorted((a, b) => a.game.date - b.game.date);
  const counts = {games: 0, busy: 0};
  for (let done = 0; done < sorted.length; done += BATCH) {
    await pace?.('adding', done, sorted.length);
    const batch = sorted.slice(done, done + BATCH);
    const writes = batch.flatMap(save => merger.writesFor(save));
    const areMade = await store.adopt(writes);
    for (const [at, {kind}] of writes.entries()) {
      if (kind === 'save') counts[areMade[at] ? 'games' : 'busy']++;
    }
  }
  return {...counts, known: saves.length - counts.games - counts.busy};
}

function countNewRecords(before: Overview, after: Overview): number {
  const former = new Map(
    before.records.map(({holder, best}) => [holder, best]),
  );
  return after.records.filter(
    ({mode, holder, best}) =>
      !findMode(mode)?.insteadOfRecord && former.get(holder) !== best,
  ).length;
}

/** It writes nothing until all is checked. A page names its `onlyServer`. */
export async function importData(
  store: Store,
  bytes: Uint8Array,
  pace?: Pace,
  onlyServer?: string,
): Promise<Imported> {
  const file = await readFile(bytes, pace);
  delete file.settings.fullScreen;
  if (onlyServer !== undefined) {
    delete file.settings.server;
    file.saves = file.saves.map(save =>
      save.server === onlyServer ? save : {...save, server: undefined},
    );
  }
  const before = await store.insist(reads => reads.overview([]));
  const settings = Object.entries(
    mergeSettings(store, before.settings, file.settings),
  );
  const games = await addGames(store, file.saves, pace);
  await store.adopt(
    settings.map(([id, text]) => ({kind: 'setting', id, text})),
  );
  const records = countNewRecords(before, await store.overview());
  return {...games, records, settings: settings.length};
}
