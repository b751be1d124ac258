import {localCoach} from './support.ts';

const JOBS = {
  double: number => number * 2,
  *upTo(last) {
    for (let number = 1; number <= last; number++) yield number;
  },
  fail() {
    throw new Error('No such luck');
  },
};

test('the worker starts when first asked, and ends after an idle minute', async () => {
  const coach = localCoach(JOBS);
  expect(coach.workers).toEqual([]);
  expect(await coach.ask('double', 2)).toBe(4);
  coach.testClock.wait(59_000);
  expect(await coach.ask('upTo', 3)).toBe(3);
  coach.testClock.wait(59_000);
  expect(coach.workers).toMatchObject([{hasEnded: false}]);
  coach.testClock.wait(1000);
  expect(coach.workers).toMatchObject([{hasEnded: true}]);
  expect(await coach.ask('double', 3)).toBe(6);
});

test('an endless job lets another through, and can be abandoned', async () => {
  const coach = localCoach(JOBS);
  let isWanted = true;
  const endless = coach.follow('upTo', [Infinity], () => isWanted);
  expect(await coach.ask('double', 4)).toBe(8);
  isWanted = false;
  await expect(endless).resolves.toBeUndefined();
});

test('a job fails with its error, or with its worker, and the next one works', async () => {
  const coach = localCoach(JOBS);
  await expect(coach.ask('fail')).rejects.toThrow('No such luck');
  const dies = () => void coach.workers[0].stop();
  await expect(coach.follow('upTo', [Infinity], dies)).rejects.toThrow('ended');
  expect(await coach.ask('double', 1)).toBe(2);
});

test('a closed coach starts no worker and leaves no timer', async () => {
  const coach = localCoach(JOBS);
  const job = coach.ask('upTo', Infinity);
  await coach.close();
  await expect(job).rejects.toThrow('ended');
  await expect(coach.ask('double', 1)).rejects.toThrow('closed');
  expect(coach.workers).toHaveLength(1);
  expect(coach.testClock.timers).toEqual([]);
});
