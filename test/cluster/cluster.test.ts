import {readdirSync} from 'node:fs';

import {run} from '../e2e/server/command.ts';
import {scratchFolder} from '../support/clean_up.ts';
import {eventually} from '../support/eventually.ts';
import {admitted, ask, begin, finish, holderOf, visitorsOf} from './players.ts';
import {PASSWORD, startRedis, startSite} from './site.ts';

const QUICK = {type: 'quick', name: 'Ada', mode: 'snake-duel'};

async function start() {
  const site = await startSite();
  const visitors = visitorsOf(site.url);
  /** nginx takes the processes in turn, so this needs few tries. */
  async function at(holder: number, enter = visitors.make) {
    const room = await admitted(enter());
    if ((await holderOf(site.processes[0].url, room)) === holder) return room;
    room.leave();
    return at(holder, enter);
  }
  async function pairAt(holder: number) {
    const maker = await at(holder);
    return [maker, await admitted(visitors.join(maker.state.code))];
  }
  return {...site, ...visitors, at, pairAt};
}

async function logged(processes, stream: 'stdout' | 'stderr', words: string) {
  for (const {output} of processes) {
    await eventually(() => expect(output[stream]).toContain(words));
  }
}

/** Apart from that of a match which ended while Redis was away. */
function expectOneErrorEach(processes) {
  for (const {output} of processes) {
    const rest = output.stderr.replace(/.*waits for the database\n/, '');
    expect(rest).toMatch(/^.*\n$/);
  }
}

test('players who arrive at different processes meet, and play', async () => {
  const {url, processes, arrivals, pair, quick, join} = await start();
  const friends = await pair();
  const strangers = [await admitted(quick()), await admitted(quick())];
  await eventually(() => expect(arrivals().slice(0, 4)).toEqual([0, 1, 2, 0]));
  const {code} = strangers[0].state;
  expect(strangers[1].state.code).toBe(code);
  expect(await join('AAAAA')).toEqual({refusal: 'wrongCode'});

  await begin([...friends, ...strangers]);
  await eventually(async () => {
    const listed = await (await fetch(`${url}/api/matches`)).json();
    expect(listed).toMatchObject({matches: [{code}]});
  });
  await finish(friends);

  const feed = (await fetch(`${url}/api/events`)).body!.getReader();
  expect((await feed.read()).done).toBe(false);
  await feed.cancel();
  expect((await fetch(`${url}/api/scores`)).status).toBe(200);
  expect((await fetch(`${processes[1].url}/api/scores`)).status).toBe(404);
  expect(readdirSync(processes[1].home)).toEqual([]);
});

test('nobody in a crowd that asks at once is left alone', async () => {
  const {quick} = await start();
  const crowd = await Promise.all(
    Array.from({length: 30}, () => admitted(quick())),
  );
  await eventually(() => {
    const rooms = Map.groupBy(crowd, ({state}) => state.code);
    expect([...rooms.values()].map(({length}) => length)).toEqual(
      Array(15).fill(2),
    );
  });
});

test('two winners who are left alone in different processes meet', async () => {
  const {url, quick} = await start();
  const winners = [];
  // nginx takes the processes in turn, so the two rooms are made in different ones.
  for (let i = 0; i < 2; i++) {
    const [winner, loser] = [await admitted(quick()), await admitted(quick())];
    loser.leave();
    await eventually(() => expect(winner.state.phase).toBe('over'));
    winners.push(winner);
  }
  const holders = await Promise.all(winners.map(each => holderOf(url, each)));
  expect(holders[0]).not.toBe(holders[1]);
  // One who asks and never shows up.
  await ask(url, {...QUICK, mode: 'tetris-versus'});

  for (const winner of winners) winner.ready({});
  await eventually(() => {
    expect(winners[0].state.phase).toBe('playing');
    expect(winners[0].match.id).toBe(winners[1].match.id);
  });
});

test('kill -9 ends only its own matches, whose players are told', async () => {
  const {processes, pairAt, quick, join} = await start();
  const [spared, doomed] = [await pairAt(1), await pairAt(2)];
  await begin([...spared, ...doomed]);
  const {reservation: waiting} = await ask(processes[2].url, QUICK);
  await processes[2].kill('SIGKILL');

  await eventually(() => {
    for (const {link} of doomed) {
      expect(link).toEqual({state: 'lost', why: 'gone'});
    }
  });
  await finish(spared);
  expect(await join(doomed[0].state.code)).toEqual({refusal: 'wrongCode'});
  const {reservation} = await ask(processes[0].url, QUICK);
  expect(reservation.roomId).not.toBe(waiting.roomId);
  const next = [await admitted(quick()), await admitted(quick())];
  expect(next[0].state.code).toBe(next[1].state.code);
});

test('matches go on without Redis, and matchmaking comes back', async () => {
  const {url, redis, processes, pairAt, make, quick, join} = await start();
  const [during, after] = [await pairAt(1), await pairAt(2)];
  const waiting = await admitted(quick());
  await begin([...during, ...after]);

  await redis.stop();
  await logged(processes, 'stderr', 'is away');
  expect(await make()).toEqual({refusal: 'busy'});
  // Whichever process is asked first, a player who drops finds the way back.
  for (let i = 0; i < 3; i++) expect(await holderOf(url, after[0])).toBe(2);
  await admitted(join(after[0].state.code, 'watcher'));
  await finish(during);

  await redis.restart();
  await logged(processes, 'stdout', 'is back');
  expect(await holderOf(processes[0].url, after[0])).toBe(2);
  expect((await admitted(quick())).state.code).toBe(waiting.state.code);
  await admitted(join((await admitted(make())).state.code));
  await finish(after);
  expectOneErrorEach(processes);
});

test('a Redis that stands still counts as away, until it goes on', async () => {
  const {redis, processes, pairAt, make, quick, join} = await start();
  const playing = await pairAt(1);
  const waiting = await admitted(quick());
  await begin(playing);

  redis.signal('SIGSTOP');
  expect(await make()).toEqual({refusal: 'busy'});
  await logged(processes, 'stderr', 'is away');
  expect(await quick()).toEqual({refusal: 'busy'});
  await admitted(join(playing[0].state.code, 'watcher'));
  await finish(playing);

  redis.signal('SIGCONT');
  await logged(processes, 'stdout', 'is back');
  expect(await holderOf(processes[0].url, playing[0])).toBe(1);
  const rival = await admitted(quick());
  await eventually(() => expect(rival.state.code).toBe(waiting.state.code));
  expectOneErrorEach(processes);
});

test('a process that stands still is reported and unlisted, until it goes on', async () => {
  const {url, processes, at, pairAt, make, quick, join} = await start();
  const friends = await pairAt(2);
  const {code} = friends[0].state;
  const listed = async () =>
    (await (await fetch(`${url}/api/matches`)).json()).matches;
  await at(2, quick);
  await admitted(quick());
  await eventually(async () => expect(await listed()).toHaveLength(1));

  process.kill(processes[2].pid!, 'SIGSTOP');
  const errors = () => processes.map(({output}) => output.stderr).join('');
  await eventually(() =>
    expect(errors()).toContain('/rooms/3 does not answer'),
  );
  await eventually(async () => expect(await listed()).toEqual([]));
  // nginx begins at each process in turn.
  const thrice = <T>(job: () => Promise<T>) =>
    Promise.all([job(), job(), job()]);
  const [joins] = await Promise.all([
    thrice(() => join(code, 'watcher')),
    thrice(() => admitted(make())),
  ]);
  expect(joins).toEqual(Array(3).fill({refusal: 'busy'}));

  process.kill(processes[2].pid!, 'SIGCONT');
  await eventually(async () => expect(await listed()).toHaveLength(1));
  expect(await holderOf(processes[0].url, friends[0])).toBe(2);
  await eventually(() => {
    for (const {link} of friends) expect(link.state).toBe('connected');
  });
  await begin(friends);
  await finish(friends);
  expect(errors().match(/does not answer/g)).toHaveLength(1);
});

test('a process that is stopping is passed over, and needs no Redis to end', async () => {
  const {redis, processes, arrivals, pair, make} = await start();
  // Not `pairAt`: a process waits 15 s for a seat that was only asked about.
  await admitted(make());
  const last = await pair();
  await begin(last);
  const stopped = processes[1].kill('SIGTERM');
  await eventually(() =>
    expect(processes[1].output.stdout).toContain('waiting up to'),
  );
  for (let i = 0; i < 3; i++) await admitted(make());
  await eventually(() => expect(arrivals().length).toBeGreaterThan(5));
  expect(new Set(arrivals().slice(3))).toEqual(new Set([0, 2]));
  await finish(last);
  expect(await stopped).toMatchObject({code: 0, stderr: ''});

  await redis.stop();
  expect(await processes[2].kill('SIGTERM')).toMatchObject({code: 0});
});

test('a wrong password gets one plain line, which does not show it', async () => {
  const url = (await startRedis()).url.replace(PASSWORD, 'guess');
  const flags = ['--redis', url, '--public-address', 'localhost'];
  const ended = await run(scratchFolder(), 'serve', '--rooms-only', ...flags);
  expect(ended).toMatchObject({code: 1, stdout: ''});
  expect(ended.stderr).toMatch(/^brickgame: Redis .* refuses: WRONGPASS.*\n$/);
  expect(ended.stderr).not.toContain('guess');
});
