import {importData} from '../../../src/controller/data/transfer.ts';
import {MODES} from '../../../src/games/modes.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {ids, open, scratch} from '../../node/storage/support.ts';
import {autopilotGame} from '../../support/ghost_writer.ts';
import {allOf, checkpointOf, fileOf, game, lost, storeWith} from './support.ts';

/** Imports twice, and checks that the second time changes nothing. */
async function merge(here, there, onlyServer?: string) {
  const file = await fileOf(there);
  const counts = await importData(here, file, undefined, onlyServer);
  const all = await allOf(here);
  expect(await importData(here, file, undefined, onlyServer)).toMatchObject({
    games: 0,
    records: 0,
    settings: 0,
  });
  expect(await allOf(here)).toEqual(all);
  return {counts, ...all};
}

const mergeGames = async (here, there) =>
  merge(await storeWith(here), await storeWith(there));

async function mergeSettings(here, there, onlyServer?: string) {
  const stores = [await storeWith([], here), await storeWith([], there)];
  const {settings} = await merge(...stores, onlyServer);
  return Object.fromEntries(
    Object.entries(settings).map(([name, text]) => [name, JSON.parse(text)]),
  );
}

test('every mode and every kind of game arrives as it left', async () => {
  const match = LoggedGame.resume(
    autopilotGame('tetris-versus', {
      time: 3000,
      options: {players: 3},
    }).recording(),
  );
  match.forfeit(1);
  match.advance(4000);
  match.forfeit(0);
  const names = ['Ann', 'Ёж', ''];
  const inSeat = (seat, status) =>
    checkpointOf(`seat ${seat}`.replace(' ', '-'), match, {
      ...match.view().players[seat],
      status,
      achievement: null,
      online: {seat, names},
    });
  const others = {status: 'abandoned', achievement: null};
  const there = await storeWith([
    ...MODES.map(({id}) => game(id, {mode: id, time: 2000})),
    lost('waiting', {seed: 2, server: 'http://school:8080', nickname: 'Ёж'}),
    game('left', {seed: 3, status: 'abandoned'}),
    lost('opened', {time: 40_000, ...others, online: {names: []}}),
    lost('bots', {
      seed: 4,
      ...others,
      online: {names: ['a.py'], program: true},
    }),
    inSeat(1, 'lost'),
    inSeat(2, 'won'),
  ]);
  const here = await storeWith();
  const {counts, ...all} = await merge(here, there);
  expect(counts).toMatchObject({games: MODES.length + 6, known: 0});
  const sent = await allOf(there);
  expect(all.games).toEqual(sent.games);
  const bests = ({records}) => records.map(({mode, best}) => [mode, best]);
  expect(bests(all)).toEqual(bests(sent));
  expect(ids(await here.outbox())).toEqual(['waiting']);
});

test('more games than a page, and more text than a part, all arrive', async () => {
  const one = lost('', {time: 1000});
  const many = Array.from({length: 120}, (_, n) => ({...one, id: `g${n}`}));
  const settings = {'earned.long': 'Ё'.repeat(100_000)};
  const there = await storeWith(many, settings);
  const {counts, ...all} = await merge(await storeWith(), there);
  expect(counts.games).toBe(120);
  expect(all).toEqual(await allOf(there));
});

test('the better record stands, from whichever side', async () => {
  const [poor, good] = [lost('poor'), lost('good', {time: 40_000})];
  const record = {holder: 'good', best: good.score};
  expect(await mergeGames([poor], [good])).toMatchObject({
    counts: {games: 1, records: 1},
    records: [record],
  });
  expect(await mergeGames([good], [poor])).toMatchObject({
    counts: {games: 1, records: 0},
    records: [record],
  });
});

test('a record from before a hint stands, and the helped rest does not', async () => {
  const early = game('a');
  const late = lost('a', {time: 40_000, assisted: true, achievement: null});
  const rest = {...late, inputs: late.inputs.slice(early.inputs.length)};
  expect(late.score).toBeGreaterThan(early.score);
  expect(await mergeGames([], [early, rest])).toMatchObject({
    records: [{best: early.score, holder: 'a'}],
    games: [{assisted: true, achievement: null, score: late.score}],
  });
});

test.each(['playing', 'abandoned'])(
  'a game further along wins over its earlier self, if that is %s',
  async status => {
    const [early, late] = [game('a', {status}), game('a', {time: 40_000})];
    for (const [here, there] of [
      [early, late],
      [late, early],
    ]) {
      expect(await mergeGames([here], [there])).toMatchObject({
        games: [late],
        records: [{best: late.score}],
      });
    }
  },
);

test('a game that went two ways is kept both ways, also on the way back', async () => {
  const [one, other] = [lost('a'), lost('a', {time: 40_000})];
  const [here, there] = [await storeWith([one]), await storeWith([other])];
  const logs = ({games}) => games.map(({inputs}) => inputs).sort();
  expect(logs(await merge(here, there))).toEqual([one.inputs, other.inputs]);
  expect(logs(await merge(there, here))).toEqual([one.inputs, other.inputs]);
  expect((await merge(here, there)).counts).toMatchObject({games: 0, known: 2});
});

test('a game under another id is not doubled, but outranks an opened replay', async () => {
  const own = lost('own');
  const restored = await mergeGames([lost('restored')], [own]);
  expect(ids(restored.games)).toEqual(['restored']);
  const opened = {status: 'abandoned', achievement: null, online: {names: []}};
  expect(await mergeGames([lost('file', opened)], [own])).toMatchObject({
    games: [own],
    records: [{holder: 'own'}],
  });
  expect((await mergeGames([own], [lost('file', opened)])).games).toEqual([
    own,
  ]);
});

test("an unfinished game is free to continue, after this device's own", async () => {
  const home = scratch();
  const here = await storeWith([game('own')], {}, home);
  await merge(here, await storeWith([game('new', {seed: 2, date: 2e12})]));
  const other = open(home);
  expect(ids((await other.overview()).unfinished)).toEqual(['own', 'new']);
  expect(await other.claim('new')).toMatchObject({seed: 2});
});

test('a game in play is left to its program, and that is told', async () => {
  const home = scratch();
  const player = await storeWith([game('a')], {}, home);
  await player.claim('a');
  const file = await fileOf(await storeWith([lost('a', {time: 40_000})]));
  for (const store of [player, open(home)]) {
    expect(await importData(store, file)).toMatchObject({busy: 1, games: 0});
    expect((await allOf(store)).games).toEqual([game('a')]);
  }
  expect(await open(home).claim('a')).toBeUndefined();
});

test('a page takes no other server, and queues nothing for one', async () => {
  const there = await storeWith(
    [lost('a', {server: 'http://old'}), lost('b', {server: 'http://new'})],
    {server: 'http://old'},
  );
  const here = await storeWith();
  expect((await merge(here, there, 'http://new')).settings).toEqual({});
  expect(ids(await here.outbox())).toEqual(['b']);
});

test('a setting that is set here stays, and the valid rest are taken', async () => {
  const here = {
    theme: 'lcd',
    'keys.app.0.pause': ['KeyO'],
    'earned.secret.a': 'mine',
  };
  const taken = {
    nickname: 'Ёж',
    server: 'http://school',
    volume: 0,
    'handling.das': 100,
    'option.snake.level': 3,
    'earned.secret.b': 'theirs',
    'earned.lesson.box': true,
  };
  const refused = {
    theme: 'colour',
    fullScreen: true,
    caseColour: 'tartan',
    unheardOf: 1,
    'option.tetris.level': 999,
    'keys.app.0.hint': ['KeyO'],
    'earned.secret.a': 'theirs',
  };
  expect(await mergeSettings(here, {...taken, ...refused})).toEqual({
    ...here,
    ...taken,
  });
  const keys = {'keys.app.0.hint': ['KeyO']};
  expect(await mergeSettings({}, keys)).toEqual(keys);
});

test('reviews are joined, and only the same daily attempt is raised', async () => {
  const reviews = (...all) =>
    all.map(id => ({id, accuracy: 1, mistakes: 0, reasons: {}}));
  const side = (list, id, score) => ({
    'earned.reviews.snake': reviews(...list),
    'earned.reviews.daily-tetris': reviews(...list),
    'earned.daily.1': {id: 'same', score},
    'earned.daily.2': {id, score},
  });
  expect(await mergeSettings(side('bc', 'x', 1), side('ab', 'y', 9))).toEqual({
    ...side('abc', 'x', 1),
    'earned.daily.1': {id: 'same', score: 9},
  });
});
