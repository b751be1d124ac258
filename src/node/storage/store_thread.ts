/** @fileoverview A database on a thread of its own, so that play never waits for the disk. */

import type {BackEnd} from '../../controller/store/back_end.ts';
import {StoreError} from '../../controller/store/failure.ts';
import {StoreNotices} from '../../controller/store/notices.ts';
import {Store} from '../../controller/store/store.ts';
import type {StoreNotice} from '../../controller/store/types.ts';
import {Thread} from '../worker.ts';
import {type Layout, layoutOf} from './disk/layout.ts';
import {dataFolder} from './folder.ts';

// The server's store is built of the same parts.
export {StoreNotices, type StoreNotice};
export {WriteQueue} from '../../controller/store/write_queue.ts';

type Methods = Record<string, (...values: unknown[]) => Promise<unknown>>;

/**
 * The methods of what `worker` serves. Should its thread die, the call fails as
 * `behind`, since the locks died with it, and the next call starts another.
 */
export function onThread<Api extends {close(): Promise<void>}>(
  worker: string,
  layout: Layout,
  notices: StoreNotices,
): Api {
  const start = (): Thread<Methods, StoreNotice> =>
    new Thread(worker, {
      data: layout,
      // Left to itself, it would grow to some 30 MiB, and keep them.
      youngMegabytes: 1,
      onNews: notice => notices.tell(notice),
    });
  let thread: Thread<Methods, StoreNotice> | undefined = start();
  /** Since a call was last answered. */
  let deaths = 0;

  async function call(name: string, values: unknown[]): Promise<unknown> {
    const used = (thread ??= start());
    try {
      const answer = await used.call(api => api[name](...values));
      deaths = 0;
      return answer;
    } catch (error) {
      if (!used.hasEnded) throw error;
      thread = undefined;
      if (++deaths > 1)
        notices.tell({kind: 'cannotSave', path: layout.database});
      throw new StoreError('behind', (error as Error).message);
    }
  }

  async function close(): Promise<void> {
    await call('close', []).catch(() => {});
    await thread?.stop();
  }

  return new Proxy({} as Api, {
    get: (_, name: string) =>
      name === 'close' ? close : (...values: unknown[]) => call(name, values),
  });
}

/** The player's store. It returns at once, and keeps the program alive until closed. */
export function openStore(folder = dataFolder()): Store {
  const notices = new StoreNotices();
  const layout = layoutOf(folder);
  return new Store(onThread<BackEnd>('store_worker', layout, notices), notices);
}
