import {secretFor} from '../../../src/controller/players/secrets.ts';
import WORDS from '../../../src/controller/players/words.json';
import {secretIn, wordsOf} from '../../../src/controller/players/words.ts';
import {checksum} from '../../../src/games/core/checksum.ts';
import {scoreClient} from '../../../src/online/scores/score_client.ts';
import {
  ScoreFile,
  scoreLayoutOf,
} from '../../../src/server/scores/score_file.ts';
import {execute, open, scratch} from '../../node/storage/support.ts';
import {replayFile} from '../../server/samples.ts';
import {serve} from '../../server/serve.ts';
import {eventually} from '../../support/eventually.ts';
import {App} from '../support.ts';

const TYPE = 'Type its six words';
const ports = {scoreServer: scoreClient};

const says = (app, line) =>
  eventually(() =>
    expect([app.view.notice, ...app.panel.lines].join('\n')).toMatch(line),
  );

async function openCard(app) {
  app.send('openPage', {page: 'settings'});
  await app.choose('Player card');
  await eventually(() => expect(app.panel.title).toBe('Player card'));
}

async function finish(app, seed = 1) {
  app.controller.open({mode: 'snake', start: true, seed});
  app.playWell('snake', {time: 10_000, seed});
  await app.runOut();
}

describe('the words', () => {
  test('are those that cards have always had, and none begins another', () => {
    expect([new Set(WORDS).size, checksum(WORDS.join())]).toEqual([
      512,
      '46db89ea',
    ]);
    expect(WORDS.filter((word, at) => WORDS[at + 1]?.startsWith(word))).toEqual(
      [],
    );
  });

  test('are read however they are typed, and a slip is named', () => {
    const secret = '000777123456701010';
    const words = wordsOf(secret);
    const typed = [
      words.join(''),
      ` ${words.join(',  ').toUpperCase()}.`,
      words.map((word, at) => `${at + 1}. ${word}`).join('\n'),
      `Ａ${words.join('，').slice(1)}`,
    ];
    expect(typed.map(secretIn)).toEqual(typed.map(() => secret));
    expect(secretIn('apple bananna cat')).toEqual([
      'unknownWord',
      {word: 'bananna', likely: 'banana'},
    ]);
    expect(secretIn('cats apple')).toMatchObject([
      'unknownWord',
      {word: 'cats'},
    ]);
    expect(secretIn('apple cat')).toEqual(['wordCount', {found: 2}]);
  });
});

test('a device has one secret for each address and name, across programs', async () => {
  const home = scratch();
  const [one, other] = [{store: open(home)}, {store: open(home)}];
  const secrets = await Promise.all([
    secretFor(one, 'http://a.test', 'Ann'),
    secretFor(one, 'http://A.test/', 'ANN'),
    secretFor(one, 'http://b.test', 'Ann'),
    secretFor(one, 'http://a.test', 'Bob'),
  ]);
  expect(secrets.map(secret => secrets.indexOf(secret))).toEqual([0, 0, 2, 3]);
  expect(await secretFor(other, 'http://a.test', 'Ann')).toBe(secrets[0]);
});

test('a secret that cannot be stored is not given out', async () => {
  const home = scratch();
  const first = open(home);
  await first.saveSetting('a', '1');
  await first.close();
  execute(home.database, 'PRAGMA user_version = 99');
  expect(
    await secretFor({store: open(home)}, 'http://a.test', 'Ann'),
  ).toBeUndefined();
});

test('the first game after a name is freed is sent at once', async () => {
  const server = await serve();
  const holder = {nickname: 'Ann', secret: '1'.repeat(18)};
  await scoreClient.findPlayer(server.url, holder);
  const app = await App.open({server: server.url, nickname: 'Ann', ports});
  await finish(app);
  await says(app, /waits: the name belongs to someone else/);
  const file = new ScoreFile(scoreLayoutOf(server.database), () => {});
  await file.changeName({kind: 'free', nickname: 'Ann'});
  await file.close();
  await finish(app, 2);
  await says(app, /Score sent/);
});

test('scores under a taken name wait, and the next name signs them all', async () => {
  const server = await serve();
  await scoreClient.findPlayer(server.url, {
    nickname: 'Ann',
    secret: '1'.repeat(18),
  });
  const app = await App.open({server: server.url, ports});
  await app.choose('Settings');
  app.write('Nickname', 'ann');
  await says(app, /^That name belongs to someone else/);
  for (const seed of [1, 2]) {
    await finish(app, seed);
    await says(app, /waits: the name belongs to someone else/);
  }
  expect(app.labels).toContain('It’s me');
  app.write('Nickname', 'Bea');
  await says(app, /^\n[^]*Score sent/);
  await eventually(async () => expect(await app.store.outbox()).toEqual([]));
  const {scores} = await server.get('/api/scores/snake');
  expect(scores.map(({nickname}) => nickname)).toEqual(['Bea', 'Bea']);

  const file = new ScoreFile(scoreLayoutOf(server.database), () => {});
  await file.changeName({kind: 'rename', nickname: 'Bea', to: 'Cy'});
  await file.close();
  await finish(app, 3);
  await says(app, /^Your name on this server is now Cy[^]*place 1/);
  await app.choose('Menu', 'Settings', 'Reset all settings', 'Reset');
  const query = {
    nickname: 'Cy',
    secret: await secretFor(app, server.url, 'Cy'),
  };
  expect(await scoreClient.findPlayer(server.url, query)).toMatchObject({
    nickname: 'Cy',
  });
});

test('a card brings back the name and the records, once, and sends nothing', async () => {
  const server = await serve();
  const log = jest.fn();
  const submit = jest.fn(scoreClient.submit);
  const request = {
    server: server.url,
    ports: {log, scoreServer: {...scoreClient, submit}},
  };
  const first = await App.open({...request, nickname: 'Ann'});
  await finish(first);
  await says(first, /Score sent/);
  expect(first.labels).toContain('Player card');
  await openCard(first);
  const secret = await secretFor(first, server.url, 'Ann');
  const words = wordsOf(secret).join(' ');
  expect(first.labels).not.toContain(words);
  await first.choose('Show my card');
  await eventually(() => expect(first.labels).toContain(words));
  const racing = replayFile('racing', {effort: 5000});
  await scoreClient.submit(server.url, 'Ann', racing, secret);

  const second = await App.play('racing', {...request, server: ''});
  second.playWell('racing', {time: 30_000});
  await second.runOut();
  const {records: own} = await second.store.overview();
  second.controller.open({server: server.url});
  await openCard(second);
  second.write(TYPE, wordsOf('0'.repeat(18)).join(' '));
  await says(second, /^No player on this server has that card/);
  for (const app of [second, second, first]) {
    await openCard(app);
    app.write(TYPE, words);
    await says(app, /Welcome back, Ann/);
    expect(app.labels).toEqual([
      'Done',
      expect.stringMatching(/^Snake: \d/),
      expect.stringMatching(/^Racing: \d/),
    ]);
    await app.choose('Done');
    expect(app.row('Nickname').value).toBe('Ann');
  }
  const countOf = async (app, mode) =>
    (await app.store.history({mode, variant: '', metric: 'points'})).recent
      .length;
  expect(
    await Promise.all(
      [first, second].flatMap(app => [
        countOf(app, 'snake'),
        countOf(app, 'racing'),
      ]),
    ),
  ).toEqual([1, 1, 1, 2]);
  const [{best}] = (await server.get('/api/scores/snake')).scores;
  expect((await second.store.overview()).records).toEqual(
    expect.arrayContaining([
      ...own,
      expect.objectContaining({mode: 'snake', best}),
    ]),
  );
  expect(submit).toHaveBeenCalledTimes(1);
  expect(log.mock.calls.join()).not.toMatch(new RegExp(`${secret}|${words}`));
});

test("another address gets the old one's card only when the player agrees", async () => {
  const findPlayer = jest.fn(async (_address, {nickname}) =>
    nickname ? 'taken' : {nickname: 'Ann'},
  );
  const app = await App.open({
    nickname: 'Ann',
    ports: {scoreServer: {findPlayer}},
  });
  const secret = await secretFor(app, 'http://old.test', 'Ann');
  app.send('focus', {focused: true});
  await app.settle();
  await app.choose('Settings');
  app.write('Address', 'new.test');
  await openCard(app);
  await app.choose('Use my card from http://old.test');
  expect(app.panel.lines[0]).toMatch(/only if it is the same server/);
  expect(findPlayer.mock.calls).toEqual([
    ['http://new.test', {nickname: 'Ann'}],
  ]);
  await app.choose('Use the card');
  expect(app.view.notice).toBeNull();
  expect(await secretFor(app, 'http://new.test', 'Ann')).toBe(secret);
});

test('the card page names the server that a link has led to', async () => {
  const online = {join: async () => ({refusal: 'nameTaken'})};
  const app = await App.open({
    nickname: 'Ann',
    server: 'http://own.test',
    ports: {online},
  });
  await app.choose('Online');
  app.write('Code or link', 'http://other.test/play/?room=BCDFG');
  await eventually(() => app.row('It’s me'));
  await app.choose('It’s me');
  await says(app, /The words will go to http:\/\/other.test\./);
});
