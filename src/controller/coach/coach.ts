import type {Remote} from 'comlink';

import type {Clock} from '../../online/clock.ts';
import type {JobRunner, JobTable} from './job_runner.ts';
import type {Jobs} from './jobs.ts';

/** Milliseconds with no job after which the worker's memory is given back. */
const IDLE_TIME = 60_000;

/** A thread that serves a `JobRunner`. */
export interface CoachWorker {
  /** Rejects with what the job throws, or with why the thread has ended. */
  call<T>(job: (runner: Remote<JobRunner>) => Promise<T>): Promise<T>;
  readonly hasEnded: boolean;
  stop(): Promise<void>;
}

type Answer<Result> = Result extends Generator<infer Part> ? Part : Result;

/** Hears each answer of a job. It returns `false` to abandon the job. */
type Listener<T> = (answer: T) => boolean | void;

/** Thinks on a worker, which starts when first asked, and again if it dies. */
export class Coach<Table extends JobTable = Jobs> {
  private worker?: CoachWorker;
  private cancelIdling?: () => void;
  private jobs = 0;
  private lastId = 0;
  private isClosed = false;

  constructor(
    private readonly clock: Clock,
    private readonly start: () => CoachWorker,
  ) {}

  /** The job's last answer. Rejects as `follow` does. */
  async ask<Name extends keyof Table & string>(
    name: Name,
    ...args: Parameters<Table[Name]>
  ): Promise<Answer<ReturnType<Table[Name]>>> {
    let last!: Answer<ReturnType<Table[Name]>>;
    await this.follow(name, args, answer => void (last = answer));
    return last;
  }

  /**
   * Resolves when the job is done or abandoned. Rejects if it throws, if the
   * worker dies or cannot be fetched, or if the coach is closed.
   */
  async follow<Name extends keyof Table & string>(
    name: Name,
    args: Parameters<Table[Name]>,
    hear: Listener<Answer<ReturnType<Table[Name]>>>,
  ): Promise<void> {
    const worker = this.wake();
    const id = ++this.lastId;
    this.jobs++;
    try {
      let step = await worker.call(runner => runner.begin(id, name, args));
      for (;;) {
        const answer = step.answer as Parameters<typeof hear>[0];
        if (answer !== undefined && hear(answer) === false) break;
        if (step.isLast) break;
        step = await worker.call(runner => runner.resume(id));
      }
    } finally {
      // A worker that has died has forgotten already.
      worker.call(runner => runner.forget(id)).catch(() => {});
      if (--this.jobs === 0 && !this.isClosed) {
        this.cancelIdling = this.clock.after(IDLE_TIME, () => void this.rest());
      }
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.rest();
  }

  private wake(): CoachWorker {
    if (this.isClosed) throw new Error('The coach is closed');
    this.cancelIdling?.();
    if (!this.worker || this.worker.hasEnded) this.worker = this.start();
    return this.worker;
  }

  private async rest(): Promise<void> {
    const {worker} = this;
    this.cancelIdling?.();
    this.worker = undefined;
    await worker?.stop();
  }
}
