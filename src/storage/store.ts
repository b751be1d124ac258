/** @fileoverview The store as a game sees it: every call goes to a thread. */

import {Worker} from 'node:worker_threads';

import {wrap} from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

import type {Store, StoreNotice} from '../controller/ports/store.ts';
import {builtPath} from '../system/paths.ts';
import {NO_HISTORY, NO_OVERVIEW} from './blank.ts';
import {layoutOf} from './disk/layout.ts';
import {dataFolder} from './folder.ts';
import {Notices} from './notices.ts';

/** Returns at once, and keeps the program alive until it is closed. */
export function openStore(folder = dataFolder()): Store {
  const script = builtPath('workers', 'store_worker.cjs');
  const worker = new Worker(script, {workerData: folder});
  const remote = wrap<Store>(nodeEndpoint(worker));
  const notices = new Notices();
  /** Ends the reads under way, which comlink would leave waiting for ever. */
  const cutOffs = new Set<() => void>();
  let isRunning = true;
  let closing: Promise<boolean> | undefined;

  worker.on('message', ({notice}: {notice?: StoreNotice}) => {
    if (notice) notices.tell(notice);
  });
  worker.on('error', () => {
    notices.tell({kind: 'cannotSave', path: layoutOf(folder).database});
  });
  worker.on('exit', () => {
    isRunning = false;
    for (const cutOff of cutOffs) cutOff();
  });

  function ask<T>(call: () => Promise<T>, blank: T): Promise<T> {
    if (closing || !isRunning) return Promise.resolve(blank);
    return new Promise(resolve => {
      const cutOff = (): void => resolve(blank);
      cutOffs.add(cutOff);
      void call()
        .then(resolve, cutOff)
        .finally(() => cutOffs.delete(cutOff));
    });
  }

  return {
    overview: () => ask(() => remote.overview(), NO_OVERVIEW),
    history: board => ask(() => remote.history(board), NO_HISTORY),
    game: id => ask(() => remote.game(id), undefined),
    outbox: () => ask(() => remote.outbox(), []),
    claim: id => ask(() => remote.claim(id), undefined),
    release: id => void ask(() => remote.release(id), undefined),
    save: checkpoint => remote.save(checkpoint),
    abandon: id => remote.abandon(id),
    remove: id => remote.remove(id),
    redirect: (id, to) => remote.redirect(id, to),
    markSubmitted: id => remote.markSubmitted(id),
    saveSetting: (name, text) => remote.saveSetting(name, text),
    onNotice: listener => notices.listen(listener),
    close: () =>
      (closing ??= ask(() => remote.close(), false).finally(() =>
        worker.terminate(),
      )),
  };
}
