import {wordsOf} from '../../src/controller/players/words.ts';
import {formatReplay} from '../../src/games/core/replay_writer.ts';
import {eventually} from '../support/eventually.ts';
import {autopilotGame} from '../support/ghost_writer.ts';
import {localCoach} from './coach/support.ts';
import {App} from './support.ts';

const DAY = 86_400_000;
/** Thursday, as the tests' clock has it. It is noon. */
const TODAY = '2026-01-15';

async function openDaily(request = {}) {
  const app = await App.open({mode: 'daily-tetris', ...request});
  await app.settle();
  return app;
}

/** Begins the game under the cursor, and drops a piece. Returns the score. */
function begin(app) {
  app.tap('Enter');
  app.skipOpening();
  app.wait(200);
  app.tap('Space');
  app.wait(200);
  return app.figure('score');
}

async function finish(app) {
  begin(app);
  await app.runOut();
  app.send('choose', {id: 'menu'});
}

/** The replay file of a game of today that was given up, and its score. */
function givenUp(time) {
  const game = autopilotGame('daily-tetris', {options: {day: TODAY}, time});
  return [formatReplay(game.replay()), `${game.view().players[0].score}`];
}

const tabs = app => app.panel.pager.tabs.map(({label}) => label);
const values = app => app.rows.slice(0, 2).map(({value}) => value);

test('the tab is marked until a game is played, and no launch opens on it', async () => {
  const app = await App.open({mode: 'tetris'});
  expect(tabs(app)).toEqual(['Snake', 'Tetris', 'Daily*']);
  app.tap('ArrowRight');
  await app.settle();
  expect(app.labels).toEqual([
    'Snake',
    'Tetris',
    'Calendar',
    'All games',
    'Scores',
    'More',
  ]);
  expect(values(app)).toEqual(['Maze', 'Climb']);
  app.tap('ArrowDown');
  expect(app.panel.lines).toEqual([
    'Climb: a level every 4 lines',
    'Streak: 0 days · The first attempt counts',
  ]);
  await finish(app);
  const next = await app.reopen();
  expect(next.panel.pager.label).toBe('Tetris');
  expect(tabs(next)[2]).toBe('Daily');
});

test('the menu gives nothing of today’s game away', async () => {
  const app = await openDaily({mode: 'daily-snake'});
  const preview = app.picture;
  await app.choose('More');
  expect(app.labels).not.toContain('Watch');
  app.tap('Escape');
  await app.choose('Snake');
  expect(app.picture).not.toBe(preview);
});

test('the first attempt counts and copies, and the next is practice', async () => {
  const copy = jest.fn(async () => 'copied');
  const app = await openDaily({nickname: 'Ada', frontEnd: {copy}});
  begin(app);
  await app.runOut();
  const score = app.figure('score');
  const midnight = new Date('2026-01-16').toTimeString().slice(0, 5);
  expect(app.panel.kind).not.toBe('record');
  expect(app.panel.lines).toContain(`Streak: 1 day · Next game at ${midnight}`);

  await app.choose('Practise');
  app.skipOpening();
  expect(app.view.display.remark).toBe('Practice');
  app.playWell('daily-tetris', {options: {day: TODAY}, until: 5000});
  await app.runOut();
  expect(Number(app.figure('score'))).toBeGreaterThan(Number(score));
  expect(app.figure('record')).toBe(score);
  expect(app.panel.lines).toContain(`The score that counts: ${score}.`);
  await app.choose('Copy');
  expect(copy.mock.calls).toEqual([
    [
      `BrickGame · Daily Tetris · ${TODAY}\nClimb: ${score} points\nStreak: 1 day`,
    ],
  ]);
});

test('a restart asks, and the attempt counts with the score that it had', async () => {
  const app = await openDaily();
  const score = begin(app);
  app.tap('KeyR');
  expect(app.panel.lines[0]).toMatch(/counts for the day/);
  await app.choose('Restart');
  app.skipOpening();
  expect(app.view.display.remark).toBe('Practice');
  const next = await app.reopen({mode: 'daily-tetris'});
  await next.settle();
  expect(values(next)).toEqual(['Maze', score]);
});

test('help stops the count, and a game that never moved is no attempt', async () => {
  const app = await openDaily({mode: 'daily-snake'});
  app.tap('Enter', 'Escape', 'ArrowDown');
  expect(values(app)).toEqual(['Maze', 'Climb']);
  const score = begin(app);
  app.tap('KeyP');
  await app.choose('Autopilot');
  app.skipOpening();
  app.wait(4000);
  expect(Number(app.figure('score'))).toBeGreaterThan(Number(score));
  app.tap('Escape', 'Escape');
  const next = await app.reopen({mode: 'daily-tetris'});
  await next.settle();
  await next.choose('Tetris');
  next.tap('KeyR');
  await next.choose('Restart');
  next.send('openPage', {page: 'menu'});
  expect(values(next)[1]).toBe(score);
});

test('a game left before midnight is continued from the calendar, and keeps the streak', async () => {
  const first = await openDaily();
  begin(first);
  const app = await first.reopen({mode: 'daily-tetris'});
  await app.settle();
  expect([values(app)[1], tabs(app)[2]]).toEqual(['Paused', 'Daily*']);
  app.clock.freeze(DAY);
  await app.choose('Calendar');
  expect(app.panel.cursor).toBe('2026-01-16');
  app.tap('ArrowLeft', 'Enter');
  await app.choose('Continue', 'Resume');
  app.skipOpening();
  expect(app.view.display.remark).toBeUndefined();
  await app.runOut();
  await app.choose('Menu');
  await finish(app);
  expect(app.panel.lines[1]).toMatch(/^Streak: 2 days/);
});

test('a missed day can be played, but does not mend the streak', async () => {
  const app = await openDaily();
  await finish(app);
  app.clock.freeze(DAY);
  app.tap('ArrowUp');
  expect(app.panel.lines[1]).toMatch(/^Streak: 1 day/);
  app.clock.freeze(DAY);
  app.tap('ArrowDown');
  await app.choose('Calendar');
  app.tap('ArrowLeft', 'Enter');
  await finish(app);
  await app.choose('Calendar');
  expect(app.panel.lines).toEqual(['Streak: 0 days']);
  const days = app.rows.filter(({id}) => id >= TODAY && id <= '2026-01-18');
  expect(days.map(({value, locked}) => locked ?? value)).toEqual([
    expect.stringMatching(/^\d+$/),
    expect.stringMatching(/^\(\d+\)$/),
    '',
    true,
  ]);
});

test('the calendar turns through the months that have games', async () => {
  const app = await openDaily();
  app.clock.freeze(45 * DAY);
  await app.choose('Calendar');
  const months = [1, -1, -1, -1, 1].map(by => {
    app.adjust('Month', by);
    const days = app.rows.filter(
      ({kind, locked}) => kind === 'tile' && !locked,
    );
    return `${app.row('Month').value} ${days.length}`;
  });
  expect(months).toEqual([
    'March 2026 1',
    'February 2026 28',
    'January 2026 31',
    'January 2026 31',
    'February 2026 28',
  ]);
});

test('a launch opens a past day, and refuses one that has not come', async () => {
  const past = await openDaily({options: {day: '2026-01-02'}});
  expect(past.panel.lines.slice(0, 2)).toEqual([
    '2026-01-02',
    'No ghost: aim by eye',
  ]);
  const wrong = await openDaily({options: {day: '2026-02-30'}});
  expect(JSON.stringify(wrong.view)).toContain('There is no game for');
  const early = await openDaily({options: {day: '2026-01-16'}, start: true});
  expect(early.panel.kind).toBe('menu');
  expect(JSON.stringify(early.view)).toContain('There is no game for');
});

test('a first attempt is no record, in its result or at the exit', async () => {
  const app = await openDaily();
  begin(app);
  await app.runOut();
  const {title, lines} = app.panel;
  const {summary} = await app.controller.close();
  expect(summary[0]).toMatch('Daily Tetris');
  expect([title, ...lines, ...summary].join()).not.toMatch(/record|best/i);
});

test('the tab loads its rows though the menu was left at once', async () => {
  const app = await App.open({mode: 'tetris'});
  app.tap('ArrowRight');
  app.send('openPage', {page: 'help'});
  await app.settle();
  app.tap('Escape');
  await app.settle();
  expect(values(app)).toEqual(['Maze', 'Climb']);
});

test('a day’s page offers a race against its result', async () => {
  const app = await openDaily({ports: {coach: localCoach()}});
  await finish(app);
  await app.choose('Tetris', 'Race record');
  expect(app.view.display).toMatchObject({
    remark: 'Practice',
    sides: [{name: 'You'}, {name: 'Ghost'}],
  });
});

test('a race waits for the first attempt to end, and is practice', async () => {
  const app = await openDaily({ports: {coach: localCoach()}});
  const race = async () => {
    app.send('openReplay', {bytes: new TextEncoder().encode(givenUp(3000)[0])});
    await app.settle();
    app.tap('KeyR');
    await app.settle();
  };
  const isRefused = async () => {
    await race();
    expect(app.view.notice).toMatch(/^Finish your own attempt/);
    app.send('dismiss');
    app.send('openPage', {page: 'menu'});
    await app.settle();
  };
  await isRefused();
  const score = begin(app);
  await isRefused();
  await app.choose('Tetris', 'Restart', 'Restart');
  await race();
  app.skipOpening();
  expect(app.view.display.remark).toBe('Practice');
  expect(app.view.display.sides).toHaveLength(2);
  await app.runOut();
  expect(app.panel.lines).toContain(`The score that counts: ${score}.`);
});

test.each([1, 3000])(
  'a card brings back an attempt that was given up at %i ms, as given up',
  async time => {
    const [replay, score] = givenUp(time);
    const games = [{id: 1, replay, date: Date.parse(TODAY)}];
    const findPlayer = async () => ({nickname: 'Ada', games});
    const server = 'http://scores.test';
    const app = await openDaily({server, ports: {scoreServer: {findPlayer}}});
    await app.choose('Settings', 'Player card');
    app.write('Type its six words', wordsOf('0'.repeat(18)).join(' '));
    await eventually(() => app.row('Done'));
    const next = await app.reopen({mode: 'daily-tetris'});
    await next.settle();
    expect(values(next)).toEqual(['Maze', score]);
    expect(next.panel.lines[1]).toMatch(/^Streak: 1 day/);
  },
);
