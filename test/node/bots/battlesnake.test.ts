import {once} from 'node:events';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {text} from 'node:stream/consumers';

import {LateError} from '../../../src/games/bots/bot.ts';
import {afterTest} from '../../support/clean_up.ts';
import {opened} from './support.ts';

/** A server whose `/move` is up to the test. */
async function snakeOf(move, options = {}, info = '{"apiversion": "1"}') {
  const calls = [];
  const sockets = new Set();
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    calls.push({url: request.url, ...(body && JSON.parse(body))});
    sockets.add(request.socket);
    if (request.url.includes('/move')) move(response, stop);
    else response.end(body ? 'ok' : info);
  });
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  afterTest(stop);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const {port} = server.address() as AddressInfo;
  const url = `ada=http://127.0.0.1:${port}/ada?key=1`;
  return {calls, sockets, stop, ...opened(url, '/', options)};
}

const up = response => response.end('{"move": "up"}');

test('a game is a start, moves and an end, seen from the bottom left', async () => {
  const {calls, sockets, play, notes} = await snakeOf(up);
  const {error} = await play();
  // It goes straight up, from the middle into the wall.
  const decisions = 20 - calls[1].you.head.y;
  expect([error, notes]).toEqual([undefined, []]);
  const paths = ['', 'start', ...Array(decisions).fill('move'), 'end'];
  expect(calls.map(({url}) => url)).toEqual(
    paths.map(path => `/ada/${path}?key=1`),
  );
  expect(sockets.size).toBeLessThan(decisions / 2);
  const {game, board, you, turn} = calls.at(-2);
  expect(game.ruleset.name).toBe('solo');
  expect(board).toMatchObject({width: 10, height: 20, snakes: [you]});
  expect(you).toMatchObject({name: 'ada', health: 100, head: {y: 19}});
  expect([turn, you.body[0]]).toEqual([decisions - 1, you.head]);
});

test('bombs are deadly hazards, and a field that wraps is called so', async () => {
  const {calls, play} = await snakeOf((_, stop) => stop());
  await play('snake-arena', {wrap: true, bombs: 3});
  const {game, board} = calls[1];
  expect(game.ruleset).toMatchObject({
    name: 'wrapped',
    settings: {hazardDamagePerTurn: 100},
  });
  expect(board.hazards).toHaveLength(3);
});

test('a tail that stays is listed twice', async () => {
  const {calls, play} = await snakeOf((_, stop) => stop());
  await play('snake-cycles', {opponent: 'easy'});
  const {game, board, you} = calls[1];
  expect([game.ruleset.name, board.snakes.length]).toEqual(['standard', 2]);
  expect(you.body.at(-1)).toEqual(you.body.at(-2));
});

function flood(response) {
  response.write('x'.repeat(100_000), error => error ?? flood(response));
}

test.each([
  [
    'fails',
    response => response.writeHead(500).end('{"move": "left"}'),
    {},
    /HTTP status 500/,
  ],
  [
    'redirects',
    response => response.writeHead(307, {location: '/else'}).end(),
    {},
    /HTTP status 307/,
  ],
  [
    'names no move',
    response => response.end('{"move": "\x1bnorth"}'),
    {},
    /"\{"move": ".*"\}"/,
  ],
  ['never stops talking', flood, {}, /too long/],
  ['hangs up', response => response.destroy(), {}, /no HTTP reply/],
])(
  'a snake that %s goes straight on, and is told once',
  async (_, move, options, note) => {
    const straight = await (await snakeOf(up)).play();
    const {play, notes, calls} = await snakeOf(move, options);
    expect(await play()).toEqual(straight);
    expect(notes).toEqual([expect.stringMatching(note)]);
    expect(calls.map(({url}) => url)).not.toContain('/else');
  },
);

/** Each deadline passes when the server says so, and never by the clock. */
function lateAt(...turns: number[]) {
  let [deadline, turn] = [new AbortController(), 0];
  const timeout = jest
    .spyOn(AbortSignal, 'timeout')
    .mockImplementation(() => (deadline = new AbortController()).signal);
  afterTest(() => timeout.mockRestore());
  return response => (turns.includes(turn++) ? deadline.abort() : up(response));
}

test('a snake that is late now and then goes straight on, and is told once', async () => {
  const straight = await (await snakeOf(up)).play();
  const {play, notes} = await snakeOf(lateAt(0, 1, 3, 4), {deadline: 20});
  expect(await play()).toEqual(straight);
  expect(notes).toEqual([expect.stringMatching(/took over 20 ms/)]);
});

test('a snake that is late three times in a row broke at the first of them', async () => {
  const {error} = await (await snakeOf(lateAt(2, 3, 4))).play();
  expect(error).toBeInstanceOf(LateError);
  expect(error).toMatchObject({
    turn: 2,
    message: expect.stringMatching(/3 times in a row/),
  });
});

test('a server that goes, or is not there, is an error', async () => {
  const {play} = await snakeOf((_, stop) => stop());
  expect((await play()).error.message).toMatch(/does not answer at http/);
  expect((await play()).error).toMatchObject({
    turn: 0,
    message: expect.stringMatching(/does not answer/),
  });
});

test('another kind of server is an error', async () => {
  const {play} = await snakeOf(up, {}, '<html>');
  expect((await play()).error.message).toMatch(/not a Battlesnake.*<html>/);
});
