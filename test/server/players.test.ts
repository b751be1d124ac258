import {readdirSync, readFileSync, rmSync, statSync} from 'node:fs';
import {dirname, join} from 'node:path';

import fc from 'fast-check';

import {openDatabase} from '../../src/node/storage/database.ts';
import {LIMITS} from '../../src/server/limits.ts';
import {MIGRATIONS} from '../../src/server/scores/schema.ts';
import {ScoreFile, scoreLayoutOf} from '../../src/server/scores/score_file.ts';
import {openScoreboard} from '../../src/server/scores/scoreboard.ts';
import {addScore, applyWrite, QUERIES} from '../../src/server/scores/tables.ts';
import {afterTest, scratchFolder} from '../support/clean_up.ts';
import {PYTHON_GAME, replayFile} from './samples.ts';
import {databaseOf} from './school_scores.ts';
import {serve} from './serve.ts';

const [ANN, OTHER] = ['1', '2'].map(digit => digit.repeat(18));
const TAKEN = {error: 'nameTaken'};

async function open(file = join(scratchFolder(), 'server.db')) {
  const scoreboard = await openScoreboard(file, () => {}, LIMITS.lockTime);
  afterTest(() => scoreboard.close());
  return (name: string, secret?: string, visitor = 'here') =>
    scoreboard.players.identify(name, secret, visitor);
}

test('a name belongs to the first secret, in any case or width', async () => {
  const identify = await open();
  expect(await identify('Ann')).toEqual({nickname: 'Ann', isHeld: false});
  const held = {nickname: 'Ann', isHeld: true};
  expect(
    await Promise.all([identify('Ann', ANN), identify('Ann', OTHER)]),
  ).toMatchObject([held, TAKEN]);
  for (const name of ['Ann', 'ann', 'ＡＮＮ']) {
    expect(await identify(name)).toMatchObject(TAKEN);
    expect(await identify(name, OTHER)).toMatchObject(TAKEN);
    expect(await identify(name, ANN)).toEqual(held);
  }
  expect(await identify('Änn', OTHER)).toMatchObject({nickname: 'Änn'});
});

async function served(options = {}) {
  const server = await serve({}, options);
  const {database = server.database} = options;
  const ask = (query: object) =>
    server.request('/api/players', {
      method: 'POST',
      headers: {'content-type': 'application/json'},
      body: JSON.stringify(query),
    });
  const send = (nickname: string, secret?: string, seed = 1) =>
    server.post(
      JSON.stringify({nickname, secret, replay: replayFile('snake', {seed})}),
    );
  async function change(kind, nickname: string, to?: string) {
    const file = new ScoreFile(scoreLayoutOf(database), () => {});
    await file.changeName({kind, nickname, to}).finally(() => file.close());
  }
  return {...server, ask, send, change};
}

test('a held name needs its secret, which no file or log has', async () => {
  const server = await served();
  expect((await server.send('Ann')).status).toBe(201);
  expect((await server.send('Ann', ANN, 2)).status).toBe(201);
  for (const secret of [undefined, OTHER]) {
    expect(await server.send('ann', secret, 3)).toMatchObject({
      status: 403,
      body: TAKEN,
    });
  }
  expect((await server.send('Bob', 'hunter2')).status).toBe(400);
  expect((await server.ask({})).status).toBe(400);
  await server.close();
  const folder = dirname(server.database);
  const stored = readdirSync(folder, {recursive: true})
    .map(name => join(folder, name))
    .filter(path => statSync(path).isFile())
    .map(path => readFileSync(path, 'latin1'));
  expect(stored.join()).toContain('"kind":"claim"');
  expect([...stored, ...server.lines].join()).not.toMatch(/1{18}|2{18}/);
});

test("a card fetches the best of each of the people's tables, page by page", async () => {
  const entries = Array.from({length: 25}, (_, cols) =>
    [1, 2].map(best => ({
      nickname: 'Ann',
      best,
      variant: `cols=${cols}`,
      replay: `${cols}:${best}`,
    })),
  );
  const others = [{nickname: 'Bob'}, {nickname: 'Ann', ranking: 'programs'}];
  const database = databaseOf([
    ...entries.flat(),
    ...others.map(entry => ({...entry, best: 9, replay: 'other'})),
  ]);
  const server = await served({database});
  await server.ask({nickname: 'Ann', secret: ANN});
  const pages = [];
  do {
    const after = pages.at(-1)?.at(-1).id;
    pages.push((await server.ask({secret: ANN, after})).body.games);
  } while (pages.at(-1).length > 0);
  expect(pages.map(page => page.length)).toEqual([10, 10, 5, 0]);
  expect(pages.flat().map(game => game.replay)).toEqual(
    entries.map(([, best]) => best.replay),
  );
});

test('after too many wrong cards, the right one looks the same', async () => {
  const server = await served();
  await server.ask({nickname: 'Ann', secret: ANN});
  for (let count = 0; count < LIMITS.wrongCardsPerMinute; count++) {
    expect((await server.ask({secret: ANN})).status).toBe(200);
    expect((await server.ask({secret: OTHER})).status).toBe(404);
  }
  for (const secret of [OTHER, ANN]) {
    expect((await server.ask({secret})).status).toBe(429);
  }
  expect((await server.send('Ann', ANN)).status).toBe(201);
});

test('guesses under a name are limited too, for each address', async () => {
  const identify = await open();
  await identify('Ann', ANN, 'home');
  const guesses = Array.from({length: LIMITS.newSecretsPerMinute}, () =>
    identify('Ann', OTHER),
  );
  expect((await Promise.all(guesses)).at(-1)).toMatchObject(TAKEN);
  expect(await identify('Ann', ANN)).toMatchObject({error: 'tooFast'});
  expect(await identify('Ann', ANN, 'home')).toMatchObject({isHeld: true});
});

test('the owner renames, frees and removes, and a recovery keeps it all', async () => {
  const server = await served();
  const names = async () => {
    const {tables} = await server.get('/api/scores');
    return tables
      .flatMap(({scores}) => scores.map(entry => entry.nickname))
      .sort();
  };
  await server.send('Pyton', ANN);
  await server.send('Bob', undefined, 2);
  await (await server.dial()).say(...PYTHON_GAME);
  await expect(server.change('rename', 'Pyton', 'Bob')).rejects.toThrow(
    'in use',
  );
  await expect(server.change('rename', 'Bob', 'PYTON')).rejects.toThrow(
    'in use',
  );
  await expect(server.change('removePlayer', 'pyton')).rejects.toThrow(
    'did you mean "Pyton"?',
  );
  await expect(server.change('free', 'Bob')).rejects.toThrow('no player holds');

  await server.change('rename', 'Pyton', 'Ann');
  expect((await server.send('Pyton', ANN, 3)).body).toMatchObject({
    nickname: 'Ann',
    renamedTo: 'Ann',
  });
  await server.change('free', 'Ann');
  await server.change('removePlayer', 'Bob');
  expect((await server.ask({nickname: 'Ann', secret: OTHER})).status).toBe(200);
  rmSync(server.database);
  expect(await names()).toEqual(['Ann', 'Ann']);
  expect((await server.request('/api/replays/2')).status).toBe(404);
  expect((await server.ask({secret: ANN})).status).toBe(404);
  expect((await server.ask({secret: OTHER})).body.games).toHaveLength(1);

  await server.change('removePlayer', 'Ann');
  expect(await names()).toEqual([]);
  expect((await server.ask({secret: OTHER})).status).toBe(404);
  expect(await server.unverified()).toEqual([['Pyton', 4]]);
});

test('a freed name keeps its entries, in whatever case it comes back', async () => {
  const server = await served();
  await server.send('Аня К', ANN);
  await server.send('Änn', undefined, 2);
  await server.change('free', 'Аня К');
  const claim = async (nickname, secret) =>
    (await server.ask({nickname, secret})).body.nickname;
  expect(await claim('аня к', OTHER)).toBe('Аня К');
  expect((await server.ask({secret: OTHER})).body.games).toHaveLength(1);
  expect(await claim('Ann', ANN)).toBe('Ann');
});

test('tables after a rename and a removal are as if it had always been so', () => {
  const entry = fc.record({
    nickname: fc.constantFrom('old', 'gone', 'other'),
    best: fc.integer({min: 1, max: 40}),
    variant: fc.constantFrom('', 'level=2'),
  });
  function stateAfter(entries, writes) {
    const db = openDatabase(':memory:', MIGRATIONS);
    const table = {ranking: 'people', mode: 'snake', metric: 'points'};
    for (const [at, each] of entries.entries()) {
      const score = {...table, ...each, fingerprint: `${at}`};
      if (each) addScore(db, {kind: 'add', score, date: 0, entry: at + 1});
    }
    for (const write of writes) applyWrite(db, write);
    const sizes = QUERIES.sizes(db).map(({names}) => names);
    const state = [QUERIES.scores(db), sizes, ...'eo'].map(part =>
      typeof part === 'string' ? QUERIES.search(db, part) : part,
    );
    db.close();
    return state;
  }
  const writes = [
    {kind: 'rename', nickname: 'old', to: 'new'},
    {kind: 'removePlayer', nickname: 'gone'},
  ];
  const property = fc.property(fc.array(entry, {minLength: 10}), entries => {
    const always = entries.map(
      each => ({old: {...each, nickname: 'new'}, other: each})[each.nickname],
    );
    expect(stateAfter(entries, [...writes, ...writes])).toEqual(
      stateAfter(always, []),
    );
  });
  fc.assert(property, {seed: 1, numRuns: 20});
});
