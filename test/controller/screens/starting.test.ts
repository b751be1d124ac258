import {MODES} from '../../../src/games/modes.ts';
import {finished, folderWith} from '../../node/storage/support.ts';
import {App} from '../support.ts';

const unfinished = async app => (await app.store.overview()).unfinished;

describe('a new game of Snake', () => {
  async function waiting() {
    const app = await App.open();
    app.tap('Enter');
    return app;
  }

  test('shows the field and waits, with no timer and nothing saved', async () => {
    const app = await waiting();
    const {picture} = app;
    app.tap('Space');
    app.send('focus', {focused: false});
    app.send('focus', {focused: true});
    expect([app.panel, app.clock.timers]).toEqual([null, []]);
    app.wait(60_000);
    expect([app.picture, app.view.display.headline]).toEqual([
      picture,
      'Steer to start',
    ]);
    app.tap('Escape');
    expect([app.panel.kind, await unfinished(app)]).toEqual(['menu', []]);
  });

  test.each([
    ['Enter', 0, -1],
    ['KeyD', 1, 0],
    ['Pad1:Left', -1, 0],
  ])('starts at %s, a whole step later', async (key, dx, dy) => {
    const app = await waiting();
    const {x, y} = app.head;
    app.wait(5000);
    app.tap(key);
    app.wait(349);
    expect(app.head).toEqual({x, y});
    app.wait(1);
    expect(app.head).toEqual({x: x + dx, y: y + dy});
  });
});

test('Ultra begins with a 3-2-1', async () => {
  const app = await App.open({mode: 'tetris-ultra'});
  app.tap('Enter');
  expect(app.view.display.countdown).toBe(3);
});

describe('a game under way', () => {
  test('is not wiped by R, even twice and with Enter after it', async () => {
    const app = await App.play('tetris');
    app.wait(5000);
    app.tap('KeyR', 'KeyR');
    expect(app.panel).toMatchObject({kind: 'question', cursor: 'resume'});
    app.tap('Enter', 'Enter');
    expect([app.panel, app.figure('time')]).toEqual([null, '0:05']);
    app.tap('KeyR', 'ArrowDown');
    app.wait(1000);
    app.tap('Enter');
    expect([app.panel, app.figure('time')]).toEqual([null, '0:00']);
  });

  test('restarts at once in a time trial', async () => {
    const app = await App.play('tetris-sprint');
    app.wait(5000);
    app.tap('KeyR');
    expect([app.panel, app.view.display.countdown]).toEqual([null, 3]);
  });

  test('is given up for a new one only when the player says so', async () => {
    const app = await App.play('tetris');
    app.wait(5000);
    app.tap('Escape', 'Escape');
    await app.choose('New game');
    expect(app.panel).toMatchObject({
      kind: 'question',
      lines: ['Score 0, after 0:05', expect.stringMatching(/no score/)],
      cursor: 'continue',
    });
    app.tap('Escape');
    expect(await unfinished(app)).toHaveLength(1);
    await app.choose('New game', 'New game');
    expect([app.panel, await unfinished(app)]).toEqual([null, []]);
  });
});

test('a game for two asks against whom, and is then one key away', async () => {
  const first = await App.open({mode: 'snake-duel'});
  first.tap('Enter');
  expect(first.labels).toEqual(['Friend', 'Easy', 'Medium', 'Hard']);
  expect(first.panel.cursor).toBe('easy');
  await first.choose('Medium');
  const names = app => app.view.display.sides.map(({name}) => name);
  expect(names(first)).toEqual(['You', 'Computer']);
  first.tap('KeyG');
  expect(first.view.display.sides.map(({badge}) => badge)).toEqual([
    'Autopilot',
    undefined,
  ]);
  first.tap('Enter');
  await first.runOut();

  const app = await first.reopen();
  expect(app.labels.slice(0, 3)).toEqual(['Play', 'New game', 'All games']);
  app.tap('Enter');
  expect([app.panel, names(app)]).toEqual([null, ['You', 'Computer']]);
});

describe('All games', () => {
  async function inGames() {
    const app = await App.open({
      home: await folderWith(finished('a', 12)),
      mode: 'tetris',
    });
    await app.choose('All games');
    return app;
  }

  test('shows each by family, with its record and a mark for company', async () => {
    const app = await inGames();
    expect(app.panel.sections.map(({heading}) => heading).slice(0, 3)).toEqual([
      undefined,
      'Snake',
      'Tetris',
    ]);
    expect(app.rows).toHaveLength(MODES.length);
    expect(app.row('Snake')).toMatchObject({value: '12', together: undefined});
    expect(app.row('Snake Duel').together).toBe('Two or more players');
    const pictures = app.rows.map(({picture}) => picture.cells.join());
    expect(new Set(pictures).size).toBe(MODES.length);
  });

  test('is walked in both directions, and leads to the menu', async () => {
    const app = await inGames();
    const walk = ['ArrowRight', 'ArrowDown', 'ArrowUp', 'ArrowUp'].map(key => {
      app.tap(key);
      return app.panel.cursor;
    });
    expect(walk).toEqual([
      'snake-stages',
      'snake-cycles',
      'snake-stages',
      'snake',
    ]);
    app.tap('Enter');
    expect(app.panel).toMatchObject({kind: 'menu', pager: {label: 'Snake'}});
  });
});

test('the stage map has best times, and opens only what is unlocked', async () => {
  const app = await App.play('snake-stages');
  app.playWell('snake-stages');
  await app.runOut();
  await app.choose('Menu', 'Stage map');
  expect(app.rows.slice(0, 3)).toMatchObject([
    {value: expect.stringMatching(/^0:\d\d\.\d{3}$/), locked: false},
    {value: '', locked: false},
    {locked: true},
  ]);
  await app.choose('3');
  expect(app.panel.kind).toBe('page');
  await app.choose('2');
  expect(app.figure('goal')).toBe('20');
});

test('a ring marks one’s own cycle until it moves', async () => {
  const options = {opponent: 'easy'};
  const app = await App.open({mode: 'snake-cycles', options, start: true});
  const steps = () =>
    app.view.display.fields[0].marks.map(({x, y}) =>
      Math.max(Math.abs(x - app.head.x), Math.abs(y - app.head.y)),
    );
  expect(new Set(steps())).toEqual(new Set([1]));
  app.wait(3300);
  expect(steps()).toEqual([]);
});
