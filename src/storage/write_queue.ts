import {type Failure, failureOf} from './database.ts';
import type {Write} from './tables/writes.ts';

/** How long to wait before trying again. A newer database stays newer. */
const RETRY_MS = {locked: 100, unwritable: 2000, damaged: 2000};
/** How long quitting waits for another program to let go of the database. */
const CLOSING_WAIT_MS = 30_000;

/**
 * Applies writes in one transaction, or throws. Returns those that it refused,
 * which can never be stored.
 */
type Commit = (writes: readonly Write[]) => readonly Write[];

interface Waiting {
  readonly write: Write;
  /** One for this write, and one for each that it superseded. */
  readonly resolvers: Array<() => void>;
}

/** The writes that are not on disk yet, tried in order until they land. */
export class WriteQueue {
  /** A write supersedes a waiting one of the same kind and id. */
  private readonly waiting = new Map<string, Waiting>();
  private failure?: Failure;
  private timer?: NodeJS.Timeout;
  private hasRefused = false;
  private isClosed = false;

  constructor(
    private readonly commit: Commit,
    private readonly onEmpty: () => void,
  ) {}

  add(write: Write): Promise<void> {
    const key = `${write.kind} ${write.id}`;
    const resolvers = this.waiting.get(key)?.resolvers ?? [];
    this.waiting.set(key, {write, resolvers});
    // Writes that piled up behind a slow disk share the next transaction.
    if (!this.failure) this.flushIn(0);
    return new Promise(resolve => resolvers.push(resolve));
  }

  isWaitingFor(id: string): boolean {
    return [...this.waiting.values()].some(({write}) => write.id === id);
  }

  /** Has one try at all that waits. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.waiting.size === 0) return;
    const batch = [...this.waiting];
    let refused: readonly Write[];
    try {
      refused = this.commit(batch.map(([, {write}]) => write));
    } catch (error) {
      this.failure = failureOf(error);
      if (this.failure !== 'newer') this.flushIn(RETRY_MS[this.failure]);
      return;
    }
    this.failure = undefined;
    for (const [key, {write, resolvers}] of batch) {
      this.waiting.delete(key);
      if (refused.includes(write)) this.hasRefused = true;
      else for (const resolve of resolvers) resolve();
    }
    this.onEmpty();
  }

  /** Outwaits a lock. Returns whether every write there ever was is on disk. */
  async close(): Promise<boolean> {
    const deadline = performance.now() + CLOSING_WAIT_MS;
    this.isClosed = true;
    this.flush();
    while (this.isWorthWaiting && performance.now() < deadline) {
      await new Promise(resolve => setTimeout(resolve, RETRY_MS.locked));
      this.flush();
    }
    return this.waiting.size === 0 && !this.hasRefused;
  }

  private get isWorthWaiting(): boolean {
    return this.waiting.size > 0 && (this.failure ?? 'locked') === 'locked';
  }

  private flushIn(delay: number): void {
    if (!this.isClosed) this.timer ??= setTimeout(() => this.flush(), delay);
  }
}
