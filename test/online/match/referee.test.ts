import {setImmediate} from 'node:timers/promises';

import {UserAction} from '../../../src/games/core/actions.ts';
import {verify} from '../../../src/games/core/replay.ts';
import {parseReplay} from '../../../src/games/replay_file.ts';
import {placesOf} from '../../../src/online/match/places.ts';
import {virtualRoom} from '../../support/virtual_room.ts';

/** A match that has begun its 3-2-1. */
function begun(people, options = {}, mode = 'tetris-versus') {
  const choice = {mode, options: {players: people.length, ...options}};
  const all = virtualRoom(choice);
  const entered = people.map(who => all.enter(who));
  const rooms = entered.map(({room}) => room);
  for (const room of rooms) room.ready({});
  async function run(span) {
    for (const part of [10, 10, span]) {
      all.time.run(part);
      await setImmediate();
    }
    all.time.run(10);
  }
  return run(100).then(() => ({
    ...all,
    run,
    rooms,
    paths: entered.map(({path}) => path),
    places: () =>
      all.registry.matches.map(({seats}) => seats.map(({place}) => place)),
    ratings: () => rooms.map(({match}) => match.rating),
  }));
}

function topOut({match}) {
  for (let i = 0; i < 30; i++) {
    match.hold([UserAction.Down]);
    match.hold([]);
  }
}

const WON = {before: 1000, after: 1020};
const LOST = {before: 1000, after: 990};

test('a match is handed over once, with the order of elimination and its replay', async () => {
  const {rooms, run, registry, places, ratings} = await begun(
    ['Ann', 'Bob', 'Cy'],
    {wins: 1},
  );
  for (const seat of [2, 0]) {
    await run(3000);
    topOut(rooms[seat]);
  }
  await run(1000);
  expect(ratings()).toEqual([LOST, WON, LOST]);
  for (const room of rooms) room.leave();
  await run(1000);
  expect(places()).toEqual([[2, 1, 3]]);
  const [{key, seats, replay}] = registry.matches;
  expect(key).toBe(rooms[0].match.id);
  expect(seats.map(({name}) => name)).toEqual(['Ann', 'Bob', 'Cy']);
  expect(parseReplay(replay).names).toBeUndefined();
  expect(verify(parseReplay(replay)).error).toBeUndefined();
});

test.each([
  ['the winner before a higher score', [9, 5, 7], 1, [], [2, 1, 3]],
  ['equals together', [1, 3, 1], 1, [], [2, 1, 2]],
  ['a draw, whatever its scores', [4, 2], null, [], [1, 1]],
  ['a draw above a third', [2, 1, 2], null, [], [1, 3, 1]],
  ['leavers last, in order', [9, 0, 8, 1], 3, [2, 0], [3, 2, 4, 1]],
])('places put %s', (_, scores, winner, leavers, expected) => {
  const scene = {players: scores.map(score => ({score})), result: {winner}};
  const inputs = leavers.map(player => ({
    player,
    action: UserAction.Terminate,
  }));
  expect(placesOf(scene, inputs, new Map())).toEqual(expected);
});

describe.each(['tetris-versus', 'snake-duel'])('in %s', mode => {
  test.each([
    ['the 3-2-1', 0],
    ['play', 3100],
  ])('the last to leave during %s wins', async (_, wait) => {
    const {rooms, run, places, registry} = await begun(
      ['Ann', 'Bob'],
      {},
      mode,
    );
    await run(wait);
    rooms[1].leave();
    await run(0);
    rooms[0].leave();
    await run(5000);
    expect(places()).toEqual([[1, 2]]);
    const {scene, error} = verify(parseReplay(registry.matches[0].replay));
    expect([scene.result?.winner, error]).toEqual([0, undefined]);
  });

  test('losing everybody at once is nobody’s loss', async () => {
    const {paths, run, places, ratings} = await begun(['Ann', 'Bob'], {}, mode);
    await run(3100);
    for (const path of paths) path.cut(20_000, true);
    await run(30_000);
    expect([places(), ratings()]).toEqual([[], ['outage', 'outage']]);
  });
});

test('people who leave computers to play on are still placed', async () => {
  const options = {players: 4, opponent3: 'easy', opponent4: 'easy'};
  const {rooms, run, places, registry} = await begun(['Ann', bot('')], options);
  for (const room of rooms) room.leave();
  await run(1000);
  expect(places()).toEqual([[4, 3, 1, 1]]);
  expect(registry.matches[0].seats.map(({ranking}) => ranking)).toEqual([
    'people',
    'programs',
    'computer',
    'computer',
  ]);
});

test('of two who close their tabs, the first loses, and hears so on return', async () => {
  const {paths, run, places, ratings} = await begun(['Ann', 'Bob']);
  paths[1].cut(30_000);
  await run(5000);
  paths[0].cut(30_000);
  await run(20_000);
  await run(20_000);
  expect([places(), ratings()]).toEqual([[[1, 2]], [WON, LOST]]);
});

test('a short break for everybody does not spoil a match', async () => {
  const {rooms, paths, run, places} = await begun(['Ann', 'Bob']);
  for (const path of paths) path.cut(1000);
  await run(5000);
  rooms[0].leave();
  await run(1000);
  expect(places()).toEqual([[2, 1]]);
});

test('a match that the server stood still in, or cut off, is not handed over', async () => {
  const stalled = await begun(['Ann', 'Bob'], {}, 'snake-duel');
  stalled.time.stall(4500);
  await stalled.run(200_000);
  expect(stalled.ratings()).toEqual(['outage', 'outage']);
  const stopped = await begun(['Ann', 'Bob']);
  stopped.hosted.close('shuttingDown');
  await stopped.run(20_000);
  expect([stalled.places(), stopped.places()]).toEqual([[], []]);
});

test('a result does not wait for its rating, but a stopping room does', async () => {
  const {rooms, run, registry, hosted} = await begun(['Ann', 'Bob']);
  const {promise, resolve} = Promise.withResolvers();
  registry.gate = promise;
  hosted.drain();
  rooms[1].leave();
  await run(4000);
  expect(rooms[0].match.look().result?.winner).toBe(0);
  expect(rooms[0].match.rating).toBe('pending');
  resolve();
  await run(1000);
  expect(rooms[0].match.rating).toEqual(WON);
  expect(rooms[0].link).toEqual({state: 'lost', why: 'shuttingDown'});
});

const bot = name => ({
  type: 'join',
  name,
  program: true,
  code: '',
  as: 'player',
});

test.each([
  [['Ann', ''], {}, ['guests', 'nameless']],
  [['Ann', bot('')], {}, ['mixed', 'mixed']],
  [['Ann'], {players: 2, opponent: 'hard'}, ['computer']],
])('%j are told why they are not rated', async (people, options, reasons) => {
  const {rooms, run, ratings} = await begun(people, {wins: 1, ...options});
  await run(3000);
  topOut(rooms[0]);
  await run(1000);
  expect(ratings()).toEqual(reasons);
});

test('a new name shows once it is checked, and changes no past match', async () => {
  const {rooms, run, registry, hosted} = await begun(['Ann', 'Bob'], {wins: 1});
  const names = () => rooms[1].state.seats.map(({name}) => name);
  await run(3000);
  topOut(rooms[0]);
  await run(1000);
  const {promise, resolve} = Promise.withResolvers();
  registry.gate = promise;
  registry.taken.add('Cy');
  rooms[0].rename({name: 'Cy'});
  for (const room of rooms) room.ready({});
  await run(1000);
  expect([hosted.phase, names()]).toEqual(['over', ['Ann', 'Bob']]);
  resolve();
  await run(100);
  expect([hosted.phase, names()]).toEqual(['playing', ['', 'Bob']]);
  expect(rooms.map(({state}) => state.nameTrouble)).toEqual([
    'nameTaken',
    undefined,
  ]);
  expect(registry.matches[0].seats[0].name).toBe('Ann');
});

test('a seat is handed over with the holder of its latest name', async () => {
  const {rooms, run, registry} = await begun(['Ann', 'Bob'], {wins: 1});
  await run(3000);
  topOut(rooms[0]);
  await run(1000);
  rooms[0].rename({name: 'Cy'});
  for (const room of rooms) room.ready({});
  await run(100);
  rooms[0].leave();
  await run(4000);
  expect(registry.matches[1].seats[0]).toMatchObject({
    name: 'Cy',
    secretHash: 'hash of Cy',
  });
});
