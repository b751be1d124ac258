import type {Remote} from 'comlink';

import type {Store, StoreNotice} from '../controller/ports/store.ts';
import {Thread} from '../system/worker.ts';
import {layoutOf} from './disk/layout.ts';
import {Notices} from './notices.ts';

/** The wait before writes get a new thread, unless a call needs one sooner. */
const RESTART_MS = 1000;

type Call<T> = (store: Remote<Store>) => Promise<T>;

/** The store's thread. If it dies, a new one is given the writes that waited. */
export class StoreThread {
  readonly notices = new Notices();
  private thread?: Thread<Store, StoreNotice>;
  /** Each sends one write that is not known to be on disk; oldest first. */
  private readonly waiting = new Set<() => void>();
  private timer?: NodeJS.Timeout;
  private closing?: Promise<boolean>;
  /** Threads that have died since a write last landed. */
  private deaths = 0;

  constructor(
    private readonly folder: string,
    /** Called once a new thread has the writes that waited. */
    private readonly onRestart: () => void,
  ) {
    this.running();
  }

  /** Answers `blank` if a second try fails too. */
  ask<T>(call: Call<T>, blank: T, isLast = false): Promise<T> {
    if (this.closing) return Promise.resolve(blank);
    return this.running()
      .call(call)
      .catch(() =>
        this.closing && !isLast ? blank : this.running().call(call),
      )
      .catch(() => blank);
  }

  write(call: Call<void>): Promise<void> {
    return new Promise(resolve => {
      if (this.closing) return;
      const landed = (): void => {
        this.waiting.delete(send);
        this.tell('savingAgain');
        this.deaths = 0;
        resolve();
      };
      const send = (): void =>
        void this.running()
          .call(call)
          .then(landed, () => {});
      send();
      this.waiting.add(send);
    });
  }

  close(): Promise<boolean> {
    this.closing ??= this.ask(store => store.close(), false, true).finally(
      async () => {
        const {thread} = this;
        this.thread = undefined;
        clearTimeout(this.timer);
        await thread?.stop();
      },
    );
    return this.closing;
  }

  private running(): Thread<Store, StoreNotice> {
    if (this.thread) return this.thread;
    clearTimeout(this.timer);
    const thread = new Thread<Store, StoreNotice>('store_worker', {
      data: this.folder,
      youngMegabytes: 1,
      onNews: notice => this.notices.tell(notice),
    });
    this.thread = thread;
    void thread.ended.then(() => this.thread === thread && this.onDeath());
    for (const send of this.waiting) send();
    if (this.deaths > 0) this.onRestart();
    return thread;
  }

  private onDeath(): void {
    this.thread = undefined;
    if (++this.deaths > 1) this.tell('cannotSave');
    if (!this.closing)
      this.timer = setTimeout(() => this.running(), RESTART_MS);
  }

  private tell(kind: 'cannotSave' | 'savingAgain'): void {
    this.notices.tell({kind, path: layoutOf(this.folder).database});
  }
}
