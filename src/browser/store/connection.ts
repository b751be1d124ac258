import {openDB} from 'idb';

import {Notices} from '../../storage/notices.ts';
import {
  createTables,
  type Database,
  type Reading,
  type Schema,
  TABLES,
  VERSION,
  type Writing,
} from './schema.ts';

/** In milliseconds. Some browsers never answer where they will not store. */
const OPENING_WAIT = 4000;
const RETRY_DELAY = 2000;

type Job<T> = (tx: Writing) => Promise<T>;

interface Waiting {
  readonly job: Job<void>;
  /** One for this write, and one for each that it superseded. */
  readonly resolvers: Array<() => void>;
}

/** A database that may be refused, full or lost, and the writes that await it. */
export class Connection {
  readonly notices = new Notices();
  private db?: Database;
  private opening?: Promise<Database>;
  private readonly waiting = new Map<string, Waiting>();
  /** Calls take turns, so that a read follows the writes before it. */
  private turn: Promise<unknown> = Promise.resolve();
  private retry?: number;

  constructor(private readonly name: string) {}

  /** It supersedes a waiting write of the same `key`. Resolves once stored. */
  write(key: string, job: Job<void>): Promise<void> {
    const resolvers = this.waiting.get(key)?.resolvers ?? [];
    this.waiting.set(key, {job, resolvers});
    if (this.retry === undefined) void this.flush();
    return new Promise(resolve => resolvers.push(resolve));
  }

  isWaiting(key: string): boolean {
    return this.waiting.has(key);
  }

  withdraw(key: string): void {
    this.waiting.delete(key);
  }

  /** `undefined` if the database cannot be had. */
  read<T>(query: (tx: Reading) => Promise<T>): Promise<T | undefined> {
    void this.flush();
    return this.attempt(db => query(db.transaction(TABLES, 'readonly')));
  }

  /** A write that is tried once, for its answer. */
  change<T>(job: Job<T>): Promise<T | undefined> {
    void this.flush();
    return this.attempt(db => transact(db, job));
  }

  /** It waits for nothing, so it gets through as the tab closes. */
  endLease(tab: string): void {
    try {
      const tx = this.db?.transaction('leases', 'readwrite');
      Promise.all([tx?.store.delete(tab), tx?.done]).catch(() => {});
      tx?.commit();
    } catch {
      // The lease runs out by itself.
    }
  }

  /** Returns whether every write is stored. */
  async close(): Promise<boolean> {
    await this.flush();
    clearTimeout(this.retry);
    this.disconnect();
    return this.waiting.size === 0;
  }

  private async flush(): Promise<void> {
    if (this.waiting.size === 0) return void (await this.turn);
    await this.attempt(async db => {
      const batch = [...this.waiting];
      if (batch.length === 0) return;
      await transact(db, async tx => {
        for (const [, {job}] of batch) await job(tx);
      });
      for (const [key, write] of batch) {
        // One that came meanwhile shares the resolvers, and is still to be made.
        if (this.waiting.get(key) !== write) continue;
        this.waiting.delete(key);
        for (const resolve of write.resolvers) resolve();
      }
      this.notices.tell({kind: 'savingAgain', path: location.host});
    });
  }

  private attempt<T>(
    use: (db: Database) => Promise<T>,
  ): Promise<T | undefined> {
    const outcome = this.turn
      .then(() => (this.opening ??= this.open()))
      .then(use)
      .catch((error: Error) => void this.fail(error));
    this.turn = outcome;
    return outcome;
  }

  private async open(): Promise<Database> {
    const opened = openDB<Schema>(this.name, VERSION, {
      upgrade: createTables,
      // A later release, in another tab, is waiting to change the tables.
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
    const late = new Promise<never>((_, reject) =>
      setTimeout(reject, OPENING_WAIT, new Error('No answer')),
    );
    return (this.db = await Promise.race([opened, late]));
  }

  private disconnect(): void {
    this.db?.close();
    this.db = this.opening = undefined;
  }

  private fail(error: Error | null): void {
    const kind = error?.name === 'VersionError' ? 'newer' : 'noStorage';
    this.notices.tell({kind, path: location.host});
    this.retry ??= window.setTimeout(() => {
      this.retry = undefined;
      this.disconnect();
      void this.flush();
    }, RETRY_DELAY);
  }
}

async function transact<T>(db: Database, job: Job<T>): Promise<T> {
  const tx = db.transaction(TABLES, 'readwrite');
  const [answer] = await Promise.all([job(tx), tx.done]);
  return answer;
}
