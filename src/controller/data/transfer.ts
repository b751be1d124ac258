import * as v from 'valibot';

import {findMode} from '../../games/modes.ts';
import type {Save} from '../records/write_rules.ts';
import {BATCH} from '../store/back_end.ts';
import type {Store} from '../store/store.ts';
import type {Checkpoint} from '../store/types.ts';
import {DataFault, manifestOf, pack, unpack} from './archive.ts';
import {checkLine, lineOf} from './game_lines.ts';
import {GameMerger} from './merge_games.ts';
import {mergeSettings} from './merge_settings.ts';

const FIRST_LINE = v.object({settings: v.record(v.string(), v.string())});

/** Is awaited between games. It may let other work run, or throw to give up. */
export type Pace = (stage: string, done: number, all?: number) => unknown;
/** By the names of their texts in data.json. */
export type Counts = Readonly<Record<string, number>>;

/** `undefined` stands for a game that is too damaged to read. */
async function* gamesIn(store: Store): AsyncGenerator<Checkpoint | undefined> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const page = await store.insist(reads => reads.page(after!, BATCH));
    yield* page.map(([, game]) => game);
    after = page.at(-1)?.[0];
  }
}

/** A game that an import would refuse is left out, and counted. */
export async function exportData(
  store: Store,
  pace?: Pace,
): Promise<{file: Blob; counts: Counts}> {
  const {settings, records} = await store.insist(reads => reads.overview([]));
  const held = new Map(records.map(({holder, best}) => [holder, best]));
  const counts = {exported: 0, leftOut: 0, unsaved: Number(!store.isAllSaved)};
  async function* lines(): AsyncGenerator<unknown> {
    yield {settings};
    for await (const game of gamesIn(store)) {
      await pace?.('packing', counts.exported);
      try {
        const line = lineOf(game!, held.get(game!.id));
        checkLine(line);
        counts.exported++;
        yield line;
      } catch {
        counts.leftOut++;
      }
    }
  }
  return {file: await pack(lines()), counts};
}

/** It writes nothing until all is checked. A page names its `onlyServer`. */
export async function importData(
  store: Store,
  bytes: Uint8Array,
  pace?: Pace,
  onlyServer?: string,
): Promise<Counts> {
  const saves: Save[] = [];
  let theirs;
  try {
    const [{games}, lines] = [manifestOf(bytes), unpack(bytes)];
    theirs = v.parse(FIRST_LINE, lines.next().value).settings;
    for (const line of lines) {
      const {server, ...save} = checkLine(line);
      saves.push((onlyServer ?? server) === server ? {...save, server} : save);
      await pace?.('checking', saves.length, games);
    }
  } catch (error) {
    if (error instanceof DataFault) throw error;
    throw new DataFault(Object(error).fault === 'newer' ? 'newer' : 'damaged');
  }
  const before = await store.insist(reads => reads.overview([]));
  const here: Checkpoint[] = [];
  for await (const game of gamesIn(store)) if (game) here.push(game);
  delete theirs.fullScreen;
  if (onlyServer !== undefined) delete theirs.server;
  const taken = Object.entries(mergeSettings(store, before.settings, theirs));
  const counts = {games: 0, busy: 0, settings: taken.length};
  const merger = new GameMerger(here, saves);
  // Of equal results, the older holds the record.
  saves.sort((a, b) => a.game.date - b.game.date);
  for (let done = 0; done < saves.length; done += BATCH) {
    await pace?.('adding', done, saves.length);
    const writes = saves
      .slice(done, done + BATCH)
      .flatMap(save => merger.writesFor(save));
    for (const [at, isMade] of (await store.adopt(writes)).entries())
      if (writes[at].kind === 'save') counts[isMade ? 'games' : 'busy']++;
  }
  await store.adopt(taken.map(([id, text]) => ({kind: 'setting', id, text})));
  const former = new Set(before.records.map(r => `${r.best} ${r.holder}`));
  const {length: records} = (await store.overview()).records
    .filter(({mode}) => !findMode(mode)?.insteadOfRecord)
    .filter(({best, holder}) => !former.has(`${best} ${holder}`));
  return {...counts, records, known: saves.length - counts.games - counts.busy};
}
