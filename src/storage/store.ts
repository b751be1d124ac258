/** @fileoverview The store as a game sees it: every call goes to a thread. */

import type {Checkpoint, Store, StoredGame} from '../controller/ports/store.ts';
import {NO_HISTORY, NO_OVERVIEW} from './blank.ts';
import {dataFolder} from './folder.ts';
import {StoreThread} from './store_thread.ts';

/** A game that this program owns, kept whole in case the thread dies. */
interface OwnedGame {
  whole: Checkpoint;
  /** Which thread has how much of the input log. */
  sent?: {readonly to: unknown; readonly length: number};
}

/** Returns at once, and keeps the program alive until it is closed. */
export function openStore(folder = dataFolder()): Store {
  const owned = new Map<string, OwnedGame>();
  const thread = new StoreThread(folder, () => {
    for (const {whole} of owned.values()) void save({...whole, inputs: ''});
  });

  function save(checkpoint: Checkpoint): Promise<void> {
    const {id, status} = checkpoint;
    const game = owned.get(id) ?? {whole: {...checkpoint, inputs: ''}};
    game.whole = {...checkpoint, inputs: game.whole.inputs + checkpoint.inputs};
    if (status === 'playing') owned.set(id, game);
    else owned.delete(id);
    // Saves pile up on a full disk, so each keeps a length and not the log.
    const end = game.whole.inputs.length;
    return thread.write(store => {
      const start = game.sent?.to === store ? game.sent.length : 0;
      game.sent = {to: store, length: Math.max(start, end)};
      const isNext = start + checkpoint.inputs.length === end;
      const {inputs} = game.whole;
      return store.save(
        isNext ? checkpoint : {...checkpoint, inputs: inputs.slice(start, end)},
      );
    });
  }

  function claim(id: string): Promise<StoredGame | undefined> {
    return thread.ask(async store => {
      const whole = await store.claim(id);
      if (!whole) return undefined;
      owned.set(id, {whole, sent: {to: store, length: whole.inputs.length}});
      return whole;
    }, undefined);
  }

  return {
    overview: winsIn =>
      thread.ask(store => store.overview(winsIn), NO_OVERVIEW),
    history: board => thread.ask(store => store.history(board), NO_HISTORY),
    game: id => thread.ask(store => store.game(id), undefined),
    outbox: () => thread.ask(store => store.outbox(), []),
    save,
    claim,
    release(id) {
      owned.delete(id);
      void thread.ask(store => store.release(id), undefined);
    },
    abandon(id) {
      owned.delete(id);
      return thread.write(store => store.abandon(id));
    },
    remove(id) {
      owned.delete(id);
      return thread.write(store => store.remove(id));
    },
    rename: (id, name) => thread.write(store => store.rename(id, name)),
    redirect: (id, to) => thread.write(store => store.redirect(id, to)),
    markSubmitted: id => thread.write(store => store.markSubmitted(id)),
    saveSetting: (name, text) =>
      thread.write(store => store.saveSetting(name, text)),
    onNotice: listener => thread.notices.listen(listener),
    close: () => thread.close(),
  };
}
