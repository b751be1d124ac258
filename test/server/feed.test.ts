import {get, type IncomingMessage} from 'node:http';
import {createInterface} from 'node:readline';
import {Writable} from 'node:stream';

import {Feed} from '../../src/server/page/feed.ts';
import {ScoreFile, scoreLayoutOf} from '../../src/server/scores/score_file.ts';
import {eventually} from '../support/eventually.ts';
import {begin, end, replayFile} from './samples.ts';
import {serve} from './serve.ts';

/** The latest event of each kind, kept up to date. */
async function watch(server: {url: string}) {
  const response = await new Promise<IncomingMessage>(resolve =>
    get(`${server.url}/api/events`, resolve),
  );
  expect(response.headers['content-type']).toBe('text/event-stream');
  const latest: Record<string, unknown> = {};
  let name = '';
  createInterface(response)
    .on('line', line => {
      if (line.startsWith('event: ')) name = line.slice(7);
      if (line.startsWith('data: ')) latest[name] = JSON.parse(line.slice(6));
    })
    .on('error', () => {});
  return (expected: object) =>
    eventually(() => expect(latest).toMatchObject(expected));
}

test('a watcher gets the present state, then each change', async () => {
  const server = await serve();
  const sees = await watch(server);
  await sees({
    scores: {tables: [], unverified: []},
    games: {count: 0},
    removals: 0,
  });
  await server.submit(replayFile());
  await sees({scores: {tables: [{scores: [{nickname: 'Ada'}]}]}});
  const client = await server.dial();
  await client.say(begin());
  await sees({games: {games: [{nickname: 'Pyton'}]}});
  await client.say(end(4));
  await sees({games: {count: 0}, scores: {unverified: [{best: 4}]}});

  const operator = new ScoreFile(scoreLayoutOf(server.database), () => {});
  await operator.remove([1]);
  await operator.close();
  await sees({
    scores: {tables: []},
    sizes: [{ranking: 'unverified', mode: null, names: 1}],
    removals: 1,
  });
});

describe('over time', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  function watched(read: () => number) {
    const events: string[] = [];
    const errors: unknown[] = [];
    let isReading = true;
    let resume = () => {};
    const response = new Writable({
      highWaterMark: 1,
      write(bytes, _, done) {
        events.push(`${bytes}`);
        if (isReading) done();
        else resume = done;
      },
    });
    const topic = {name: 'n', version: read, read};
    new Feed([topic], error => errors.push(error)).add(response as never);
    const stall = () => (isReading = false);
    return {events, errors, response, stall, resume: () => resume()};
  }

  test('a slow watcher skips to the latest state', async () => {
    let value = 0;
    const {events, stall, resume} = watched(() => value);
    stall();
    for (; value < 50; value++) await jest.advanceTimersByTimeAsync(100);
    resume();
    await jest.advanceTimersByTimeAsync(1000);
    expect(events).toEqual(['event: n\ndata: 0\n\n', 'event: n\ndata: 50\n\n']);
  });

  test('a quiet stream has only heartbeats, and no timer once it is left', async () => {
    const {events, response} = watched(() => 0);
    await jest.advanceTimersByTimeAsync(31_000);
    expect(events.slice(1)).toEqual(
      Array(3).fill('event: heartbeat\ndata: {}\n\n'),
    );
    response.destroy();
    await jest.advanceTimersByTimeAsync(0);
    expect(jest.getTimerCount()).toBe(0);
  });

  test('a failure ends the stream, and is told once', async () => {
    const {errors, response} = watched(() => {
      throw new Error('disk I/O error');
    });
    await jest.advanceTimersByTimeAsync(1000);
    expect(errors).toHaveLength(1);
    expect(response.writableEnded).toBe(true);
  });
});
