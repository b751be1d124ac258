import {subscribe, unsubscribe} from 'node:diagnostics_channel';
import type {Worker} from 'node:worker_threads';

import {ComputerSeats} from '../../src/online/match/computer_seats.ts';
import {HostedMatch} from '../../src/online/match/hosted_match.ts';
import {resolveChoice} from '../../src/online/rooms/choices.ts';
import {ComputerPool} from '../../src/server/rooms/computer_pool.ts';
import {afterTest} from '../support/clean_up.ts';
import {eventually} from '../support/eventually.ts';
import {thinkOnThisThread} from '../support/thinker.ts';

const OPTIONS = {players: 3, opponent: 'medium'};

/** A match whose game time waits for each answer. */
function matchWith(startThinker, seed = 1) {
  const choice = resolveChoice({mode: 'tetris-versus', options: OPTIONS});
  const match = new HostedMatch({...choice, seed});
  let answered = () => {};
  const seats = new ComputerSeats(match, startThinker, () => answered());
  afterTest(() => seats.close());
  let now = 1;
  async function playTo(time: number) {
    for (; now < time; now += 50) {
      seats.drive(now);
      while (seats.due === Infinity) {
        await new Promise<void>(resolve => (answered = resolve));
        seats.drive(now);
      }
      match.prediction.seal(now - 250);
    }
    return match.log(0).entries;
  }
  return {match, seats, playTo};
}

function startPool() {
  const workers: Worker[] = [];
  const note = ({worker}) => void workers.push(worker);
  subscribe('worker_threads', note);
  afterTest(() => unsubscribe('worker_threads', note));
  const lines: string[] = [];
  const {startThinker} = new ComputerPool((_, line) => lines.push(line));
  return {workers, lines, startThinker};
}

test('matches that share the pool play as each does on this thread, and leave no thread', async () => {
  const {workers, lines, startThinker} = startPool();
  const seeds = [1, 2, 3, 4, 5];
  const pooled = seeds.map(seed => matchWith(startThinker, seed));
  const logs = await Promise.all(pooled.map(({playTo}) => playTo(5000)));
  for (const [index, seed] of seeds.entries()) {
    expect(logs[index].length).toBeGreaterThan(20);
    const here = await matchWith(thinkOnThisThread, seed).playTo(5000);
    expect(logs[index]).toEqual(here);
  }
  expect(workers.length).toBeLessThan(seeds.length);
  for (const {seats} of pooled) seats.close();
  await eventually(() => {
    expect(new Set(workers.map(({threadId}) => threadId))).toEqual(
      new Set([-1]),
    );
  });
  expect(lines).toEqual([]);
});

test('a thread that dies is logged and replaced, and the computer plays on', async () => {
  const {workers, lines, startThinker} = startPool();
  const {match, playTo} = matchWith(startThinker);
  for (const deaths of [1, 2, 3, 4]) {
    await playTo(deaths * 3000);
    await workers.at(-1)!.terminate();
  }
  await playTo(30_000);
  expect(lines).toHaveLength(4);
  const [, ...computers] = match.prediction.sealedScene.players;
  for (const {stats} of computers) expect(stats.pieces).toBeGreaterThan(15);
});

test('a thread that gives no answer for ten seconds is ended', async () => {
  jest.useFakeTimers();
  afterTest(() => jest.useRealTimers());
  const {workers, lines, startThinker} = startPool();
  const {playTo} = matchWith(startThinker);
  const played = playTo(1000);
  // No answer can come between two statements.
  jest.advanceTimersByTime(10_000);
  await played;
  expect([workers.length, lines.length]).toEqual([2, 1]);
});
