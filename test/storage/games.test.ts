import {readdirSync} from 'node:fs';

import fc from 'fast-check';

import {
  bests,
  execute,
  finished,
  folderWith,
  ids,
  open,
  playing,
  scratch,
  SNAKE,
} from './support.ts';

test('a new folder is empty, with nothing to tell', async () => {
  const store = open({folder: `${scratch().folder}/not/made/yet`});
  expect(await store.overview()).toEqual({
    records: [],
    unfinished: [],
    settings: {},
  });
  expect(await store.game('a')).toBeUndefined();
  expect(store.told).toEqual([]);
});

test('a finished game is kept with its date, result, figures and replay', async () => {
  const checkpoint = finished('a', 12, {
    stats: {time: 61_000, length: 16, rate: 1.25},
    options: {wrap: true, cols: 12, board: ['#.#'], pieces: 'IOT'},
    seed: 2 ** 32 - 1,
    inputs: '350+L80-L',
  });
  const store = open(await folderWith(checkpoint));
  expect(await store.game('a')).toEqual(checkpoint);
});

test('checkpoints join into one log, however they are cut and batched', async () => {
  const store = open(scratch());
  const stretch = fc.tuple(
    fc.string({maxLength: 900, size: 'max'}),
    fc.boolean(),
  );
  let games = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(stretch, {minLength: 1}), async stretches => {
      const id = `game ${games++}`;
      for (const [inputs, isAwaited] of stretches) {
        const saved = store.save(playing(id, 0, {inputs}));
        if (isAwaited) await saved;
      }
      const whole = stretches.map(([inputs]) => inputs).join('');
      expect((await store.game(id))?.inputs).toBe(whole);
    }),
    {seed: 1, numRuns: 25},
  );
});

test('a game with a part of its log missing is not passed off as whole', async () => {
  const layout = scratch();
  const store = open(layout);
  await store.save(playing('a', 0, {inputs: '1+L1-L'.repeat(200)}));
  await store.save(finished('a', 0, {inputs: '1+R'}));
  execute(layout.database, 'DELETE FROM inputs WHERE start = 0');
  expect(await store.game('a')).toBeUndefined();
});

test('a row that was edited into nonsense hides no other', async () => {
  const layout = await folderWith(finished('a', 1), finished('b', 2));
  execute(layout.database, "UPDATE games SET stats = '{' WHERE id = 'b'");
  expect(ids((await open(layout).history(SNAKE)).top)).toEqual(['a']);
});

test('a write that can never be stored holds up no other, and is owned up to', async () => {
  const store = open(scratch());
  void store.save(finished('a', 1, {seed: NaN}));
  await store.save(finished('b', 2));
  expect(await bests(store)).toEqual([2]);
  expect(await store.close()).toBe(false);
});

test('an abandoned game stays only if it holds a record', async () => {
  const store = open(await folderWith(playing('a', 5), playing('b', 3)));
  await Promise.all([store.abandon('a'), store.abandon('b')]);
  expect((await store.history(SNAKE)).recent).toMatchObject([
    {id: 'a', status: 'abandoned'},
  ]);
  expect(await store.overview()).toMatchObject({
    records: [{best: 5}],
    unfinished: [],
  });
});

test('abandoning leaves alone a game that has been finished', async () => {
  const store = open(await folderWith(finished('a', 5), finished('b', 3)));
  await store.abandon('b');
  expect(await store.game('b')).toMatchObject({status: 'lost'});
});

test('games that are over leave no lock files', async () => {
  const layout = scratch();
  const store = open(layout);
  await Promise.all(['a', 'b', 'c'].map(id => store.save(playing(id))));
  void store.save(finished('a', 1));
  void store.abandon('b');
  await store.remove('c');
  expect(readdirSync(layout.locks).join()).not.toContain('game');
});

test('the outbox lists finished games, oldest first, until they are submitted', async () => {
  const store = open(
    await folderWith(
      finished('new', 1, {server: 'http://a', date: 2}),
      finished('old', 1, {server: 'http://a', date: 1}),
      finished('private', 1),
      playing('unfinished', 1, {server: 'http://a'}),
    ),
  );
  expect(ids(await store.outbox())).toEqual(['old', 'new']);
  void store.markSubmitted('old');
  expect(ids(await store.outbox())).toEqual(['new']);
});

test.each([
  ['at once, with no new inputs', false, ''],
  ['at once, whole', false, '350+L'],
  ['later, with no new inputs', true, ''],
  ['later, whole', true, '350+L'],
])(
  'a finished game saved again %s takes the new nickname',
  async (_, isLater, inputs) => {
    const store = open(scratch());
    const game = finished('a', 5, {nickname: 'Ann', inputs: '350+L'});
    const saved = store.save({...game, server: 'http://a'});
    if (isLater) await saved;
    await store.save({...game, nickname: 'Bob', inputs});
    expect(await store.game('a')).toEqual({...game, nickname: 'Bob'});
    expect(await store.outbox()).toMatchObject([
      {nickname: 'Bob', server: 'http://a'},
    ]);
  },
);

test('a game that has been sent is not queued again by a new nickname', async () => {
  const game = finished('a', 5, {server: 'http://a'});
  const store = open(await folderWith(game));
  await store.markSubmitted('a');
  await store.save({...game, nickname: 'Bob'});
  expect(await store.outbox()).toEqual([]);
});

test('settings are kept as text, and can be deleted', async () => {
  const layout = scratch();
  const store = open(layout);
  const nickname = "Ёж 蛇'); DROP TABLE games; --";
  void store.saveSetting('nickname', 'first');
  void store.saveSetting('nickname', nickname);
  await store.saveSetting('theme', 'dark');
  void store.saveSetting('theme', undefined);
  expect(await store.close()).toBe(true);
  expect((await open(layout).overview()).settings).toEqual({nickname});
});
