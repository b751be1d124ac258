import {once} from 'node:events';
import {parentPort, Worker} from 'node:worker_threads';

import {builtPath} from '../system/paths.ts';

const MAX_HEAP_MEGABYTES = 512;

/** A worker that does one job at a time, and can be stopped in mid-job. */
export class Thread<Job, Result> {
  readonly ready: Promise<unknown>;
  private readonly stopped = new AbortController();
  private readonly worker: Worker;

  constructor(name: string, workerData?: unknown) {
    this.worker = new Worker(builtPath('workers', `${name}.cjs`), {
      workerData,
      resourceLimits: {maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES},
    });
    // An error after `stop` has nobody waiting for it.
    this.worker.on('error', () => {});
    this.ready = this.nextMessage();
  }

  /** Rejects if the thread is stopped, or if the job throws, which ends it. */
  async run(job: Job): Promise<Result> {
    this.worker.postMessage(job);
    return (await this.nextMessage()) as Result;
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    await this.worker.terminate();
  }

  private async nextMessage(): Promise<unknown> {
    const {signal} = this.stopped;
    const [message] = await once(this.worker, 'message', {signal});
    return message;
  }
}

/** The worker's side of a `Thread`. */
export function takeJobs<Job>(work: (job: Job) => unknown): void {
  const port = parentPort!;
  port.on('message', (job: Job) => port.postMessage(work(job)));
  port.postMessage('ready');
}
