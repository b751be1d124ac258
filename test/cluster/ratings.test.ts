import {eventually} from '../support/eventually.ts';
import {admitted, begin, finish, visitorsOf} from './players.ts';
import {startSite} from './site.ts';

const secretOf = (digit: number) => `${digit}`.repeat(18);

/** Ann and Bob are in a room of the second process, which has no database. */
async function start() {
  const site = await startSite();
  const {url} = site;
  // nginx takes the processes in turn.
  await admitted(visitorsOf(url, '').make());
  const ann = await admitted(visitorsOf(url, 'Ann', secretOf(1)).make());
  const {code} = ann.state;
  const bob = await admitted(visitorsOf(url, 'Bob', secretOf(2)).join(code));
  async function kept() {
    const address = `${site.processes[0].url}/api/profiles?name=Bob`;
    const {matches} = await (await fetch(address)).json();
    return matches;
  }
  const impostor = visitorsOf(url, 'ann', secretOf(3));
  return {...site, pair: [ann, bob], ann, bob, kept, impostor};
}

function rated({match}) {
  return eventually(() => {
    expect(match.rating.after).toBeGreaterThan(match.rating.before);
    return match.rating;
  });
}

async function rematch(pair) {
  await eventually(() => {
    for (const {state} of pair) expect(state.phase).toBe('over');
  });
  await begin(pair);
}

test('names and matches outlast the database’s process, and Redis', async () => {
  const {processes, redis, pair, bob, kept, impostor} = await start();
  for (let i = 0; i < processes.length; i++) {
    expect(await impostor.make()).toEqual({refusal: 'nameTaken'});
  }
  await begin(pair);
  await finish(pair);
  const first = await rated(bob);

  await rematch(pair);
  await processes[0].kill('SIGKILL');
  await finish(pair);
  const guest = await admitted(impostor.make());
  expect(guest.state).toMatchObject({
    nameTrouble: 'unchecked',
    seats: [{name: ''}, {}],
  });
  expect(bob.match.rating).toBe('pending');
  processes[0].run();
  const second = await rated(bob);
  expect(second.before).toBe(first.after);
  guest.ready({});
  await eventually(() => expect(guest.state.nameTrouble).toBe('nameTaken'));

  await rematch(pair);
  await redis.stop();
  await finish(pair);
  await redis.restart();
  expect((await rated(bob)).before).toBe(second.after);
  expect(await kept()).toHaveLength(3);
  const logs = JSON.stringify(processes.map(({output}) => output));
  expect(logs).not.toMatch(/(\d)\1{17}|given up/);
});

test('a match that is sent again and again is kept once', async () => {
  const {processes, pair, bob, kept} = await start();
  await begin(pair);
  process.kill(processes[0].pid!, 'SIGSTOP');
  await finish(pair);
  await eventually(() =>
    expect(processes[1].output.stderr).toContain('waits for the database'),
  );
  const stopped = processes[1].kill('SIGTERM');
  process.kill(processes[0].pid!, 'SIGCONT');
  expect((await rated(bob)).before).toBe(1000);
  expect(await stopped).toMatchObject({code: 0});
  expect(await kept()).toHaveLength(1);
});

test('a match that has to be given up is in the log', async () => {
  const {processes, pair} = await start();
  await begin(pair);
  await processes[0].kill('SIGKILL');
  void processes[1].kill('SIGTERM');
  await eventually(() =>
    expect(processes[1].output.stdout).toContain('waiting up to'),
  );
  await finish(pair);
  const {stderr} = await processes[1].kill('SIGTERM');
  expect(stderr).toMatch(/"Ann".*"place":2.*"Bob".*"place":1.* is given up/);
  expect(stderr).not.toMatch(/[0-9a-f]{64}/);
});
