import type {Remote} from 'comlink';

import type {CoachWorker} from '../../controller/coach/coach.ts';
import type {JobRunner} from '../../controller/coach/job_runner.ts';

/** The build fills this in, with a name that no other release has. */
declare const COACH_SCRIPT: string;

/** The page's end of the coach's Web Worker. */
export class CoachThread implements CoachWorker {
  hasEnded = false;
  private readonly worker = new Worker(COACH_SCRIPT);
  private readonly runner = import('comlink').then(({wrap}) => ({
    remote: wrap<JobRunner>(this.worker),
  }));
  /** Ends the calls under way, which comlink would leave waiting for ever. */
  private readonly cutOffs = new Set<(cause: Error) => void>();

  constructor() {
    this.worker.onerror = (): void => void this.stop();
    this.runner.catch(() => this.stop());
  }

  call<T>(job: (runner: Remote<JobRunner>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.cutOffs.add(reject);
      if (this.hasEnded) return void this.stop();
      void this.runner
        .then(({remote}) => job(remote))
        .then(resolve, reject)
        .finally(() => this.cutOffs.delete(reject));
    });
  }

  async stop(): Promise<void> {
    this.hasEnded = true;
    this.worker.terminate();
    const cause = new Error(`${COACH_SCRIPT} has ended, or was not fetched`);
    for (const cutOff of this.cutOffs) cutOff(cause);
  }
}
