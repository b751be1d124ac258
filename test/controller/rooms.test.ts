import {join} from 'node:path';

import {replayOf} from '../../src/controller/records/stored_games.ts';
import {verify} from '../../src/games/core/replay.ts';
import {formatReplay} from '../../src/games/core/replay_writer.ts';
import {hostingOf} from '../../src/node/hosting.ts';
import {SYSTEM_CLOCK} from '../../src/online/clock.ts';
import {onlineClient} from '../../src/online/rooms/online_client.ts';
import {serve} from '../server/serve.ts';
import {afterTest, scratchFolder} from '../support/clean_up.ts';
import {eventually} from '../support/eventually.ts';
import {startProxy} from '../support/proxy.ts';
import {localCoach} from './coach/support.ts';
import {App} from './support.ts';

const VERSUS = {mode: 'tetris-versus', variant: 'wins=1', metric: 'points'};

/** A player in real time, with a real connection once they ask for one. */
function player(nickname, request = {}, ports = {}) {
  const online = onlineClient(SYSTEM_CLOCK);
  return App.open({
    nickname,
    ...request,
    ports: {clock: SYSTEM_CLOCK, online, coach: localCoach(), ...ports},
  });
}

const sees = (app, panel) =>
  eventually(() => expect(app.panel).toMatchObject(panel));
const isTold = (app, words) =>
  eventually(() => expect(app.panel.lines.join()).toContain(words));
const plays = app =>
  eventually(() =>
    expect([app.panel, app.view.display?.countdown]).toEqual([null, undefined]),
  );
const names = app => app.view.display.sides.map(({name}) => name);
const linkOf = app => app.rows.find(({id}) => id === 'link').label;
const IN_ROOM = {title: expect.stringMatching(/^Room [A-Z]{5}$/)};

/** Ann has made a room for one round of Versus, and Bob has followed its link. */
async function room(server) {
  const ann = await player('Ann', {server});
  await ann.choose('Online', 'Make a room');
  await sees(ann, IN_ROOM);
  for (const wins of ['2', '1']) {
    ann.adjust('Rounds to win', -1);
    await eventually(() => expect(ann.row('Rounds to win').value).toBe(wins));
  }
  const bob = await player('Bob');
  await bob.choose('Online');
  bob.write('Code or link', linkOf(ann));
  await sees(bob, IN_ROOM);
  return {ann, bob, code: ann.panel.title.slice(-5)};
}

async function begin(...apps) {
  for (const app of apps) await app.choose('I am ready');
  for (const app of apps) await plays(app);
}

async function lastGame(app) {
  const [{id}] = (await app.store.history(VERSUS)).recent;
  return app.store.game(id);
}

test('two play a match while one watches, and each keeps the same replay', async () => {
  const {url} = await serve();
  const {ann, bob, code} = await room(url);
  expect(bob.labels).toEqual(expect.arrayContaining(['Ann', 'Bob (you)']));
  expect(bob.row('Rounds to win')).toMatchObject({kind: 'text', value: '1'});
  await begin(ann, bob);
  expect([names(ann), names(bob)]).toEqual([
    ['You', 'Bob'],
    ['Ann', 'You'],
  ]);

  const cy = await player('Cy', {server: url, room: code.toLowerCase()});
  await isTold(cy, 'no free seat');
  cy.tap('Enter');
  await plays(cy);
  expect([names(cy), cy.view.display.remark]).toEqual([
    ['Ann', 'Bob'],
    'Watching',
  ]);

  // Nobody can pause, restart or take help.
  ann.tap('KeyR', 'KeyG', 'KeyH');
  ann.send('focus', {focused: false});
  ann.send('focus', {focused: true});
  expect([ann.panel, ann.view.display.remark]).toEqual([null, undefined]);
  ann.tap(...Array(15).fill('Space'));
  await sees(ann, {kind: 'lost', title: 'Bob wins'});
  await sees(bob, {kind: 'won', title: 'You win!'});
  await sees(cy, {title: 'Bob wins'});
  expect([ann.sounds.at(-1), bob.sounds.at(-1)]).toEqual(['loss', 'win']);

  const games = [await lastGame(ann), await lastGame(bob)];
  expect(games).toMatchObject([
    {status: 'lost', score: 0, nickname: 'Ann', achievement: null},
    {status: 'won', score: 1, nickname: 'Bob', achievement: null},
  ]);
  const [hers, his] = games.map(replayOf);
  expect([formatReplay(hers), verify(his).error]).toEqual([
    formatReplay(his),
    undefined,
  ]);
  expect([
    await ann.store.outbox(),
    (await bob.store.overview()).records,
  ]).toEqual([[], []]);

  // Each reviews their own seat, and only Ann has dropped pieces.
  for (const app of [ann, bob]) await app.choose('Review');
  for (const app of [ann, bob])
    await eventually(() => expect(app.panel.review.status).not.toMatch(/%/));
  expect(ann.panel.pager.count).toBeGreaterThan(bob.panel.pager?.count ?? 0);
  expect(ann.labels).not.toContain('Try again from here');
  for (const app of [ann, bob]) app.tap('Escape');

  for (const app of [ann, bob]) await app.choose('Rematch');
  await plays(bob);
  bob.tap('Escape');
  expect(bob.panel).toMatchObject({title: 'Leave the match?', cursor: 'stay'});
  await eventually(() => expect(bob.row('Leave the room').locked).toBe(false));
  await bob.choose('Leave the room');
  expect(bob.panel.kind).toBe('menu');
  await sees(ann, {kind: 'won'});
});

test('a dropped connection comes back into the match, and a lost server is told of', async () => {
  const server = await serve({shutdownTime: 1});
  const proxy = await startProxy(server.url);
  afterTest(proxy.close);
  const {ann, bob} = await room(proxy.url);
  await begin(ann, bob);
  await eventually(() => expect(ann.figure('time')).not.toBe('0:00'));
  proxy.setDown(true);
  await eventually(() =>
    expect(ann.view.display.remark).toMatch(/^No answer from the server/),
  );
  proxy.setDown(false);
  await eventually(() => expect(ann.view.display.remark).toBeUndefined());
  await server.close();
  await isTold(ann, 'The server has shut down.');
  expect(ann.labels).toEqual(['Back to Online']);
  expect(await lastGame(ann)).toMatchObject({status: 'abandoned'});
});

test('a quick match pairs two, with no more keys to press', async () => {
  const {url} = await serve();
  const apps = [
    await player('Ann', {server: url}),
    await player('', {server: url}),
  ];
  for (const app of apps) await app.choose('Online', 'Quick match');
  await eventually(() =>
    expect(names(apps[0]).sort()).toEqual(['Guest', 'You']),
  );
});

test('the maker seats the computer, which is named as such', async () => {
  const app = await player('Ann', {
    server: (await serve()).url,
    mode: 'snake-duel',
  });
  await app.choose('Online', 'Make a room');
  await sees(app, IN_ROOM);
  app.adjust('Players');
  await eventually(() => app.adjust('Player 3'));
  await eventually(() => expect(app.row('Computer').value).toBe('Easy'));
  app.adjust('Player 2', -1);
  await eventually(() => expect(app.labels).not.toContain('Player 2'));
  await begin(app);
  expect(names(app)).toEqual(['You', 'Computer 2', 'Computer 3']);
});

test('a wrong code, a bad one and a server that is gone each get a line', async () => {
  const server = await serve();
  const app = await player('Ann', {server: server.url, room: 'BCDFG'});
  await isTold(app, 'no room with that code');
  app.write('Code or link', 'abc');
  await isTold(app, 'five letters');
  expect(app.row('Code or link').value).toBe('abc');
  await server.close();
  await app.choose('Make a room');
  await isTold(app, `No server is running at ${server.url}`);
});

test('with no server it says how to get one, and hosts one at a choice', async () => {
  const database = join(scratchFolder(), 'server.db');
  const hosting = hostingOf({host: '127.0.0.1', httpPort: 0, database});
  const app = await player('Ann', {}, {hosting});
  await app.choose('Online');
  expect(app.panel.lines).toEqual([expect.stringContaining('need a server')]);
  await app.choose('Host on this computer');
  await isTold(app, 'can now play at');
  app.tap('Enter');
  await sees(app, IN_ROOM);
  const link = linkOf(app);
  const api = new URL('/api/scores', link);
  expect((await fetch(api)).status).toBe(200);
  await app.controller.close();
  await expect(fetch(api)).rejects.toThrow();
});
