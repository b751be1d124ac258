import {withTimeout} from '../../online/timeout.ts';
import {type Failure, failureOf} from './failure.ts';

/** In milliseconds: how long to wait before trying again. */
const RETRY = {locked: 100, other: 2000};
/** How long closing waits for another program to let go of the data. */
const CLOSING_WAIT = 30_000;
/** In characters: about two hundred games. */
const REMEMBERED = 2 ** 20;
/** What a write is taken to hold, besides its long text. */
const OVERHEAD = 1000;

/** A write supersedes an earlier one of the same kind and id. */
export interface Keyed {
  readonly kind: string;
  readonly id: string;
}

/** Where the writes go. */
export interface Destination<Write, Answer> {
  /** Makes them in one transaction and answers each, or rejects. */
  commit(writes: readonly Write[]): Promise<readonly Answer[]>;
  /** The length of the write's long text, if it has one. */
  sizeOf(write: Write): number;
}

interface Waiting<Write, Answer> {
  readonly write: Write;
  /** One for this write, and one for each that it superseded. */
  readonly resolvers: Array<(answer: Answer) => void>;
}

function keyOf({kind, id}: Keyed): string {
  return `${kind} ${id}`;
}

/**
 * Tries writes in order until they land. It remembers the latest that have, and
 * makes them again if the destination turns out to have lost them.
 */
export class WriteQueue<Write extends Keyed, Answer> {
  /** Why the writes that wait have not landed. */
  private failure?: {readonly kind: Failure; readonly error: unknown};
  /** Both are oldest first. */
  private waiting = new Map<string, Waiting<Write, Answer>>();
  private readonly landed = new Map<string, Write>();
  private landedSize = 0;
  /** Calls take turns, so that a read follows the writes before it. */
  private turn: Promise<unknown> = Promise.resolve();
  /** A try at the writes that wait, which has not begun yet. */
  private nextTry?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  private isClosed = false;

  constructor(private readonly destination: Destination<Write, Answer>) {}

  /** Resolves once the write has landed, which may be never. */
  add(write: Write): Promise<Answer> {
    const key = keyOf(write);
    const resolvers = this.waiting.get(key)?.resolvers ?? [];
    this.withdraw(write);
    this.waiting.set(key, {write, resolvers});
    if (!this.failure && !this.isClosed) void this.flush();
    return new Promise(resolve => resolvers.push(resolve));
  }

  get isEmpty(): boolean {
    return this.waiting.size === 0;
  }

  isWaiting(write: Keyed): boolean {
    return this.waiting.has(keyOf(write));
  }

  /** Neither makes the write, nor makes it again. */
  withdraw(write: Keyed): void {
    const key = keyOf(write);
    const landed = this.landed.get(key);
    if (landed) this.landedSize -= this.weigh(landed);
    this.landed.delete(key);
    this.waiting.delete(key);
  }

  /** Counts a write among those that have landed. */
  remember(write: Write): void {
    this.withdraw(write);
    this.landed.set(keyOf(write), write);
    this.landedSize += this.weigh(write);
    for (const oldest of this.landed.values()) {
      if (this.landedSize <= REMEMBERED) break;
      this.withdraw(oldest);
    }
  }

  /** Runs a query after one try at the writes that wait. */
  ask<T>(query: () => Promise<T>): Promise<T> {
    const answer = this.turn.then(() =>
      this.again(async () => {
        await this.tryWaiting();
        return query();
      }),
    );
    this.turn = answer.catch(() => {});
    return answer;
  }

  /** Gives a write `time` ms to land. It then withdraws it, and rejects with why. */
  async addWithin(time: number, write: Write): Promise<Answer> {
    const landing = this.add(write);
    // A try that is under way may yet succeed.
    if ((await withTimeout(time, landing)) === undefined) await this.turn;
    if (!this.isWaiting(write)) return landing;
    const {failure} = this;
    this.withdraw(write);
    if (this.waiting.size === 0) this.failure = undefined;
    throw failure?.error;
  }

  /** Outwaits a lock. Returns whether every write has landed. */
  async close(): Promise<boolean> {
    const deadline = performance.now() + CLOSING_WAIT;
    this.isClosed = true;
    await this.flush();
    while (this.failure?.kind === 'locked' && performance.now() < deadline) {
      await new Promise(resolve => setTimeout(resolve, RETRY.locked));
      await this.flush();
    }
    return this.waiting.size === 0;
  }

  private flush(): Promise<void> {
    // Writes that pile up behind a slow disk share the next try.
    this.nextTry ??= this.ask(async () => {});
    return this.nextTry;
  }

  private weigh(write: Write): number {
    return OVERHEAD + this.destination.sizeOf(write);
  }

  /** Runs the job, and if writes were lost, queues them and runs it once more. */
  private async again<T>(job: () => Promise<T>, tries = 2): Promise<T> {
    try {
      return await job();
    } catch (error) {
      if (failureOf(error) !== 'behind') throw error;
      this.queueLanded();
      if (tries === 1) throw error;
      return this.again(job, tries - 1);
    }
  }

  private queueLanded(): void {
    const later = this.waiting;
    this.waiting = new Map();
    for (const [key, write] of this.landed) {
      this.withdraw(write);
      this.waiting.set(key, {write, resolvers: []});
    }
    for (const [key, entry] of later) this.waiting.set(key, entry);
  }

  private async tryWaiting(): Promise<void> {
    this.nextTry = undefined;
    clearTimeout(this.retry);
    try {
      await this.again(() => this.commitWaiting());
      this.failure = undefined;
      // Those that came during a try that followed a failure have no other.
      if (this.waiting.size > 0 && !this.isClosed) void this.flush();
    } catch (error) {
      const kind = failureOf(error);
      this.failure = {kind, error};
      // A newer database stays newer.
      if (kind === 'newer' || this.isClosed) return;
      const delay = kind === 'locked' ? RETRY.locked : RETRY.other;
      this.retry = setTimeout(() => void this.flush(), delay);
    }
  }

  private async commitWaiting(): Promise<void> {
    const batch = [...this.waiting.values()];
    if (batch.length === 0) return;
    // A write that comes meanwhile shares the resolvers, and adds its own.
    const counts = batch.map(({resolvers}) => resolvers.length);
    const answers = await this.destination.commit(
      batch.map(({write}) => write),
    );
    batch.forEach((entry, index) => {
      const {write, resolvers} = entry;
      if (this.waiting.get(keyOf(write)) === entry) this.remember(write);
      for (const resolve of resolvers.splice(0, counts[index])) {
        resolve(answers[index]);
      }
    });
  }
}
