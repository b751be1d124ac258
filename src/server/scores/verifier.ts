import {Thread} from '../../system/worker.ts';
import type {Limits} from '../limits.ts';
import type {Refusal} from '../refusal.ts';
import type {Verdict} from './verify_submission.ts';

type VerifierThread = Thread<(file: string) => Verdict>;

const BUSY: Refusal = {
  error: 'busy',
  message: 'the server cannot check this replay now; send it again later',
};

/** The promise's value, or `undefined` if that takes over `time` ms. */
function within<T>(time: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout;
  const late = new Promise<undefined>(resolve => {
    timer = setTimeout(() => resolve(undefined), time);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/**
 * Verifies replays off the main thread. They take turns on one warm thread. One
 * that outlasts its turn keeps that thread to itself until its time is up, and
 * the queue moves on to a new one.
 */
export class Verifier {
  private warm: VerifierThread | undefined;
  private readonly costly = new Set<VerifierThread>();
  private lastTurn: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private isClosed = false;

  constructor(private readonly limits: Limits) {}

  async verify(file: string): Promise<Verdict> {
    if (this.waiting >= this.limits.waitingReplays) return BUSY;
    this.waiting++;
    const turn = this.lastTurn.then(() => this.takeTurn(file));
    this.lastTurn = turn.catch(() => {}).then(() => this.waiting--);
    try {
      const {verdict} = await turn;
      return await verdict;
    } catch (error) {
      if (this.isClosed) return BUSY;
      throw error;
    }
  }

  close(): void {
    this.isClosed = true;
    for (const thread of [this.warm, ...this.costly]) void thread?.stop();
  }

  /** Resolves when the turn is over, which may be before the verdict. */
  private async takeTurn(
    file: string,
  ): Promise<{verdict: Verdict | Promise<Verdict>}> {
    if (this.isClosed) return {verdict: BUSY};
    const {heapMegabytes} = this.limits;
    const thread = (this.warm ??= new Thread('verifier_worker', {
      heapMegabytes,
    }));
    try {
      await thread.ready();
      const pending = thread.call<Verdict>(verify => verify(file));
      const verdict = await within(this.limits.turnTime, pending);
      if (verdict) return {verdict};
      this.warm = undefined;
      return {verdict: this.finishAside(thread, pending)};
    } catch (error) {
      this.warm = undefined;
      void thread.stop();
      throw error;
    }
  }

  private async finishAside(
    thread: VerifierThread,
    pending: Promise<Verdict>,
  ): Promise<Verdict> {
    const {costlyReplays, replayTime} = this.limits;
    this.costly.add(thread);
    try {
      if (this.costly.size > costlyReplays) return BUSY;
      const message = `the replay takes over ${replayTime / 1000} s to check`;
      return (
        (await within(replayTime, pending)) ?? {error: 'tooCostly', message}
      );
    } finally {
      this.costly.delete(thread);
      void thread.stop();
    }
  }
}
