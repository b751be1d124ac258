import {addDays, dayAt} from '../../src/games/core/day.ts';
import {scoreClient} from '../../src/online/scores/score_client.ts';
import {App} from '../controller/support.ts';
import {eventually} from '../support/eventually.ts';
import {replayFile} from './samples.ts';
import {serve} from './serve.ts';

const PAST = '2026-01-15';
const SECRET = '1'.repeat(18);

function game(day, {effort = 5000, practice = false, ...rest} = {}) {
  return replayFile('daily-tetris', {
    options: {day, practice},
    effort,
    ...rest,
  });
}

/** The server's threads keep real time, so a test must not cross midnight. */
async function today() {
  const day = dayAt(Date.now() + 60_000);
  while (dayAt(Date.now()) < day)
    await new Promise(wake => setTimeout(wake, 1000));
  return day;
}

const post = (server, path, body) =>
  server.request(path, {
    method: 'POST',
    headers: {'content-type': 'application/json'},
    body: JSON.stringify(body),
  });

test('each name has one entry a day, and the same game counts for two', async () => {
  const server = await serve();
  const answers = [];
  for (const [file, name] of [
    [game(PAST), 'Ada'],
    [game(PAST), 'Bob'],
    [game(PAST, {seed: 2}), 'Ada'],
    [game(PAST, {effort: 9000}), 'Ada'],
    [game(PAST, {effort: 0, until: 10}), 'Cy'],
    [game(PAST, {practice: true}), 'Di'],
    [game(addDays(dayAt(Date.now()), 2)), 'Ada'],
  ]) {
    const {status, body} = await server.submit(file, name);
    answers.push(`${status} ${body.error ?? body.place}`);
  }
  expect(answers).toEqual([
    '201 1',
    '201 2',
    '200 1',
    '422 played',
    '201 3',
    '422 practice',
    '422 early',
  ]);
});

test('a past day is public and in no listing; today’s games are for those who played', async () => {
  const day = await today();
  const server = await serve();
  await server.submit(game(PAST), 'Bob');
  await post(server, '/api/scores', {
    nickname: 'Ada',
    secret: SECRET,
    replay: game(day),
  });
  await server.submit(game(day), 'Cy');
  const variants = tables => tables.map(({variant}) => variant);
  expect(variants((await server.get('/api/scores')).tables)).toEqual([
    `day=${day}`,
  ]);
  expect((await server.get('/api/names?name=Bob')).places).toEqual([]);
  expect(variants((await server.get('/api/names?name=Cy')).places)).toEqual([
    `day=${day}`,
  ]);
  expect(
    await server.get(`/api/places/daily-tetris?variant=day=${PAST}`),
  ).toMatchObject({places: [{nickname: 'Bob'}], names: 1});

  const answerOf = ({body}) => body.error ?? body.options.day;
  const askedBy = async asker =>
    answerOf(await post(server, '/api/replays/2', asker));
  expect([
    answerOf(await server.request('/api/replays/1')),
    answerOf(await server.request('/api/replays/2')),
    await askedBy({nickname: 'Bob'}),
    await askedBy({nickname: 'Ada'}),
    await askedBy({nickname: 'Ada', secret: SECRET}),
    await askedBy({nickname: 'Cy'}),
  ]).toEqual([PAST, 'withheld', 'withheld', 'nameTaken', day, day]);
}, 120_000);

test('an attempt that is given up joins the table, and then the leader can be watched', async () => {
  const server = await serve();
  await server.submit(game(PAST), 'Bob');
  const app = await App.open({
    mode: 'daily-tetris',
    nickname: 'Ada',
    server: server.url,
    ports: {scoreServer: scoreClient},
  });
  const names = () =>
    app.section('Score server').rows.map(({cells}) => cells?.[1]);
  await app.choose('Calendar', '15');
  await eventually(() => expect(names()).toEqual(['Bob']));
  expect(app.labels).not.toContain('Watch the leader');

  await app.choose('Play');
  app.skipOpening();
  app.wait(1000);
  app.tap('KeyR');
  await app.choose('Restart');
  app.send('openPage', {page: 'menu'});
  await app.choose('Tetris');
  await eventually(() => expect(names()).toEqual(['Bob', 'Ada']));
  await app.choose('Watch the leader');
  await eventually(() => expect(app.view.display?.timeline).toBeDefined());
});
