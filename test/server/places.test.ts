import {UNVERIFIED} from '../../src/server/scores/tables.ts';
import {reportTo} from '../../src/node/network/reporter.ts';
import {eventually} from '../support/eventually.ts';
import {PYTHON_GAME, replayFile, startPlay} from './samples.ts';
import {databaseOf, pupils} from './school_scores.ts';
import {serve} from './serve.ts';

const SPRINT = {mode: 'tetris-sprint', metric: 'time'} as const;

const rows = ({places}) =>
  places.map(({place, nickname}) => `${place} ${nickname}`);

test('a whole table comes 500 places at a time', async () => {
  const server = await serve(
    {},
    {
      database: databaseOf([
        ...pupils(503),
        {nickname: 'Pupil 1', best: 1},
        {nickname: 'Fast', best: 1, variant: 'level=3'},
        {nickname: 'Bot', best: 1, ranking: 'programs'},
        {...UNVERIFIED, nickname: 'Pyton', best: 1},
      ]),
    },
  );
  const places = async (path: string) =>
    rows(await server.get(`/api/places/${path}`));
  expect([
    ...(await places('snake')),
    ...(await places('snake?from=501')),
  ]).toEqual(pupils(503).map(({nickname}, at) => `${at + 1} ${nickname}`));
  expect(await server.get('/api/places/snake?from=504')).toEqual({
    places: [],
    names: 503,
  });
  expect(await places('snake?variant=level=3')).toEqual(['1 Fast']);
  expect(await places('snake?ranking=programs')).toEqual(['1 Bot']);
  expect(await places('unverified')).toEqual(['1 Pyton']);
  for (const [path, status] of [
    ['places/chess', 404],
    ['places/snake?from=0', 400],
    ['places/snake?from=ten', 400],
    ['names', 400],
    [`names?search=${'a'.repeat(201)}`, 400],
  ]) {
    expect((await server.request(`/api/${path}`)).status).toBe(status);
  }
});

test('a search forgives case, width and accents, and gives true places', async () => {
  const names = [
    'Joanna',
    'Anna B',
    'ANNA',
    'Пётр',
    '王小明',
    'Ｍａｘ',
    'Straße',
    '100%',
  ];
  const server = await serve(
    {},
    {
      database: databaseOf([
        ...pupils(300),
        ...pupils(300, SPRINT).slice(100),
        ...names.map(nickname => ({nickname, best: 1})),
      ]),
    },
  );
  const ask = (query: Record<string, string>) =>
    server.get(`/api/names?${new URLSearchParams(query)}`);
  for (const [search, found] of Object.entries({
    ' ａｎｎａ ': ['303 ANNA', '302 Anna B', '301 Joanna'],
    ПЕТ: ['304 Пётр'],
    小明: ['305 王小明'],
    max: ['306 Ｍａｘ'],
    STRASSE: ['307 Straße'],
    '%': ['308 100%'],
    _: [],
    ' ': [],
    'pupil  217': ['217 Pupil 217', '117 Pupil 217'],
  })) {
    expect([search, rows(await ask({search}))]).toEqual([search, found]);
  }
  const many = await ask({search: 'pupil 2'});
  expect([rows(many)[0], many.more]).toEqual(['2 Pupil 2', true]);
  expect(new Set(many.places.map(({nickname}) => nickname)).size).toBe(10);
  expect(await ask({name: 'Pupil 2'})).toMatchObject({
    places: [{mode: 'snake', place: 2}],
    ratings: [],
    more: false,
  });
  expect(rows(await ask({name: 'anna'}))).toEqual([]);

  const {body} = await server.submit(replayFile(), 'Åsa');
  expect(rows(await ask({search: 'asa'}))).toEqual([`${body.place} Åsa`]);
});

test("a live game's steps are its score, from either client", async () => {
  const server = await serve();
  const steps = async () =>
    (await server.get('/api/games')).games.at(-1)?.steps;
  // Its last mark is the step into the wall.
  await (await server.dial()).say(...PYTHON_GAME.slice(0, -3));
  expect(await steps()).toBe(4);

  for (const options of [{}, {wrap: true, rows: 9, snakelen: 12}]) {
    const play = startPlay('snake-arena', options);
    const report = reportTo({host: '127.0.0.1', port: server.port})(
      play.replay(),
      'Ada',
      () => {},
    )!;
    play.handOver(0);
    for (let time = 0; time < 3000; time += 100) {
      play.advance(time);
      report.show(play.view());
    }
    await eventually(async () =>
      expect(await steps()).toBe(play.view().players[0].stats.steps),
    );
    await report.close();
  }
});
