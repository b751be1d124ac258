/** @fileoverview What `brickgame scores` asks of the player's store. */

import {replayName} from '../controller/records/replay_files.ts';
import {replayOf} from '../controller/records/stored_games.ts';
import type {Store} from '../controller/store/store.ts';
import type {
  BestResult,
  GameEntry,
  StoreNotice,
} from '../controller/store/types.ts';
import type {Mode} from '../games/core/mode.ts';
import {quote} from '../games/core/options.ts';
import {formatReplay} from '../games/core/replay_writer.ts';
import {NAMED_MODES} from '../games/modes.ts';
import {writeNewReplay} from '../node/replay_files.ts';
import {openStore} from '../node/storage/store_thread.ts';
import {english} from './english.ts';
import {UsageError, warn} from './errors.ts';
import {writeOutput} from './files.ts';
import {skipsStore} from './old_node.ts';

/**
 * Opens the player's store for one job. Trouble of a `fatal` kind fails it, and
 * any other is passed on as a warning.
 */
export async function readStore<T>(
  job: (store: Store) => Promise<T>,
  fatal: ReadonlyArray<StoreNotice['kind']> = [],
): Promise<T> {
  const store = openStore();
  const notices: StoreNotice[] = [];
  store.onNotice(notice => notices.push(notice));
  const result = await job(store).finally(() => store.close());
  for (const {kind, path = ''} of notices) {
    const line = english()(`store.${kind}`, {path});
    if (fatal.includes(kind)) throw new Error(line);
    warn(line);
  }
  return result;
}

async function find<T>(job: (store: Store) => Promise<T[]>): Promise<T[]> {
  return skipsStore() ? [] : readStore(job, ['newer']);
}

/** Those that the app lists: each table's best and latest, and the saved ones. */
async function gamesIn(store: Store, only?: Mode): Promise<GameEntry[]> {
  const {unfinished} = await store.overview();
  const games = unfinished.filter(({mode}) => !only || mode === only.id);
  for (const {id: mode, metric} of only ? [only] : NAMED_MODES) {
    const {variants} = await store.history({mode, metric, variant: ''});
    for (const variant of variants) {
      const {top, recent} = await store.history({mode, metric, variant});
      games.push(...recent, ...top);
    }
  }
  const distinct = new Map(games.map(game => [game.id, game]));
  return [...distinct.values()].sort((a, b) => b.date - a.date);
}

export function readRecords(only?: Mode): Promise<BestResult[]> {
  return find(async store => {
    const {records} = await store.overview();
    return records.filter(({mode}) => !only || mode === only.id);
  });
}

export function readGames(only?: Mode): Promise<GameEntry[]> {
  return find(store => gamesIn(store, only));
}

/** `start` is a game's id, or as much of it as no other listed game shares. */
export async function exportGame(
  start: string,
  only?: Mode,
  path?: string,
): Promise<void> {
  const games = await find(async store => {
    const whole = await store.game(start);
    if (whole) return !only || whole.mode === only.id ? [whole] : [];
    const listed = start ? await gamesIn(store, only) : [];
    const alike = listed.filter(({id}) => id.startsWith(start.toLowerCase()));
    const found = await Promise.all(alike.map(({id}) => store.game(id)));
    return found.filter(game => game !== undefined);
  });
  if (games.length !== 1) {
    const count = games.length > 0 ? 'more than one' : 'no';
    const kind = only ? `game of ${only.id}` : 'game';
    throw new UsageError(
      `${count} ${kind} has the id ${quote(start)}; see brickgame scores --games`,
    );
  }
  const replay = replayOf(games[0]);
  if (!replay) {
    throw new Error('that game is damaged, or a newer BrickGame played it');
  }
  const text = formatReplay(replay);
  if (path !== undefined) return writeOutput(path, text);
  console.log(await writeNewReplay(replayName(replay), text));
}
