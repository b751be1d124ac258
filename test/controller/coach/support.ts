import {setImmediate} from 'node:timers/promises';

import {Coach} from '../../../src/controller/coach/coach.ts';
import {JobRunner} from '../../../src/controller/coach/job_runner.ts';
import {JOBS} from '../../../src/controller/coach/jobs.ts';
import {LANGUAGES} from '../../../src/controller/settings/preferences.ts';
import {App, TestClock} from '../support.ts';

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

/** A game lost by doing nothing in Snake, or by dropping every piece after the keys of `waste`. */
export async function lost(
  mode,
  {coach = localCoach(), waste = [], ...request} = {},
) {
  const app = await App.play(mode, {ports: {coach}, ...request});
  while (mode.startsWith('tetris') && !app.panel) {
    app.wait(500);
    if (!app.panel)
      app.tap(...waste, mode === 'tetris' ? 'ArrowDown' : 'Space');
  }
  await app.runOut();
  return Object.assign(app, {
    coach,
    async act(...keys) {
      app.tap(...keys);
      await app.settle();
      await coach.idle();
      await app.settle();
    },
  });
}

/** The review of a lost game at its wordiest, in each language. */
export async function wordiestReviews(mode, request = {}) {
  const waste =
    mode === 'tetris-sprint' ? ['ArrowLeft', 'KeyZ', 'ArrowRight', 'KeyX'] : [];
  const app = await lost(mode, {waste, ...request});
  await app.act('KeyY');
  const views = {};
  const length = view => view?.panel.lines.join('').length ?? -1;
  for (const language of LANGUAGES) {
    app.controller.open({language});
    for (let stop = 0; stop < 12; stop++) {
      if (length(app.view) > length(views[language]))
        views[language] = app.view;
      app.tap('KeyN');
    }
  }
  await app.controller.close();
  return views;
}
