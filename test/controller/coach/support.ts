import {setImmediate} from 'node:timers/promises';

import {Coach} from '../../../src/controller/coach/coach.ts';
import {JobRunner} from '../../../src/controller/coach/job_runner.ts';
import {JOBS} from '../../../src/controller/coach/jobs.ts';
import {TestClock} from '../support.ts';

/** The real coach, with its worker's side on this thread. Give it as `ports: {coach}`. */
export function localCoach(jobs = JOBS) {
  const clock = new TestClock();
  const workers = [];
  let calls = 0;
  const coach = new Coach(clock, () => {
    const runner = new JobRunner(jobs);
    const worker = {
      hasEnded: false,
      async call(job) {
        calls++;
        await setImmediate();
        calls--;
        if (worker.hasEnded) throw new Error('The worker has ended');
        return job(runner);
      },
      stop: async () => void (worker.hasEnded = true),
    };
    workers.push(worker);
    return worker;
  });
  /** Resolves once no job is under way. */
  async function idle() {
    do await setImmediate();
    while (calls > 0);
  }
  return Object.assign(coach, {testClock: clock, workers, idle});
}
