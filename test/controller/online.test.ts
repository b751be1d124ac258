import {createGame} from '../../src/games/index.ts';
import {parseReplay} from '../../src/games/replay_file.ts';
import {execute} from '../node/storage/support.ts';
import {App} from './support.ts';

const PROFILE = {server: 'http://scores.test', nickname: 'Ann'};

const SENT = {state: 'sent', placing: {place: 3}};
const AWAY = {state: 'waiting', trouble: 'unreachable'};
const OUTDATED = {state: 'waiting', trouble: 'outdated'};

/** The far end of the controller's port. The real one is in test/e2e/server. */
function server(answer = SENT) {
  const scoreServer = {
    answer,
    sent: [],
    async submit(address, nickname, text) {
      const {claim, program} = parseReplay(text);
      scoreServer.sent.push({address, nickname, score: claim.score, program});
      return scoreServer.answer;
    },
    findPlayer: async (_address, {nickname}) => ({nickname}),
    check: async () => scoreServer.answer.trouble,
    table: async () =>
      scoreServer.answer === AWAY
        ? undefined
        : [{nickname: '{{label}} $t(row.exit)', best: 40, date: 0}],
  };
  return scoreServer;
}

async function finishGame(scoreServer, request = PROFILE, keys = []) {
  const app = await App.play('snake', {...request, ports: {scoreServer}});
  app.tap(...keys);
  app.playWell('snake', {time: 10_000});
  await app.runOut();
  return app;
}

test('a finished game is sent once', async () => {
  const scoreServer = server();
  const app = await finishGame(scoreServer);
  const score = Number(app.figure('score'));
  await app.reopen({...PROFILE, ports: {scoreServer}});
  expect(scoreServer.sent).toEqual([
    {address: PROFILE.server, nickname: 'Ann', score, program: false},
  ]);
});

test.each([
  ['with no server', {nickname: 'Ann'}, []],
  ['with no nickname', {server: PROFILE.server}, []],
  ['with an invisible nickname', {...PROFILE, nickname: '\u3164'}, []],
  ['after a hint', PROFILE, ['KeyH']],
])('nothing is sent %s', async (_, request, keys) => {
  const scoreServer = server();
  await finishGame(scoreServer, request, keys);
  expect(scoreServer.sent).toEqual([]);
});

test('a score that is given its name on the result is sent, once', async () => {
  const scoreServer = server();
  const app = await finishGame(scoreServer, {server: PROFILE.server});
  for (const name of ['Ann', 'Bob']) {
    app.write('Nickname', name);
    await app.settle();
  }
  expect(app.panel.lines.at(-1)).toBe('Score sent: place 3.');
  await app.reopen({...PROFILE, ports: {scoreServer}});
  expect(scoreServer.sent).toMatchObject([{nickname: 'Ann'}]);
});

test('a match is not sent, even when it is given a name', async () => {
  const scoreServer = server();
  const request = {...PROFILE, ports: {scoreServer}};
  const app = await App.play('snake-duel', {
    ...request,
    options: {opponent: 'easy'},
  });
  app.playWell('snake-duel', {time: 10_000, options: {opponent: 'easy'}});
  await app.runOut();
  app.write('Nickname', 'Bob');
  await app.settle();
  expect(app.panel.lines.join()).not.toMatch(/sen[dt]/i);
  expect([scoreServer.sent, await app.store.outbox()]).toEqual([[], []]);
  const again = await app.reopen({...request, mode: 'snake-duel'});
  await again.choose('Scores');
  expect(again.section('Score server')).toBeUndefined();
});

test("a program's replay is still marked after an import and an export", async () => {
  const app = await App.open();
  const text = createGame('snake').writeReplay();
  app.send('openReplay', {bytes: new TextEncoder().encode(text)});
  app.send('exportReplay');
  expect(parseReplay(app.exported[0].text).program).toBe(true);
});

test('a server without a nickname is pointed out before a game is missed', async () => {
  const app = await App.open({server: PROFILE.server});
  expect(app.view.notice).toMatch(/only under a nickname/);
  app.send('dismiss');
  await app.choose('Settings');
  app.write('Address', 'other.test');
  expect(app.view.notice).toMatch(/only under a nickname/);
  expect((await App.open(PROFILE)).view.notice).toBeNull();
});

test('a game finished offline is sent a minute later, or by the next run', async () => {
  const scoreServer = server(AWAY);
  const first = await finishGame(scoreServer);
  first.wait(60_000);
  await first.settle();
  expect(scoreServer.sent).toHaveLength(2);
  scoreServer.answer = SENT;
  const app = await first.reopen({...PROFILE, ports: {scoreServer}});
  expect([scoreServer.sent.length, await app.store.outbox()]).toEqual([3, []]);
});

test.each([
  [SENT, 'Score sent: place 3.', 0],
  [{state: 'sent'}, 'Score sent.', 0],
  [
    {state: 'sent', placing: {place: 2, isProgram: true}},
    'Score sent: place 2 among programs.',
    0,
  ],
  [
    {state: 'sent', placing: {place: 1, heldBy: '400'}},
    'Score sent. Your best, 400, holds place 1.',
    0,
  ],
  [AWAY, 'The score waits: the server does not answer.', 1],
  [OUTDATED, 'The score waits: the server needs upgrading.', 1],
  [
    {state: 'refused', code: 'tooLarge', message: 'big'},
    'Score refused: the game is too long.',
    0,
  ],
  [
    {state: 'refused', code: 'banned', message: 'go away'},
    'Score refused: go away.',
    0,
  ],
])(
  '%j is told in the result, at exit and in the log',
  async (answer, line, left) => {
    const log = jest.fn();
    const app = await App.play('snake', {
      ...PROFILE,
      ports: {scoreServer: server(answer), log},
    });
    app.playWell('snake', {time: 10_000});
    await app.runOut();
    expect(app.panel.lines.at(-1)).toBe(line);
    const addressed = `${line} (http://scores.test)`;
    expect(log).toHaveBeenCalledWith(expect.any(String), addressed);
    expect(await app.store.outbox()).toHaveLength(left);
    const {summary, reminders} = await app.controller.close();
    expect(reminders).toEqual(
      left ? ['1 score waits for http://scores.test.'] : [],
    );
    expect(summary).toContain(addressed);
    expect(summary.includes('1 score waits for http://scores.test.')).toBe(
      left > 0,
    );
  },
);

describe('a waiting score', () => {
  const OTHER = {server: 'http://other.test', nickname: 'Bob'};

  async function reopened(
    change = '',
    request = OTHER,
    scoreServer = server(),
  ) {
    const first = await finishGame(server(AWAY));
    await first.controller.close();
    execute(first.home.database, change);
    const app = await first.reopen({...request, ports: {scoreServer}});
    return {app, scoreServer};
  }

  test('keeps its nickname and server', async () => {
    const {scoreServer} = await reopened();
    expect(scoreServer.sent).toMatchObject([
      {address: PROFILE.server, nickname: 'Ann'},
    ]);
  });

  test('that has neither takes the next ones set, for good', async () => {
    const {app} = await reopened(
      "UPDATE games SET nickname = '', server = ''",
      OTHER,
      server(AWAY),
    );
    const scoreServer = server();
    await app.reopen({...PROFILE, ports: {scoreServer}});
    expect(scoreServer.sent).toMatchObject([
      {address: OTHER.server, nickname: 'Bob'},
    ]);
  });

  test.each(['snake-duel', 'snake-cycles', 'tetris-versus'])(
    'of %s leaves quietly, and stays in the history',
    async mode => {
      const {app, scoreServer} = await reopened(
        `UPDATE games SET mode = '${mode}'`,
      );
      const {recent} = await app.store.history({
        mode,
        variant: '',
        metric: 'points',
      });
      expect([scoreServer.sent, await app.store.outbox()]).toEqual([[], []]);
      expect([recent.length, app.view.notice]).toEqual([1, null]);
    },
  );

  test.each(['rules = 99', "mode = 'later'"])(
    'of a later release is left alone: %s',
    async change => {
      const {app, scoreServer} = await reopened(`UPDATE games SET ${change}`);
      expect(scoreServer.sent).toEqual([]);
      expect(await app.store.outbox()).toHaveLength(1);
    },
  );

  test.each([
    ['is too new for the same server', PROFILE, async () => OUTDATED],
    ['waits for a silent one', OTHER, () => new Promise(() => {})],
  ])('that %s holds up no other', async (_, profile, answerToSnake) => {
    const submit = jest.fn(async (_address, _nickname, text) =>
      parseReplay(text).mode.id === 'snake' ? answerToSnake() : SENT,
    );
    const {app} = await reopened(
      '',
      {...profile, mode: 'tetris-marathon'},
      {submit},
    );
    app.tap('Enter', 'Enter');
    while (!app.panel) {
      app.tap('Space');
      app.wait(500);
    }
    await app.runOut();
    expect(app.panel.lines.at(-1)).toMatch(/^Score sent/);
    expect(submit).toHaveBeenCalledTimes(2);
    expect(await app.store.outbox()).toMatchObject([{mode: 'snake'}]);
    const closed = app.controller.close();
    app.wait(1000);
    expect((await closed).summary.at(-1)).toMatch(/^1 score waits/);
  });

  test('tells that its server needs upgrading, and goes once it is', async () => {
    const {app, scoreServer} = await reopened('', OTHER, server(OUTDATED));
    expect(app.view.notice).toMatch(/needs upgrading.*scores.test/);
    scoreServer.answer = SENT;
    app.wait(60_000);
    await app.settle();
    expect(await app.store.outbox()).toEqual([]);
  });

  test('can be sent to a corrected address, under its own nickname', async () => {
    const {app, scoreServer} = await reopened('', OTHER, server(AWAY));
    scoreServer.answer = SENT;
    await app.choose('Settings', 'Send waiting scores here', 'Send');
    expect(scoreServer.sent.at(-1)).toMatchObject({
      address: OTHER.server,
      nickname: 'Ann',
    });
    expect(await app.store.outbox()).toEqual([]);
  });
});

test.each([
  [PROFILE, SENT, 'The score server at http://scores.test answers.'],
  [PROFILE, AWAY, 'The test failed: the server does not answer.'],
  [{}, SENT, 'Set an address first.'],
])('Settings tests the address of %j', async (profile, answer, line) => {
  const app = await App.open({
    ...profile,
    ports: {scoreServer: server(answer)},
  });
  await app.choose('Settings', 'Test the address');
  expect(app.view.notice).toBe(line);
});

test('Settings refuses an invisible nickname', async () => {
  const app = await App.open();
  await app.choose('Settings');
  app.write('Nickname', '\u200b');
  expect([app.view.notice, app.row('Nickname').value]).toEqual([
    expect.stringMatching(/printable/),
    '',
  ]);
});

test('a report that has no answer by the exit is not passed over', async () => {
  const spectate = (_setup, _nickname, tell) => ({
    show() {},
    close: async () => tell('far:8888', {state: 'sending'}),
  });
  const app = await App.play('snake-arena', {ports: {spectate}});
  await app.runOut();
  expect(app.panel.lines.at(-1)).toBe('Sending the score…');
  expect((await app.controller.close()).summary.at(-1)).toBe(
    'Not reported: the server does not answer. (far:8888)',
  );
});

test.each([
  [SENT, /^1, {{label}} \$t\(row\.exit\), 40, /],
  [AWAY, /does not answer/],
])(
  "Scores shows the server's table, names as they are: %j",
  async (answer, label) => {
    const app = await App.open({
      ...PROFILE,
      ports: {scoreServer: server(answer)},
    });
    await app.choose('Scores');
    expect(app.section('Score server').rows[0].label).toMatch(label);
  },
);

test('a spectator follows a game to its end, and the exit waits for it', async () => {
  const heard = [];
  let finish;
  const spectate = (_, nickname) => ({
    show: ({status}) => heard.push(status),
    close: () => {
      heard.push(`bye ${nickname}`);
      return new Promise(resolve => (finish = resolve));
    },
  });
  const app = await App.play('snake-arena', {
    nickname: 'Ann',
    ports: {spectate},
  });
  await app.runOut();
  expect(heard.slice(-3)).toEqual(['playing', 'lost', 'bye Ann']);
  const closed = app.controller.close().then(() => heard.push('closed'));
  await app.settle();
  expect(heard).not.toContain('closed');
  finish();
  await closed;
});
