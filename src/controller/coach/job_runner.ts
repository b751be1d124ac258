/** @fileoverview The worker's side of the coach. */

/** Milliseconds for which a long job runs before other jobs get their turn. */
const SLICE = 100;

export type JobTable = Readonly<Record<string, (...args: never[]) => unknown>>;

export interface Step {
  readonly answer: unknown;
  readonly isLast: boolean;
}

function isGenerator(value: unknown): value is Generator<unknown, unknown> {
  return Object.prototype.toString.call(value) === '[object Generator]';
}

/** Runs jobs a slice at a time, and only when asked for the next. */
export class JobRunner {
  private readonly underWay = new Map<number, Generator<unknown, unknown>>();

  constructor(private readonly jobs: JobTable) {}

  begin(id: number, name: string, args: readonly unknown[]): Step {
    const answer = this.jobs[name](...(args as never[]));
    if (!isGenerator(answer)) return {answer, isLast: true};
    this.underWay.set(id, answer);
    return this.resume(id);
  }

  resume(id: number): Step {
    const job = this.underWay.get(id)!;
    const end = Date.now() + SLICE;
    let answer: unknown;
    do {
      const {value, done} = job.next();
      answer = value ?? answer;
      if (done) return {answer, isLast: true};
    } while (Date.now() < end);
    return {answer, isLast: false};
  }

  forget(id: number): void {
    this.underWay.delete(id);
  }
}
