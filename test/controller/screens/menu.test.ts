import {version} from '../../../package.json';
import {MODES} from '../../../src/games/modes.ts';
import {App} from '../support.ts';

test('one key leads from launch to playing', async () => {
  const app = await App.open();
  expect(app.panel).toMatchObject({kind: 'menu', pager: {label: 'Snake'}});
  app.tap('Enter');
  expect(app.panel).toBeNull();
  const {x, y} = app.head;
  app.tap('ArrowLeft');
  app.wait(350);
  expect(app.head).toEqual({x: x - 1, y});
});

const tabs = app => app.panel.pager.tabs.map(({label}) => label);

test('the arrows go between the classics, and the last is remembered', async () => {
  const app = await App.open();
  expect(tabs(app)).toEqual(['Snake', 'Tetris', 'Daily*']);
  app.tap('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  expect((await app.reopen()).panel.pager.label).toBe('Tetris');
});

test('another game is chosen by name, and stays beside the classics', async () => {
  const app = await App.open();
  await app.choose('All games');
  expect(app.rows.map(({id}) => id)).toEqual(MODES.map(({id}) => id));
  await app.choose('Sprint');
  app.tap('ArrowRight', 'ArrowRight');
  expect([app.panel.pager.label, tabs(app)]).toEqual([
    'Snake',
    ['Snake', 'Tetris', 'Sprint', 'Daily*'],
  ]);
});

test.each(MODES.map(({id}) => id))(
  'the menu of %s has six rows at most',
  async mode => {
    const app = await App.play(mode, {ports: {online: {}}});
    app.tap('ArrowRight');
    app.wait(400);
    app.send('openPage', {page: 'menu'});
    expect(app.labels).toEqual([
      'Continue',
      'New game',
      'All games',
      'Online',
      'Scores',
      'More',
    ]);
  },
);

test('the cursor goes round, but not by key repeat', async () => {
  const app = await App.open();
  app.tap('ArrowUp');
  expect(app.panel.cursor).toBe('more');
  app.tap('ArrowDown');
  for (let i = 0; i < 20; i++) app.down('ArrowDown');
  expect(app.panel.cursor).toBe('more');
});

test('the Start button plays wherever the mouse has left the cursor', async () => {
  const app = await App.open();
  app.send('point', {id: 'more'});
  app.tap('Button:start');
  expect(app.panel).toBeNull();
});

test.each([
  ['terminal', 'Escape', 1],
  ['terminal', 'KeyQ', 1],
  ['desktop', 'Escape', 0],
  ['desktop', 'KeyQ', 0],
])('in the %s menu, %s exits %d times', async (kind, key, exits) => {
  const app = await App.open({kind});
  app.tap(key);
  expect(app.exits).toBe(exits);
});

describe('the preview', () => {
  test('plays by itself, in silence, and stores nothing', async () => {
    const app = await App.open();
    const before = app.picture;
    app.wait(30_000);
    expect(app.picture).not.toBe(before);
    expect(app.sounds).toEqual([]);
    expect(await app.store.overview()).toMatchObject({
      records: [],
      unfinished: [],
    });
  });

  test('stops when left alone for a minute, until a key', async () => {
    const app = await App.open();
    app.wait(61_000);
    expect(app.clock.timers).toEqual([]);
    app.tap('ArrowDown');
    expect(app.clock.timers).toHaveLength(1);
  });

  test('starts over when its game ends', async () => {
    const options = {rows: 5, cols: 5, timeout: 10};
    const app = await App.open({mode: 'snake-arena', options});
    app.wait(30_000);
    expect(app.clock.timers).toHaveLength(1);
  });

  test.each([
    ['focus', {focused: false}, {focused: true}],
    ['reducedMotion', {reduced: true}, {reduced: false}],
  ])('stops and starts with %s', async (type, stop, start) => {
    const app = await App.open();
    app.send(type, stop);
    expect(app.clock.timers).toEqual([]);
    app.send(type, start);
    expect(app.clock.timers).toHaveLength(1);
  });
});

test('a later launch shows its mode and keeps the game under way', async () => {
  const app = await App.play('snake');
  app.wait(700);
  app.controller.open({mode: 'tetris', options: {level: 5}});
  expect(app.panel.lines).toContain('Starting level: 5');
  app.tap('ArrowLeft');
  expect(app.labels[0]).toBe('Continue');
});

test('pages open over a game, which waits under them', async () => {
  const app = await App.play('snake');
  app.wait(700);
  const {head} = app;
  app.send('openPage', {page: 'help'});
  app.send('openPage', {page: 'about'});
  expect(app.panel.lines).toEqual([`BrickGame ${version}`]);
  app.wait(60_000);
  app.send('back');
  expect([app.panel.kind, app.head]).toEqual(['paused', head]);
  app.send('openPage', {page: 'menu'});
  expect(app.panel.kind).toBe('menu');
});

test('only the parts of the view that change are sent', async () => {
  const app = await App.play('snake');
  app.changes.length = 0;
  app.wait(350);
  app.up('KeyZ');
  expect(app.changes.map(Object.keys)).toEqual([['display']]);
});

describe('a launch that asks to start', () => {
  test('shows no menu, and without a mode takes the last one', async () => {
    const app = await App.open({
      mode: 'tetris',
      options: {level: 4},
      start: true,
    });
    expect(app.panel).toBeNull();
    expect(app.figure('level')).toBe('4');
    const again = await (
      await App.open({mode: 'tetris-ultra'})
    ).reopen({start: true});
    await again.runOut();
    const {variants} = await again.store.history({
      mode: 'tetris-ultra',
      variant: '',
    });
    expect(variants).toEqual(['']);
  });

  test.each(['a new run', 'the same run'])(
    'asks before it gives up a game, in %s',
    async run => {
      let app = await App.play('tetris');
      app.tap('ArrowDown');
      app.wait(3000);
      const request = {mode: 'tetris', start: true};
      if (run === 'a new run') app = await app.reopen(request);
      else app.controller.open(request);
      await app.settle();
      expect(app.panel.kind).toBe('question');
      await app.controller.close();
      const later = await App.open({home: app.home});
      expect((await later.store.overview()).unfinished).toHaveLength(1);
    },
  );
});
