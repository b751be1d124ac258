import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

import Sqlite from 'better-sqlite3';
import fc from 'fast-check';

import {ENTRIES, formatList} from '../../src/cli/score_formats.ts';
import type {LeaderboardKey} from '../../src/games/core/record.ts';
import {formatReplay} from '../../src/games/core/replay_writer.ts';
import {closing, openDatabase} from '../../src/node/storage/database.ts';
import {MIGRATIONS} from '../../src/server/scores/schema.ts';
import {openScoreboard} from '../../src/server/scores/scoreboard.ts';
import {sortEntries} from '../../src/server/scores/sorting.ts';
import * as stored from '../../src/server/scores/tables.ts';
import {verifySubmission} from '../../src/server/scores/verify_submission.ts';
import {recorded} from '../games/core/recorded.ts';
import {afterTest, scratchFolder} from '../support/clean_up.ts';
import {firstWith} from './first_schema.ts';
import {hurried} from './samples.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const SNAKE = {mode: 'snake', variant: '', metric: 'points'} as const;
const SPRINT = {mode: 'tetris-sprint', variant: '', metric: 'time'} as const;

const newFile = () => join(scratchFolder(), 'server.db');

/** The tables alone, with none of what keeps their file safe. */
function open(file = newFile()) {
  const db = openDatabase(file, MIGRATIONS);
  afterTest(() => db.close());
  sortEntries(db);
  const {QUERIES} = stored;
  return {
    add: score => stored.addScore(db, {kind: 'add', score, date: Date.now()}),
    remove: (ids: number[]) =>
      ids.forEach(entry => stored.applyWrite(db, {kind: 'remove', entry})),
    table: (board: LeaderboardKey) => QUERIES.table(db, board, 'people'),
    scores: () => QUERIES.scores(db),
    sizes: () => QUERIES.sizes(db),
    search: (text: string) => QUERIES.search(db, text).places,
    removals: () => QUERIES.removals(db),
    receipt: (id: number) => QUERIES.receipt(db, id),
    replay: (id: number) => QUERIES.replay(db, id),
    everything: () => QUERIES.everything(db),
  };
}

function add(
  scoreboard: ReturnType<typeof open>,
  nickname: string,
  best: number,
  board?: LeaderboardKey,
) {
  const fingerprint = JSON.stringify([nickname, best, board]);
  const table = board
    ? {...board, ranking: 'people', replay: 'the replay'}
    : stored.UNVERIFIED;
  return scoreboard.add({...table, nickname, best, fingerprint}).id;
}

function fileFrom(script: string) {
  const file = newFile();
  new Sqlite(file).exec(script).close();
  return file;
}

test('most points or least time come first, and the earlier of equals', () => {
  const scoreboard = open();
  for (const board of [SNAKE, SPRINT]) {
    Object.entries({a: 20, b: 100, c: 20, d: 3}).forEach(([name, best]) =>
      add(scoreboard, name, best, board),
    );
  }
  const order = scoreboard
    .scores()
    .tables.map(({scores}) => scores.map(entry => entry.nickname).join(''));
  expect(order).toEqual(['bacd', 'dacb']);
  expect(
    [1, 2, 3, 4, 5, 6, 7, 8].map(id => scoreboard.receipt(id)),
  ).toMatchObject([2, 1, 3, 4, 2, 4, 3, 1].map(place => ({place})));
  expect(scoreboard.receipt(9)).toBeNull();
});

test('a table shows ten, and the eleventh moves up when one is removed', () => {
  const scoreboard = open();
  for (let best = 1; best <= 11; best++) add(scoreboard, 'a', best, SNAKE);
  const bests = () => scoreboard.table(SNAKE).scores.map(({best}) => best);
  expect(bests()).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
  scoreboard.remove([11]);
  expect(bests()).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
});

test("the leaders are each name's best, however far down", () => {
  const scoreboard = open();
  for (const board of [SNAKE, undefined]) {
    for (let best = 100; best < 112; best++) add(scoreboard, 'a', best, board);
    [...'bcdefghijkl'].forEach((name, i) =>
      add(scoreboard, name, 50 - i, board),
    );
  }
  const {tables, unverified, unverifiedLeaders} = scoreboard.scores();
  const [{scores, leaders}] = tables;
  expect(
    [scores, leaders, unverified, unverifiedLeaders].map(entries =>
      entries.map(entry => entry.nickname).join(''),
    ),
  ).toEqual(['aaaaaaaaaa', 'abcdefghij', 'aaaaaaaaaa', 'abcdefghij']);
  expect(leaders[0].best).toBe(111);
});

test('the leaders follow what another program adds and removes', () => {
  const file = newFile();
  const [reader, writer] = [open(file), open(file)];
  const leaders = () =>
    reader.table(SNAKE).leaders.map(({nickname, best}) => nickname + best);
  for (let best = 100; best < 112; best++) add(writer, 'a', best, SNAKE);
  add(writer, 'b', 5, SNAKE);
  expect(leaders()).toEqual(['a111', 'b5']);
  const better = add(writer, 'b', 200, SNAKE);
  add(writer, 'c', 1, SNAKE);
  add(writer, 'elsewhere', 300, SPRINT);
  expect(leaders()).toEqual(['b200', 'a111', 'c1']);
  writer.remove([better]);
  expect(leaders()).toEqual(['a111', 'b5', 'c1']);
});

test("every place is its name's row, whatever is added and removed", () => {
  const scoreboard = open();
  // Ties, and neighbours on both sides of the edges of the tallies' bands.
  const best = fc
    .tuple(
      fc.constantFrom(1, 2 ** 5, 2 ** 10, 2 ** 15, 2 ** 20, 2 ** 40),
      fc.nat(2),
    )
    .map(([edge, more]) => edge - 1 + more);
  const entry = fc.tuple(fc.constantFrom(...'abcdefgh'), best, fc.boolean());
  let round = 0;
  const property = fc.property(fc.array(entry, {minLength: 12}), entries => {
    const board = {...(round % 2 ? SNAKE : SPRINT), variant: `${round++}`};
    const ids = entries.map(([name, best]) =>
      add(scoreboard, name, best, board),
    );
    scoreboard.remove(ids.filter((_, at) => entries[at][2]));
    const left = scoreboard
      .everything()
      .filter(({variant}) => variant === board.variant);
    const firsts = left.filter(
      each => each === left.find(({nickname}) => nickname === each.nickname),
    );
    const {leaders} = scoreboard.table(board);
    expect(leaders.map(({id}) => id)).toEqual(firsts.map(({id}) => id));
    const size = scoreboard
      .sizes()
      .find(({variant}) => variant === board.variant);
    expect(size?.names).toBe(firsts.length || undefined);
    for (const {id, nickname} of left) {
      const row = leaders.findIndex(leader => leader.nickname === nickname);
      expect(scoreboard.receipt(id)).toMatchObject({
        place: row + 1,
        leader: leaders[row],
      });
    }
  });
  fc.assert(property, {seed: 1, numRuns: 30});
});

test('a removed entry takes its replay along, and its id is not used again', () => {
  const scoreboard = open();
  const id = add(scoreboard, 'a', 1, SNAKE);
  expect(scoreboard.replay(id)).toBe('the replay');
  scoreboard.remove([id, id]);
  expect(scoreboard.replay(id)).toBeNull();
  expect([
    scoreboard.removals(),
    scoreboard.sizes(),
    scoreboard.search('a'),
  ]).toEqual([1, [], []]);
  expect(add(scoreboard, 'b', 1, SNAKE)).toBe(id + 1);
});

test('of endless variants, the standard ones and the latest are listed', () => {
  const scoreboard = open();
  add(scoreboard, 'a', 1, SNAKE);
  for (let cols = 1; cols <= 200; cols++) {
    add(scoreboard, 'a', 1, {...SNAKE, variant: `cols=${cols}`});
  }
  const variants = scoreboard.scores().tables.map(({variant}) => variant);
  expect(variants).toHaveLength(200);
  expect(variants).toEqual(expect.arrayContaining(['', 'cols=2', 'cols=200']));
});

test('names stay text in a terminal and in a spreadsheet', () => {
  const scoreboard = open();
  add(scoreboard, '=1+1', 65_432, SPRINT);
  add(scoreboard, '"a",\x1b[2J', 7);
  const scores = scoreboard.everything().map(score => ({...score, date: 0}));
  expect(formatList(ENTRIES, scores, {}).split('\n')).toEqual([
    'Id  Mode           Variant  Ranking     Best      Name',
    '1   tetris-sprint  -        people      1:05.432  =1+1',
    '2   unverified     -        unverified  7         "a",?[2J',
    '',
  ]);
  expect(
    formatList(ENTRIES, scores.slice(0, 1), {csv: true}).split('\n'),
  ).toEqual([
    'id,mode,variant,metric,best,date,nickname,ranking',
    "1,tetris-sprint,,time,65432,1970-01-01T00:00:00.000Z,'=1+1,people",
    '',
  ]);
});

describe('the database', () => {
  const fixture = (version: number) =>
    readFileSync(join(FIXTURES, `version_${version}.sql`), 'utf8');

  test('has a fixture of each version', () => {
    expect(readdirSync(FIXTURES)).toHaveLength(MIGRATIONS.length);
  });

  test('of version 1 is read, and still knows its games', () => {
    const scoreboard = open(fileFrom(fixture(1)));
    const {tables, unverified} = scoreboard.scores();
    expect(unverified).toMatchObject([{id: 4, nickname: 'Pyton', best: 4}]);
    expect(tables).toMatchObject([
      {...SNAKE, variant: 'level=3', scores: [{id: 1, nickname: 'Åsa 蛇'}]},
      {mode: 'tetris', scores: [{id: 2, nickname: 'Ada'}]},
    ]);
    for (const entry of tables.flatMap(({scores}) => scores)) {
      const game = verifySubmission(scoreboard.replay(entry.id)!);
      if ('error' in game) throw new Error(game.message);
      expect(game.best).toBe(entry.best);
      const again = scoreboard.add({...game, ...game.board, nickname: 'Late'});
      expect(again).toEqual({id: entry.id, isNew: false});
    }
    expect(add(scoreboard, 'New', 1)).toBe(5);
  });

  test('of version 1 has its entries sorted, and loses none', () => {
    const match = recorded('snake-cycles');
    const scoreboard = open(
      firstWith([
        ['snake-cycles', 'Loser', 5, match],
        ['tetris-sprint', 'Bot', 0, formatReplay(hurried('tetris-sprint', 0))],
        ['tetris-sprint', 'Zoe\u0308', 50_000, recorded('tetris-sprint')],
        ['tetris-sprint', 'Zoë\u200b', 40_000, '{"format": "brickgame-'],
        ['tetris-sprint', 'No  replay', 60_000],
        [null, 'Pyton\u00ad', 9],
      ]),
    );
    const all = scoreboard.everything().sort((a, b) => a.id - b.id);
    expect(all.map(({nickname, ranking}) => `${nickname}: ${ranking}`)).toEqual(
      [
        'Åsa 蛇: people',
        'Ada: people',
        'Pyton: unverified',
        'Loser: unranked',
        'Bot: programs',
        'Zoë: people',
        'Zoë: people',
        'No replay: people',
        'Pyton: unverified',
      ],
    );
    const {tables, programTables, unverifiedLeaders} = scoreboard.scores();
    const rows = [...tables, ...programTables, {leaders: unverifiedLeaders}];
    expect(rows.map(({leaders}) => leaders.map(({id}) => id))).toEqual([
      [1],
      [2],
      [8, 9],
      [6],
      [10],
    ]);
    expect(scoreboard.sizes().map(({names}) => names)).toEqual([1, 1, 2, 1, 1]);
    expect(scoreboard.search('o')).toMatchObject([
      {nickname: 'Bot', place: 1},
      {nickname: 'No replay', place: 2},
      {nickname: 'Pyton', place: 1},
      {nickname: 'Zoë', place: 1},
    ]);
    expect(scoreboard.receipt(5)).toEqual(all[3]);
    expect(scoreboard.replay(5)).toBe(match);
  });

  test('finishes a sorting that was interrupted', () => {
    const file = firstWith(
      Array.from({length: 1200}, (_, at) => [null, 'a  b', at]),
    );
    const db = openDatabase(file, MIGRATIONS).exec(`
      CREATE TEMP TRIGGER cut BEFORE UPDATE ON scores WHEN new.id = 1100
      BEGIN SELECT raise(ABORT, 'power cut'); END`);
    expect(() => closing(db, sortEntries)).toThrow('power cut');
    expect(open(file).scores().unverifiedLeaders).toMatchObject([
      {nickname: 'a b', best: 1199},
      {nickname: 'Pyton'},
    ]);
  });

  test.each([2, 3, 4, 5])('of version %d is read', version => {
    const scoreboard = open(fileFrom(fixture(version)));
    expect(scoreboard.search('asa')).toMatchObject([{id: 1, place: 1}]);
    expect(scoreboard.removals()).toBe(1);
    expect(scoreboard.scores()).toMatchObject({
      tables: [{leaders: [{id: 1}]}, {leaders: [{id: 2}]}],
      programTables: [{mode: 'snake', leaders: [{id: 5, nickname: 'Bot'}]}],
      unverifiedLeaders: [{id: 4}],
    });
    expect(verifySubmission(scoreboard.replay(5)!)).toMatchObject({
      ranking: 'programs',
    });
  });

  test('has one schema, whether it is new or upgraded', () => {
    const files = [newFile(), ...[1, 2, 3, 4, 5].map(fixture).map(fileFrom)];
    const [fresh, ...upgraded] = files.map(file => {
      open(file);
      const db = new Sqlite(file);
      afterTest(() => db.close());
      return db.prepare('SELECT sql FROM sqlite_schema ORDER BY name').all();
    });
    expect(upgraded).toEqual(Array(MIGRATIONS.length).fill(fresh));
  });

  test.each([
    ['newer', () => fileFrom('PRAGMA user_version = 99'), /newer version/],
    [
      'not one',
      () => {
        const file = newFile();
        writeFileSync(file, 'my diary\n'.repeat(100));
        return file;
      },
      /: it is not a database of scores; choose another file with --database$/,
    ],
  ])('is refused, and left alone, if it is %s', async (_, make, message) => {
    const file = make();
    const before = readFileSync(file);
    await expect(openScoreboard(file, () => {}, 0)).rejects.toThrow(message);
    expect(readFileSync(file)).toEqual(before);
  });
});
