/** @fileoverview Rooms as people use them, in virtual time. */

import {VirtualServer} from '../support/virtual_server.ts';
import {Tab} from './tab.ts';

let server: VirtualServer;
beforeEach(() => void (server = new VirtualServer()));

const open = (name: string, launch = {}) => new Tab(server, name).load(launch);

async function maker() {
  const ann = await open('Ann');
  await ann.choose('Online', 'Make a room');
  return ann;
}

async function friends() {
  const ann = await maker();
  return [ann, await open('Bob', {room: ann.ticket.code})];
}

/** In Versus, where nobody loses soon by standing still. */
async function inVersus() {
  const ann = await open('Ann', {mode: 'tetris-versus'});
  await ann.choose('Online', 'Make a room');
  const bob = await open('Bob', {room: ann.ticket.code});
  for (const tab of [ann, bob]) await tab.choose('I am ready');
  await ann.wait(4000);
  return [ann, bob];
}

async function onResult(tabs: Tab[]) {
  for (const tab of tabs) {
    if (tab.app.panel) await tab.choose('I am ready');
  }
  for (const tab of tabs) await tab.finish();
  return tabs;
}

async function asking(...names: string[]) {
  const tabs: Tab[] = [];
  for (const name of names) {
    tabs.push(await open(name));
    await tabs.at(-1)!.choose('Online', 'Quick match');
  }
  return tabs;
}

const rivals = ({room}: Tab) =>
  room!.state.phase === 'playing' && room!.match!.names.toSorted();

describe('a seat', () => {
  test('outlives a reload in the room, and its maker stays the maker', async () => {
    const [ann, bob] = await friends();
    await ann.choose('I am ready');
    await ann.load();
    expect(ann.app.labels).toEqual(
      expect.arrayContaining(['Not ready after all', 'Ann (you)', 'Bob']),
    );
    expect([ann.room.isMaker, bob.lines]).toEqual([
      true,
      'Ready and waiting for you: Ann.',
    ]);
    await ann.choose('Leave the room');
    expect(ann.ticket).toBeUndefined();
  });

  test('outlives a reload in a match, which the history has once', async () => {
    const [ann, bob] = await inVersus();
    bob.app.tap('Space');
    bob.app.down('ArrowLeft');
    await bob.wait(300);
    await bob.load();
    bob.app.tap('Space');
    await bob.wait(500);
    expect(ann.room.match.look().players[1].stats.pieces).toBe(2);
    ann.room.leave();
    await bob.finish();
    expect(bob.app.panel.kind).toBe('won');
    await bob.load();
    expect(bob.app.panel.title).toMatch(/^Room/);
    expect(await bob.history()).toEqual(['won']);
  });

  test('is kept for ten minutes', async () => {
    const ann = await maker();
    ann.sleep(590_000);
    server.time.run(580_000);
    const bob = await open('Bob', {room: ann.ticket.code});
    expect(bob.lines).toMatch(/^Ann is cut off. The seat is kept for 0:2\d/);
    await ann.wait(15_000);
    expect([ann.room.isMaker, bob.lines]).toEqual([
      true,
      'The match starts when all are ready.',
    ]);
    ann.sleep(610_000);
    server.time.run(610_000);
    await ann.wait(2000);
    expect([ann.lines, ann.ticket]).toEqual([
      expect.stringContaining('your place was given up'),
      undefined,
    ]);
    await ann.choose('Join again');
    await ann.wait(300);
    expect(ann.app.labels).toContain('Ann (you)');
  });

  test.each([
    ['a network that is down', bob => bob.path.cut(23_000), () => {}],
    ['a page that is closed', bob => bob.vanish(), bob => bob.load()],
  ])('outlives the match that %s forfeits', async (_, go, comeBack) => {
    const [ann, bob] = await inVersus();
    go(bob);
    await ann.wait(5500);
    expect(ann.remark).toMatch(/^Bob is cut off \(1[01]\ss\)$/);
    await ann.wait(20_000);
    await comeBack(bob);
    await bob.finish();
    expect(bob.lines).toContain('You were cut off for too long');
    expect([await ann.history(), await bob.history()]).toEqual([
      ['won'],
      ['lost'],
    ]);
    for (const tab of [ann, bob]) await tab.choose('Rematch');
    expect(rivals(bob)).toEqual(['Ann', 'Bob']);
  });

  test('moves to a copy of its tab, and the first does not take it back', async () => {
    const [ann, bob] = await inVersus();
    const second = await bob.duplicate();
    expect(bob.lines).toContain('now in another tab');
    second.sleep(4000);
    const third = await second.duplicate(true);
    await third.wait(8000);
    expect(second.lines).toContain('now in another tab');
    ann.room.leave();
    await third.finish();
    expect(await third.history()).toEqual(['won']);
  });

  test('is not taken by a link in a second tab while another is free', async () => {
    const ann = await maker();
    const second = await ann.duplicate(true);
    expect([ann.room.state.seat, second.room.state.seat]).toEqual([0, 1]);
  });

  test('that the maker frees goes to a watcher who wants it', async () => {
    const ann = await maker();
    const cy = await open('Cy', {room: ann.ticket.code, watch: true});
    expect(cy.ticket.as).toBe('watcher');
    const bob = await open('Bob', {room: ann.ticket.code});
    expect(cy.app.labels).not.toContain('Take the free seat');
    bob.vanish();
    await ann.wait(100);
    await ann.choose('Free the seat of Bob');
    await cy.choose('Take the free seat');
    expect([cy.ticket.as, cy.room.state.seat]).toEqual(['player', 1]);
  });
});

test('"ready" that is said while reconnecting counts', async () => {
  const [ann, bob] = await friends();
  bob.path.cut(2000);
  await bob.wait(1000);
  expect(bob.lines).toContain('does not answer');
  for (const tab of [ann, bob]) await tab.choose('I am ready');
  await bob.wait(1500);
  expect(rivals(bob)).toEqual(['Ann', 'Bob']);
});

test('one who comes by link is asked for a name, once', async () => {
  const ann = await maker();
  const bob = await open(undefined, {room: ann.ticket.code});
  expect(bob.app.panel.editing).toBe('nickname');
  bob.app.write('Nickname', 'Bob');
  await bob.wait(200);
  expect([ann.app.labels.includes('Bob'), bob.app.panel.cursor]).toEqual([
    true,
    'ready',
  ]);
  await bob.choose('Leave the room');
  await bob.load({room: ann.ticket.code});
  expect(bob.app.panel).toMatchObject({editing: undefined, cursor: 'ready'});
});

test('a wrong code stays to be mended, and a link may name the server otherwise', async () => {
  const {code} = (await maker()).ticket;
  const bob = await open('Bob', {room: 'ZZZZZ'});
  expect([bob.lines, bob.app.row('Code or link').value]).toEqual([
    expect.stringContaining('Check its letters'),
    'ZZZZZ',
  ]);
  bob.app.write('Code or link', 'http://10.0.0.2/play/?room=ZZZZZ');
  await bob.wait(300);
  expect(bob.lines).toContain('open it in your browser');
  bob.app.write('Code or link', `http://10.0.0.1/play/?room=${code}`);
  await bob.wait(300);
  expect(bob.app.rows.find(({id}) => id === 'link').label).toBe(
    `http://school.test/play/?room=${code}`,
  );
  await bob.choose('Leave the room');
  expect(bob.lines).toBe('Rooms at http://school.test');
});

test('a result tells what the rival does, and a second Enter undoes nothing', async () => {
  const [ann, bob] = await onResult(await friends());
  await bob.wait(1000);
  bob.app.tap('Enter', 'Enter');
  await bob.wait(200);
  expect(ann.lines).toContain('Bob would like a rematch.');
  expect(bob.lines).toContain('Waiting for Ann.');
  await ann.choose('The room');
  ann.app.adjust('Game');
  await bob.wait(200);
  expect(bob.lines).toMatch(/have changed. Next is (?!Snake Duel)/);
  await ann.choose('Leave the room');
  expect(bob.lines).toContain('Ann has left.');
  expect(bob.app.labels).not.toContain('Rematch');
});

test('a result outlasts a server that stops', async () => {
  const [ann, bob] = await inVersus();
  server.rooms.get(ann.ticket.code)!.hosted.drain();
  ann.room.leave();
  await bob.finish();
  expect([bob.app.panel.kind, bob.lines]).toEqual([
    'won',
    expect.stringContaining('The server has shut down.'),
  ]);
});

describe('a quick match', () => {
  test('seats nobody with one who rests on a result', async () => {
    const [ann, bob] = await onResult(await asking('Ann', 'Bob'));
    await bob.choose('Menu');
    const [cy] = await asking('Cy', 'Di');
    expect([rivals(cy), rivals(ann)]).toEqual([['Cy', 'Di'], false]);
  });

  test('pairs two who were each left alone, within two seconds', async () => {
    const tabs = await onResult(await asking('Ann', 'Bob', 'Cy', 'Di'));
    const [ann, bob, cy, di] = tabs;
    for (const tab of [bob, di]) await tab.choose('Menu');
    for (const {app} of [ann, cy]) await app.choose('Find a rival');
    await ann.wait(2000);
    expect([rivals(ann), cy.app.panel]).toEqual([['Ann', 'Cy'], null]);
    expect(ann.ticket.code).toBe(cy.ticket.code);
  });

  test('pairs two within two seconds, though a third never shows', async () => {
    const [ann] = await asking('Ann');
    server.route({type: 'quick', name: '', mode: 'snake-duel'}, () => {});
    await asking('Bob');
    await ann.wait(1400);
    expect(rivals(ann)).toEqual(['Ann', 'Bob']);
  });

  test('passes over one who drops while their rival is on the way', async () => {
    const [ann] = await asking('Ann');
    const bob = await open('Bob');
    await bob.app.choose('Online', 'Quick match');
    await server.run(50);
    ann.vanish();
    await bob.wait(1000);
    expect(bob.lines).toContain('Looking for a rival');
    await asking('Cy');
    expect(rivals(bob)).toEqual(['Bob', 'Cy']);
  });

  test('waits 15 s for a rematch, and then for anyone', async () => {
    const [ann, bob] = await onResult(await asking('Ann', 'Bob'));
    await asking('Cy');
    await ann.choose('Rematch');
    await ann.wait(5000);
    expect(bob.lines).toMatch(/Ann would like to play you, and waits 1[01]\ss/);
    await ann.wait(11_000);
    expect(rivals(ann)).toEqual(['Ann', 'Cy']);
    expect(bob.lines).toContain('Ann has left.');
  });

  test('gives another rival at once to one who asks', async () => {
    const [ann] = await onResult(await asking('Ann', 'Bob'));
    await asking('Cy');
    await ann.choose('Another rival');
    expect(rivals(ann)).toEqual(['Ann', 'Cy']);
  });
});

test('a taken name leads on to another, and the result shows the rating', async () => {
  server.registry.taken.add('Zed');
  const [ann, bob] = await friends();
  bob.app.write('Nickname', 'Zed');
  await bob.wait(200);
  expect(bob.lines).toContain('That name is another player’s');
  expect(bob.app.labels).toContain('It’s me');
  expect(ann.app.labels).toContain('Guest');
  bob.app.write('Nickname', 'Bob');
  await bob.wait(200);
  expect(bob.lines).not.toContain('another player');

  await onResult([ann, bob]);
  const [change] = /Rating 1000 → \d+ \([+−]\d+\)/.exec(bob.lines);
  await bob.load();
  await bob.wait(200);
  expect(bob.lines).toContain(change);
});
