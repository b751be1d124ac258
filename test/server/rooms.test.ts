import {once} from 'node:events';
import {connect} from 'node:net';

import {Client} from '@colyseus/sdk';

import {UserAction} from '../../src/games/core/actions.ts';
import {resolveOptions} from '../../src/games/core/setup.ts';
import {modeNamed} from '../../src/games/modes.ts';
import {SYSTEM_CLOCK} from '../../src/online/clock.ts';
import {ROOM_VERSION} from '../../src/online/rooms/choices.ts';
import {
  type JoinResult,
  onlineClient,
} from '../../src/online/rooms/online_client.ts';
import type {RoomClient} from '../../src/online/rooms/room_client.ts';
import {hashOf} from '../../src/server/players/players.ts';
import {replayOf} from '../online/support.ts';
import {afterTest} from '../support/clean_up.ts';
import {eventually} from '../support/eventually.ts';
import {startProxy} from '../support/proxy.ts';
import {serve} from './serve.ts';
import {NEVER} from './support.ts';

jest.mock('ioredis', () => {
  throw new Error('Redis must load only with --redis');
});

const online = onlineClient(SYSTEM_CLOCK);
const mode = modeNamed('tetris-versus');
const VERSUS = {mode, options: resolveOptions(mode, {wins: 1})};
const PATIENT = {
  countdown: 0,
  silence: NEVER,
  awayTime: NEVER,
  shutdownTime: 0,
};

async function admitted(admission: Promise<JoinResult>) {
  const {room, refusal} = await admission;
  if (!room) throw new Error(`Refused: ${refusal}`);
  afterTest(() => room.leave());
  return room;
}

async function start(limits = {}) {
  const server = await serve({...PATIENT, ...limits});
  const proxy = await startProxy(server.url, {roundTrip: 40, jitter: 20});
  afterTest(proxy.close);
  const near = {server: server.url, nickname: 'Ada'};
  const far = {server: proxy.url, nickname: 'Bob'};
  const ask = (body: unknown) =>
    server.request('/api/rooms', {
      method: 'POST',
      headers: {'content-type': 'application/json'},
      body: JSON.stringify(body),
    });
  return {server, proxy, near, far, ask};
}

async function playing(...rooms: RoomClient[]) {
  for (const room of rooms) room.ready({});
  await eventually(() => {
    for (const {match} of rooms) expect(match?.look().status).toBe('playing');
  });
}

/** Ada is beside the server, and Bob behind the proxy. */
async function match(limits = {}) {
  const all = await start(limits);
  const ada = await admitted(online.make(all.near, VERSUS));
  const code = ada.state.code.toLowerCase();
  const bob = await admitted(online.join(all.far, code, 'player'));
  await playing(ada, bob);
  return {...all, ada, bob, code};
}

function drop({match}: RoomClient, pieces: number) {
  for (let i = 0; i < pieces; i++) {
    match!.hold([UserAction.Down]);
    match!.hold([]);
  }
}

function ended(...rooms: RoomClient[]) {
  return eventually(() => {
    for (const {match} of rooms) expect(match!.look().result).toBeDefined();
    return rooms[0].match!.look().result;
  });
}

function lost(room: RoomClient, why: string) {
  return eventually(() => expect(room.link).toEqual({state: 'lost', why}));
}

test('players and a watcher agree, through a stall and a cut', async () => {
  const {ada, bob, code, near, proxy, server} = await match();
  expect(ada.state.code).toMatch(/^[A-Z]{5}$/);
  proxy.stall(400);
  drop(bob, 2);
  const eve = await admitted(online.join(near, code, 'watcher'));
  proxy.cut();
  await eventually(() =>
    expect(eve.match!.look().players[1].stats.pieces).toBe(2),
  );
  drop(ada, 20);
  expect(await ended(ada, bob, eve)).toEqual({
    reason: 'enoughRounds',
    winner: 1,
  });
  expect(replayOf(bob.match!)).toBe(replayOf(ada.match!));
  expect(replayOf(eve.match!)).toBe(replayOf(ada.match!));
  expect(server.lines).toEqual([]);
});

test('one who stays away forfeits', async () => {
  const {ada, bob, proxy} = await match({
    awayTime: 300,
    seatTime: 600,
    silence: 3000,
  });
  proxy.setDown(true);
  expect(await ended(ada)).toEqual({reason: 'forfeit', winner: 0});
  await lost(bob, 'unreachable');
});

test('each refusal is plain', async () => {
  const {near, far, code, proxy, ask} = await match({rooms: 1});
  expect(await online.join(near, code, 'player')).toEqual({refusal: 'full'});
  for (const wrong of ['AAAAA', '', '../x', 'x'.repeat(99)]) {
    expect(await online.join(near, wrong, 'player')).toEqual({
      refusal: 'wrongCode',
    });
  }
  expect(await online.make(near, VERSUS)).toEqual({refusal: 'busy'});
  proxy.setDown(true);
  expect(await online.quick(far, VERSUS)).toEqual({refusal: 'unreachable'});
  expect(await online.quick({...far, server: 'no address'}, VERSUS)).toEqual({
    refusal: 'unreachable',
  });
  expect((await ask({version: '0', roomRequest: 1})).body.error).toBe(
    'version',
  );
  // What 1.1 sends.
  const old = {edition: '1', wish: {type: 'quick', name: '', mode: mode.id}};
  expect((await ask(old)).body.error).toBe('version');
  for (const roomRequest of [
    1,
    {type: 'quick', name: '', mode: 'tetris'},
    {type: 'quick', name: '', mode: mode.id, handling: {das: -1}},
  ]) {
    expect((await ask({version: ROOM_VERSION, roomRequest})).body.error).toBe(
      'badRequest',
    );
  }
});

test('quick matches pair all who come at once, and are listed', async () => {
  const {near, far, server} = await start();
  const rooms = await Promise.all(
    [near, far, far, near, near, far].map(who =>
      admitted(online.quick(who, VERSUS)),
    ),
  );
  await playing(...rooms);
  const codes = [...new Set(rooms.map(({state}) => state.code))];
  expect(codes).toHaveLength(3);
  await eventually(async () => {
    const {matches} = await server.get('/api/matches');
    expect(matches).toHaveLength(3);
    expect(matches).toContainEqual({
      code: codes[0],
      mode: mode.id,
      names: [expect.any(String), expect.any(String)],
      link: `play/?room=${codes[0]}&watch`,
    });
  });
});

test('a closed room gives up its code and its place', async () => {
  const {near} = await start({rooms: 1});
  const first = await admitted(online.make(near, VERSUS));
  first.leave();
  await eventually(() => admitted(online.make(near, VERSUS)));
  expect(await online.join(near, first.state.code, 'player')).toEqual({
    refusal: 'wrongCode',
  });
});

test('a faulty client harms no match, even in its own room', async () => {
  const {ada, bob, code, server, ask} = await match();
  const roomRequest = {type: 'join', name: '', code, as: 'watcher'};
  const frames = [
    [],
    [13],
    [13, 0, 0xc1],
    [13, 0, 0xdd, 255, 255, 255, 255],
    Array(5000).fill(13),
  ];
  for (let first = 0; first < 32; first++) frames.push([first, 0xd9, 200, 1]);
  for (const frame of frames) {
    const {body} = await ask({version: ROOM_VERSION, roomRequest});
    const room = await new Client(server.url).consumeSeatReservation(
      body.reservation,
    );
    room.reconnection.enabled = false;
    room.onMessage('*', () => {});
    const left = new Promise(resolve => room.onLeave(resolve));
    room.connection.send(Uint8Array.from(frame));
    room.connection.close();
    await left;
  }
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  socket.on('error', () => {}).resume();
  socket.write(
    'GET //[ HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n',
  );
  await once(socket, 'close');
  drop(bob, 20);
  expect(await ended(ada, bob)).toEqual({reason: 'enoughRounds', winner: 0});
});

describe('a server that is stopping', () => {
  test('lets a match finish, and its players come back to it', async () => {
    const {ada, bob, near, server, proxy} = await match({shutdownTime: NEVER});
    const waiting = await admitted(online.make(near, VERSUS));
    const closed = server.close();
    await lost(waiting, 'shuttingDown');
    expect(await online.make(near, VERSUS)).toEqual({refusal: 'shuttingDown'});
    proxy.cut();
    drop(bob, 20);
    expect(await ended(ada, bob)).toEqual({reason: 'enoughRounds', winner: 0});
    await closed;
    await lost(bob, 'shuttingDown');
  });

  test('waits no longer than its limit', async () => {
    const {ada, server} = await match({shutdownTime: 100});
    await server.close();
    await lost(ada, 'shuttingDown');
    expect(ada.match!.look().result).toBeUndefined();
  });
});

test('a held name needs its secret, and its matches are rated and kept', async () => {
  const {server, near, far} = await start({shutdownTime: NEVER});
  const secrets = ['1'.repeat(18), '2'.repeat(18)];
  const ada = await admitted(
    online.make({...near, secret: secrets[0]}, VERSUS),
  );
  const {code} = ada.state;
  const names = () => ada.state.seats.map(seat => seat.name);
  const other = {...far, nickname: 'ADA', secret: secrets[1]};
  for (const login of [other, {...other, secret: undefined}]) {
    for (const answer of [
      online.make(login, VERSUS),
      online.quick(login, VERSUS),
      online.join(login, code, 'player'),
    ]) {
      expect(await answer).toEqual({refusal: 'nameTaken'});
    }
  }

  const bob = await admitted(online.join(other, code, 'watcher'));
  bob.sit();
  await eventually(() => expect(bob.state.nameTrouble).toBe('nameTaken'));
  await eventually(() => expect(names()).toEqual(['Ada', '']));
  bob.rename({name: 'Bob', secret: secrets[1]});
  await playing(ada, bob);
  const closed = server.close();
  drop(bob, 30);
  await closed;
  await lost(ada, 'shuttingDown');
  const {rating} = ada.match;
  expect(rating.after).toBeGreaterThan(rating.before);

  const again = await serve({}, {database: server.database});
  const [{id, seats}] = (await again.get('/api/profiles?name=Ada')).matches;
  expect(seats).toMatchObject([
    {nickname: 'Ada', place: 1, change: rating.after - rating.before},
    {nickname: 'Bob', place: 2},
  ]);
  const replay = await (
    await fetch(`${again.url}/api/matches/${id}/replay`)
  ).text();
  expect(JSON.parse(replay).names).toEqual(['Ada', 'Bob']);
  const hidden = [...secrets, ...secrets.map(hashOf)];
  expect(replay + server.lines.join()).not.toMatch(RegExp(hidden.join('|')));
});
