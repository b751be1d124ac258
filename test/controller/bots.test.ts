import {beginBotGame} from '../../src/controller/session/bot_games.ts';
import {BotError} from '../../src/games/bots/bot.ts';
import {verify} from '../../src/games/core/replay.ts';
import {resolveOptions} from '../../src/games/core/setup.ts';
import {modeNamed} from '../../src/games/modes.ts';
import {parseReplay} from '../../src/games/replay_file.ts';
import {letPass, sensible, testBot} from '../support/live_bots.ts';
import {App} from './support.ts';

/** `choices` has each bot's way of answering, under its name. */
async function withBots(id, choices, {options = {}, ...request} = {}) {
  const mode = modeNamed(id);
  const choice = {mode, options: resolveOptions(mode, options)};
  const [opened, told] = [[], []];
  const lineup = {
    open() {
      const bots = Object.entries(choices).map(each => testBot(...each));
      opened.push(...bots);
      return bots;
    },
    note: (name, message) => told.push(`${name} ${message}`),
    fault: (name, {message}) => told.push(`${name} ${message}`),
  };
  const begin = app => beginBotGame(app, choice, lineup);
  const app = await App.open({mode: id, start: true, begin, ...request});
  const pass = (time, isDone) => letPass(time, ms => app.wait(ms), isDone);
  const finish = async () => {
    await pass(600_000, () => app.panel);
    app.wait(1000);
    await app.settle();
  };
  return {app, opened, told, pass, finish};
}

function until(turn, then) {
  return question => (question.turn < turn ? sensible : then)(question);
}

const straightOn = ({moves}) => moves[0];

function crash() {
  throw new BotError('crashed');
}

async function exported(app) {
  app.send('exportReplay');
  await app.settle();
  const replay = parseReplay(app.exported.at(-1).text);
  expect(verify(replay).error).toBeUndefined();
  return replay;
}

test("a bot's game is kept and ranked as a program's, and none of the player's is touched", async () => {
  const own = await App.play('snake');
  own.playWell('snake', {time: 3000});
  await own.controller.close();
  const before = await (await own.reopen()).store.overview();
  expect(before.unfinished).toHaveLength(1);

  const sent = [];
  const submit = async (...given) => (sent.push(given), {state: 'sent'});
  const {app, finish, opened} = await withBots(
    'snake',
    {ada: until(100, straightOn)},
    {home: own.home, server: 'http://s.test', ports: {scoreServer: {submit}}},
  );
  expect([app.panel, app.view.notice]).toEqual([null, null]);
  await finish();
  expect(app.panel.lines).toContain('Played by the bot ada.');
  expect(opened[0].calls).toEqual(['start', 'end', 'close']);
  const {records, unfinished} = await app.store.overview();
  expect([records, unfinished]).toEqual([before.records, before.unfinished]);

  const [[server, name, text]] = sent;
  expect([sent.length, server, name]).toEqual([1, 'http://s.test', 'ada']);
  const replay = parseReplay(text);
  expect(replay).toMatchObject({program: true, assisted: false});
  expect(replay.claim.status).toBe('lost');
  expect(replay.claim.score).toBeGreaterThan(records[0]?.best ?? 0);

  const later = await app.reopen({mode: 'snake'});
  expect((await exported(later)).names).toEqual(['ada']);
  await later.choose('Scores');
  expect(JSON.stringify(later.rows)).toContain('"Bot","ada"');
});

test('the game waits for a first answer, and for no other', async () => {
  const answers = [];
  const slow = question =>
    new Promise(done => answers.push(() => done(straightOn(question))));
  const {app, pass, told} = await withBots('snake', {ada: slow});
  const start = app.head;
  await pass(3000);
  expect([app.head, app.view.display.remark]).toEqual([start, 'Starting ada…']);
  answers.shift()();
  await pass(1500);
  expect([answers.length, app.view.display.remark]).toEqual([1, 'ada']);
  expect(
    Math.hypot(app.head.x - start.x, app.head.y - start.y),
  ).toBeGreaterThan(1);
  answers.shift()();
  await pass(40);
  expect(told).toEqual([expect.stringMatching(/^ada thought for \d+ ms/)]);
});

test('a bot that hangs until its snake has crashed is told why', async () => {
  const never = () => new Promise(() => {});
  const {finish, told} = await withBots('snake', {ada: until(1, never)});
  await finish();
  expect(told).toEqual([expect.stringMatching(/^ada thought for \d{4} ms/)]);
});

test.each(['snake', 'tetris-marathon', 'racing'])(
  'in %s a pause changes nothing of what a bot does, and keys do not reach it',
  async mode => {
    const play = async disturb => {
      const {app, pass, finish} = await withBots(mode, {ada: until(8, crash)});
      await pass(300);
      await disturb(app, pass);
      await finish();
      const {inputs} = await exported(app);
      return inputs.filter(({edge}) => edge === 'press').map(i => i.action);
    };
    const disturbed = await play(async (app, pass) => {
      app.tap('ArrowRight', 'Space', 'KeyH', 'KeyP');
      expect(app.labels).not.toContain('Autopilot');
      const {picture} = app;
      await pass(1000);
      expect(app.picture).toBe(picture);
      app.tap('KeyP');
    });
    expect(disturbed.length).toBeGreaterThan(0);
    expect(disturbed).toEqual(await play(() => {}));
  },
);

test('a broken bot stops its game, and Play again starts it afresh', async () => {
  const choices = {ada: until(5, () => 'sideways')};
  const {app, finish, pass, opened, told} = await withBots('snake', choices);
  await finish();
  expect(told).toEqual([expect.stringContaining('ada chose the move')]);
  expect(app.panel.lines).toContain(`${told[0]}.`);
  expect((await exported(app)).claim.status).toBe('playing');
  choices.ada = sensible;
  await app.choose('Play again');
  await pass(5000);
  expect(app.panel).toBeNull();
  app.tap('Escape', 'Escape');
  expect(app.labels).not.toContain('Continue');
  expect(opened.map(({calls}) => calls.join())).toEqual(
    Array(2).fill('start,end,close'),
  );
});

test("a person has a lone player's keys, and a win over a bot is not counted", async () => {
  const {app, pass, finish} = await withBots('snake-duel', {
    ada: until(4, crash),
  });
  expect(app.view.display.sides.map(({name}) => name)).toEqual(['You', 'ada']);
  app.skipOpening();
  await pass(100);
  app.tap('ArrowUp', 'KeyA');
  await finish();
  expect([app.panel.title, app.panel.lines]).toEqual([
    'You win!',
    expect.arrayContaining(['ada crashed.']),
  ]);
  const {inputs, names} = await exported(app);
  expect(names).toEqual(['', 'ada']);
  expect(inputs.filter(({player}) => player === 0)).toHaveLength(4);
  expect((await app.store.overview(['snake-duel'])).wins).toEqual([]);
});

test('among three, the others play on when a bot breaks', async () => {
  const {app, pass} = await withBots(
    'tetris-versus',
    {ada: sensible, bob: until(2, crash), cy: sensible},
    {options: {players: 3}},
  );
  await pass(8000);
  expect([app.panel, app.view.notice]).toEqual([null, 'bob crashed.']);
  expect((await exported(app)).names).toEqual(['ada', 'bob', 'cy']);
});
