import {join} from 'node:path';

import type {StoreNotice} from '../../controller/ports/store.ts';
import {closing, type Database, failureOf, openDatabase} from '../database.ts';
import {MIGRATIONS} from '../tables/schema.ts';
import {takeLock} from './file_lock.ts';
import {sizeOf, statOf} from './files.ts';
import {isHealthy} from './health.ts';
import type {Layout} from './layout.ts';
import {clearSideFiles, recover} from './recovery.ts';
import {type Need, readStandIn} from './stand_in.ts';

/** A lock that outlasts the first wait is a long one: the queue's business. */
const LOCK_WAIT_MS = {first: 250, again: 20};
/** Another program takes its turn for one transaction, or one recovery. */
const TURN_WAIT_MS = 2000;
/** Checking this much takes a few milliseconds. Backups check the rest. */
const CHECKED_BYTES = 2 ** 20;

type Job<T> = (db: Database) => T;

/**
 * The database, open only for the length of a transaction. So harm done during
 * play is met just as harm done before it, and no cache or log hides it.
 */
export class Connection {
  /** The file that is known to have all of this program's writes. */
  private filled?: string;
  /** The file as this program left it. Any other state is checked before use. */
  private trusted?: string;
  private wait = LOCK_WAIT_MS.first;

  constructor(
    private readonly layout: Layout,
    private readonly notify: (notice: StoreNotice) => void,
    /** Repeats this program's writes, in a file that replaced the last. */
    private readonly refill: Job<void>,
  ) {}

  /** `undefined` if nothing can answer. */
  read<T>(query: Job<T>, need: Need = 'any'): T | undefined {
    try {
      return this.use(db => db.transaction(query).deferred(db));
    } catch {
      return readStandIn(this.layout, query, need);
    }
  }

  write<T>(change: Job<T>): T {
    return this.use(db => db.transaction(change).immediate(db));
  }

  /** Applies the rule of recovery now. `thorough` reads even a large file whole. */
  examine(thorough = false): void {
    this.trusted = undefined;
    try {
      this.use(() => {}, thorough);
    } catch {
      // The player has been told, and the next use tries again.
    }
  }

  private use<T>(job: Job<T>, thorough = false): T {
    try {
      const turn = takeLock(join(this.layout.locks, 'opening'), TURN_WAIT_MS);
      try {
        return this.run(job, thorough);
      } finally {
        turn.close();
      }
    } catch (error) {
      const failure = failureOf(error);
      this.trusted = undefined;
      if (failure === 'damaged' && !thorough) return this.use(job, true);
      const kind = failure === 'newer' ? 'newer' : 'cannotSave';
      if (failure === 'locked') this.wait = LOCK_WAIT_MS.again;
      else this.notify({kind, path: this.layout.database});
      throw error;
    }
  }

  private run<T>(job: Job<T>, thorough: boolean): T {
    const {database} = this.layout;
    clearSideFiles(this.layout);
    if (this.trusted !== this.onDisk().state) this.mend(thorough);
    const result = closing(
      openDatabase(database, MIGRATIONS, this.wait),
      db => {
        const {identity} = this.onDisk();
        if (identity !== (this.filled ?? identity)) {
          db.transaction(this.refill).immediate(db);
        }
        this.filled = identity;
        return job(db);
      },
    );
    this.trusted = this.onDisk().state;
    this.wait = LOCK_WAIT_MS.first;
    return result;
  }

  private mend(thorough: boolean): void {
    const {database} = this.layout;
    const isSmall = sizeOf(database) <= CHECKED_BYTES;
    if (isHealthy(database, thorough || isSmall, this.wait)) return;
    const notice = recover(this.layout, this.filled !== undefined);
    // The new file may have been given the old one's number.
    this.filled &&= 'gone';
    if (notice) this.notify(notice);
  }

  private onDisk(): {identity: string; state: string} {
    const {ino, birthtimeNs, size, ctimeNs} =
      statOf(this.layout.database) ?? {};
    return {
      identity: `${ino} ${birthtimeNs}`,
      state: `${ino} ${size} ${ctimeNs}`,
    };
  }
}
