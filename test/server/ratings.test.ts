import {readdirSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';

import Sqlite from 'better-sqlite3';
import fc from 'fast-check';

import {parseReplay} from '../../src/games/replay_file.ts';
import {openDatabase} from '../../src/node/storage/database.ts';
import {objectionTo} from '../../src/server/players/writes.ts';
import {addMatch} from '../../src/server/ratings/matches.ts';
import {rateSeats} from '../../src/server/ratings/method.ts';
import {ownRegistry} from '../../src/server/rooms/own_registry.ts';
import {MIGRATIONS} from '../../src/server/scores/schema.ts';
import {ScoreFile, scoreLayoutOf} from '../../src/server/scores/score_file.ts';
import {openScoreboard} from '../../src/server/scores/scoreboard.ts';
import {sortEntries} from '../../src/server/scores/sorting.ts';
import * as stored from '../../src/server/scores/tables.ts';
import {afterTest, scratchFolder} from '../support/clean_up.ts';
import {MODE, played} from './matches.ts';
import {serve} from './serve.ts';
import {NEVER} from './support.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const PEOPLE = {mode: MODE, ranking: 'people', nickname: ''} as const;
const {QUERIES} = stored;

const newFile = () => join(scratchFolder(), 'server.db');

function open(file = ':memory:') {
  const db = openDatabase(file, MIGRATIONS);
  afterTest(() => db.close());
  sortEntries(db);
  const add = match => addMatch(db, match, rateSeats).changes;
  return {
    db,
    add,
    play: (...names) => add(played(...names)).map(seat => seat?.after ?? null),
    score: (nickname, variant = '', more = {}) =>
      stored.addScore(db, {
        kind: 'add',
        date: 0,
        score: {
          ...{ranking: 'people', mode: 'snake', metric: 'points', best: 1},
          ...{nickname, variant, fingerprint: nickname + variant, ...more},
        },
      }).id,
    rows: (ladder = PEOPLE) => QUERIES.ladder(db, ladder).ratings,
    profile: name => QUERIES.profile(db, name),
  };
}

test.each([
  ['two people', ['Ada', 'Bob'], [1105, 895]],
  ['a draw', ['Ada', '=Bob'], [1000, 1000]],
  ['two bots', ['*Ada', '*Bob'], [1105, 895]],
  ['a person and a bot', ['Ada', '*Bob'], [null, null]],
  ['the computer', ['Ada', ''], [null, null]],
  ['people behind others', ['', '*Bot', 'Ada', 'Bob'], [null, null, 1105, 895]],
  ['two of each', ['Ada', '*Ada', '*Bob', 'Bob'], [1105, 1105, 895, 895]],
  ['one name twice', ['Ada', 'Ada'], [null, null]],
  ['a name with two chances', ['Ada', 'Bob', 'Ada'], [null, 1105, 895]],
])('a first match of %s', (_, names, ratings) => {
  const {play, db} = open();
  expect(play(...names)).toEqual(ratings);
  expect(db.prepare('SELECT * FROM seats').all()).toHaveLength(names.length);
});

test('a win never lowers a rating, a loss never raises it, and none is negative', () => {
  const seat = fc.record({
    place: fc.integer({min: 1, max: 3}),
    mu: fc.double({min: 0, max: 80, noNaN: true}),
    sigma: fc.double({min: 0.5, max: 8.4, noNaN: true}),
  });
  fc.assert(
    fc.property(fc.array(seat, {minLength: 2, maxLength: 4}), field => {
      const seats = field.map((each, at) => ({...each, name: `${at}`}));
      const places = field.map(({place}) => place);
      const [best, worst] = [Math.min(...places), Math.max(...places)];
      rateSeats(seats, own => own).forEach(({before, after}, at) => {
        expect(Number.isInteger(after) && after >= 0).toBe(true);
        if (best === worst) return;
        if (places[at] === best) expect(after).toBeGreaterThanOrEqual(before);
        if (places[at] === worst) expect(after).toBeLessThanOrEqual(before);
      });
    }),
    {numRuns: 500},
  );
});

test('a newcomer has no place until the fifth match, however lucky', () => {
  const {play, rows} = open();
  for (let round = 0; round < 3; round++) play('Ada', 'Bob');
  for (let round = 0; round < 2; round++) play('Ada', '=Bob');
  play('Lucky', 'Ada');
  const [first, , last] = rows();
  expect(last.rating).toBeGreaterThan(first.rating);
  expect(rows()).toMatchObject([
    {nickname: 'Ada', place: 1, matches: 6},
    {nickname: 'Bob', place: 2, matches: 5},
    {nickname: 'Lucky', place: null, matches: 1},
  ]);
});

test('pages hold each name once, and equals share a place', () => {
  const {play, db} = open();
  for (let at = 0; at < 600; at++) play(`:${at % 120}`, `:${(at * at) % 131}`);
  for (let at = 0; at < 5; at++) play('Twin', '=Other twin');
  const first = QUERIES.ladder(db, PEOPLE);
  const second = QUERIES.ladder(db, first.ratings[99]);
  expect([first.more, second.more]).toEqual([true, false]);
  const rows = [...first.ratings, ...second.ratings];
  expect(rows.map(({nickname}) => nickname).sort()).toEqual(
    db.prepare('SELECT nickname FROM ratings').pluck().all().sort(),
  );
  const placed = rows.filter(({matches}) => matches >= 5);
  expect(rows.slice(0, placed.length).map(({place}) => place)).toEqual(
    placed.map(own => 1 + placed.findIndex(row => row.rating === own.rating)),
  );
});

test("a player's page stays short, however much they play", () => {
  const {play, score, profile} = open();
  const ratings = Array.from({length: 100}, () => play('Ada', 'Bob')[0]);
  score('Ada');
  score('Ada', 'x', stored.UNVERIFIED);
  for (let day = 1; day <= 200; day++)
    score('Ada', `day=${day}`, {mode: 'daily-snake'});
  const page = profile(' Ada ');
  const [{history}] = page.ratings;
  expect(history).toHaveLength(40);
  expect(history.map(({rating}) => rating)).toEqual(
    history.map((_, at) => ratings[Math.round((at * 99) / 39)]),
  );
  expect(page.records.map(({variant}) => variant).join()).toBe(
    ',day=200,day=199,day=198',
  );
  expect(page.matches.map(({id}) => id)).toEqual([
    100, 99, 98, 97, 96, 95, 94, 93, 92, 91,
  ]);
});

test('a search finds a rated name, with or without a score', () => {
  const {play, score, db} = open();
  play('Zoë', 'Bob');
  stored.applyWrite(db, {kind: 'remove', entry: score('Zoë')});
  expect(QUERIES.search(db, 'zoe')).toMatchObject({
    places: [],
    ratings: [{nickname: 'Zoë', rating: 1105}],
  });
});

test('a rename carries matches along, and a removal leaves only the rivals', () => {
  const {play, profile, rows, db} = open();
  for (let round = 0; round < 5; round++) play('Rude', 'Old', 'Ada');
  const [, old, ada] = rows();
  const {history} = profile('Ada').ratings[0];
  const rename = {kind: 'rename', nickname: 'Old', to: 'New'} as const;
  const removal = {kind: 'removePlayer', nickname: 'Rude'} as const;
  expect(objectionTo(db, {...rename, to: 'Ada'})).toMatch('in use');
  for (const change of [rename, removal]) {
    expect(objectionTo(db, change)).toBeNull();
    stored.applyWrite(db, change);
  }
  expect(rows()).toEqual([
    {...old, nickname: 'New', place: 1},
    {...ada, place: 2},
  ]);
  expect(profile('Ada').ratings[0].history).toEqual(history);
  expect(profile('New').matches).toHaveLength(5);
  expect(JSON.parse(QUERIES.matchReplay(db, 1)!).names).toEqual([
    '',
    'New',
    'Ada',
  ]);
  expect(db.prepare('SELECT form FROM names').pluck().all().sort()).toEqual([
    'ADA',
    'NEW',
  ]);
  for (const name of ['Rude', 'Old', ''])
    expect(profile(name)).toEqual({ratings: [], records: [], matches: []});
});

test.each(readdirSync(FIXTURES))('%s takes matches', fixture => {
  const file = newFile();
  new Sqlite(file).exec(readFileSync(join(FIXTURES, fixture), 'utf8')).close();
  const {add, profile, db} = open(file);
  const before = profile('Ada');
  const match = played('Ada', 'Bob');
  match.seats[0].secretHash = db
    .prepare("SELECT hash FROM players WHERE nickname = 'Ada'")
    .pluck()
    .get();
  expect(add(match)[0].after).toBeGreaterThan(1100);
  expect(profile('Ada')).toMatchObject({
    records: [{mode: 'tetris', place: 1}],
    ratings: [{matches: before.matches.length + 1}],
  });
});

describe('a scoreboard', () => {
  async function start(file: string) {
    const scoreboard = await openScoreboard(file, () => {}, 1);
    afterTest(() => scoreboard.close());
    return scoreboard;
  }

  test('keeps a match once, outwaits a lock, and recovers it', async () => {
    const file = newFile();
    const [first, second] = [played('Ada', 'Bob'), played('Bob', 'Ada')];
    const scoreboard = await start(file);
    const twice = await Promise.all(
      [first, first].map(match => scoreboard.addMatch(match)),
    );
    const other = new Sqlite(file).exec('BEGIN IMMEDIATE');
    const waiting = scoreboard.addMatch(second);
    const score = {...stored.UNVERIFIED, nickname: '', best: 1};
    await expect(scoreboard.add({...score, fingerprint: ''})).rejects.toThrow();
    other.close();
    expect(await waiting).toMatchObject([{before: 895}, {before: 1105}]);
    const page = await scoreboard.read('profile', 'Ada');
    await scoreboard.close();

    for (const lost of [file, `${file}.backups/latest.db`]) rmSync(lost);
    const again = await start(file);
    expect(twice).toEqual(Array(2).fill(await again.addMatch(first)));
    expect(await again.read('profile', 'Ada')).toEqual(page);
    expect(page.matches).toHaveLength(2);
  });

  test('stores a match under the names that its players have by then', async () => {
    const file = newFile();
    const scoreboard = await start(file);
    const registry = ownRegistry(scoreboard, NEVER);
    const check = (name, secret) => registry.checkName({name, secret}, '');
    const checked = [
      await check('Old', '1'.repeat(18)),
      await check('Rude', '2'.repeat(18)),
      await check('Free', 'no secret'),
      await check('Zoe\u0308'),
    ];
    const owner = new ScoreFile(scoreLayoutOf(file), () => {});
    await owner.changeName({kind: 'rename', nickname: 'Old', to: 'New'});
    await owner.changeName({kind: 'removePlayer', nickname: 'Rude'});
    await owner.close();
    await check('Old', '3'.repeat(18));
    await check('FREE', '4'.repeat(18));

    const match = played(...'abcd');
    const seats = match.seats.map((seat, at) => ({...seat, ...checked[at]}));
    await registry.addMatch({...match, seats});
    const {matches} = await scoreboard.read('profile', 'New');
    expect(matches[0].seats).toMatchObject([
      {nickname: 'New', change: 105},
      {nickname: '', change: null},
      {nickname: '', change: null},
      {nickname: 'Zoë', change: -105},
    ]);
  });
});

test('the API serves ladders, players, matches and their replays', async () => {
  const database = newFile();
  const {db, add} = open(database);
  const names = ['..', '蛇 <b>'];
  const match = played(...names);
  add(match);
  db.close();
  const {get, request} = await serve({}, {database});

  const ratings = names.map(nickname => ({...PEOPLE, nickname}));
  expect(await get(`/api/ladders/${MODE}?after=..`)).toMatchObject({
    ratings: [ratings[1]],
  });
  expect(await get(`/api/ladders/${MODE}`)).toMatchObject({ratings});
  expect(await get(`/api/ladders/${MODE}?ranking=programs`)).toEqual({
    ratings: [],
    more: false,
  });
  expect((await get('/api/profiles?name=..')).matches).toEqual([
    {
      id: 1,
      mode: MODE,
      date: match.date,
      seats: [
        {nickname: names[0], ranking: 'people', place: 1, change: 105},
        {nickname: names[1], ranking: 'people', place: 2, change: -105},
      ],
    },
  ]);
  const replay = JSON.stringify(await get('/api/matches/1/replay'));
  expect(parseReplay(replay)).toMatchObject({names});
  for (const [path, status] of Object.entries({
    'ladders/chess': 404,
    [`ladders/${MODE}?ranking=cats`]: 400,
    profiles: 400,
    'matches/2/replay': 404,
  })) {
    expect(await request(`/api/${path}`)).toMatchObject({status});
  }
});
