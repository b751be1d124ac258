import {Cell} from '../../../src/games/index.ts';
import {finished, folderWith, SNAKE} from '../../node/storage/support.ts';
import {autopilotGame} from '../../support/ghost_writer.ts';
import {App} from '../support.ts';

const mainFigures = app =>
  app.view.display.readouts.filter(({main}) => main).map(({name}) => name);

const figures = app =>
  app.panel.figures.map(({readouts}) =>
    Object.fromEntries(readouts.map(({label, value}) => [label, value])),
  );

test('a Sprint that tops out shows its lines and time, and no score or record', async () => {
  const best = finished('a', 50_000, {mode: 'tetris-sprint', metric: 'time'});
  const app = await App.play('tetris-sprint', {home: await folderWith(best)});
  await app.runOut();
  expect(app.panel.lines).toHaveLength(1);
  expect(Object.keys(figures(app)[0])).toEqual([
    'Time',
    'Lines',
    'To go',
    'Pieces/s',
    'Keys/pc',
    'Faults',
  ]);
});

test('a lost Versus has one score line, and both sides’ attack and speed', async () => {
  const app = await App.play('tetris-versus', {options: {opponent: 'hard'}});
  expect(app.view.display.readouts[0].label).toBe('Rounds');
  await app.runOut();
  expect(app.panel).toMatchObject({
    title: 'Level 10 wins',
    lines: ['0 : 3, first to 3'],
  });
  expect(app.panel.figures.map(({side}) => side.name)).toEqual([
    'You',
    'Level 10',
  ]);
  expect(figures(app).map(Object.keys)).toEqual(
    Array(2).fill(['Attack/min', 'Pieces/s']),
  );
});

test('the menu says how many lines this Sprint has', async () => {
  const app = await App.open({mode: 'tetris-sprint', options: {lines: 20}});
  expect(app.panel.lines[0]).toBe('20 lines against the clock');
});

describe.each(['Space', 'Button:action', 'Button:start'])(
  '%s chooses the row under the cursor',
  key => {
    test('in a pause', async () => {
      const app = await App.play('tetris-marathon');
      app.tap('Button:pause', 'Button:down', key);
      expect(app.panel.kind).toBe('menu');
    });

    test('on a result', async () => {
      const app = await App.play('tetris-marathon');
      await app.runOut();
      app.tap('Button:down', key);
      expect(app.view.display.timeline).toBeDefined();
    });
  },
);

test('Space that resumes drops no piece, however long it is held', async () => {
  const app = await App.play('tetris-zen');
  app.tap('KeyP');
  app.down('Space');
  app.wait(3000);
  expect([app.panel, app.figure('pieces')]).toEqual([null, '0']);
});

test('a pause leads to Settings, and says when a new handling will start', async () => {
  const app = await App.play('tetris-marathon');
  app.tap('KeyP');
  expect(app.panel.lines).toEqual([]);
  await app.choose('Settings');
  app.send('adjust', {id: 'das', by: 1});
  app.send('back');
  expect(app.panel.lines).toEqual([expect.stringMatching(/Restart to try/)]);
  await app.choose('Autopilot');
  app.wait(3000);
  expect(app.view.display.remark).toBe('Autopilot');
});

test('speed counts up', async () => {
  const speeds = [];
  for (const level of [1, 10]) {
    speeds.push(
      Number((await App.play('snake', {options: {level}})).figure('speed')),
    );
  }
  expect(speeds[0]).toBe(2.9);
  expect(speeds[1]).toBeGreaterThan(speeds[0]);
});

test("a mode's main figures come first, with the record beside its rival", async () => {
  expect(mainFigures(await App.play('tetris'))).toEqual(['score', 'record']);
  expect(mainFigures(await App.play('tetris-sprint'))).toEqual([
    'time',
    'record',
    'linesLeft',
  ]);
});

describe('the row for the name', () => {
  async function after(home) {
    const app = await App.play('snake', {home, nickname: 'Ann'});
    app.playWell('snake', {time: 10_000});
    await app.runOut();
    return app;
  }

  test('renames a top-ten game, and takes no key until it is chosen', async () => {
    const app = await after();
    expect(app.panel).toMatchObject({cursor: 'again', editing: undefined});
    await app.choose('Nickname');
    app.write('Nickname', 'Bob');
    expect((await app.store.history(SNAKE)).top).toMatchObject([
      {nickname: 'Bob'},
    ]);
  });

  test('is not offered outside the top ten', async () => {
    const better = Array.from({length: 10}, (_, i) => finished(`${i}`, 100));
    const app = await after(await folderWith(...better));
    expect([app.panel.kind, app.labels.includes('Nickname')]).toEqual([
      'lost',
      false,
    ]);
  });
});

test('an arena game with no meal sets no record', async () => {
  const app = await App.play('snake-arena');
  await app.runOut();
  expect([app.panel.kind, figures(app)[0].Score]).toEqual(['lost', '3']);
  expect((await app.store.overview()).records).toEqual([]);
});

test('light cycles shows matches won, and still stores its record', async () => {
  const board = {mode: 'snake-cycles', status: 'won'};
  const home = await folderWith(
    finished('a', 5, board),
    finished('b', 5, board),
  );
  const app = await App.open({home, mode: 'snake-cycles'});
  expect(app.view.display.readouts).toContainEqual(
    expect.objectContaining({label: 'Matches won', value: '2'}),
  );
  await app.choose('Scores');
  expect(app.panel.lines).toEqual(['Matches won: 2']);
  expect((await app.store.overview()).records).toMatchObject([{best: 5}]);
});

test('a watched win is celebrated', async () => {
  const app = await App.open({mode: 'snake-stages'});
  await app.choose('Watch');
  while (!app.view.display.headline) app.wait(50);
  app.wait(800);
  expect(app.view.display.fields[0].grid.cells).toContain(Cell.T);
  app.wait(2000);
  expect(app.clock.timers).toEqual([]);
});

test("a race is timed against the record game's own splits", async () => {
  const app = await App.play('tetris-sprint');
  app.playWell('tetris-sprint', {time: 600_000});
  await app.runOut();
  expect(app.figure('pace')).toBeUndefined();

  const again = await app.reopen();
  again.tap('Enter');
  await again.settle();
  again.playWell('tetris-sprint', {time: 600_000});
  await again.runOut();
  expect(again.panel.lines).toEqual(
    expect.arrayContaining(['To your best: +0.000', 'Splits: +0.0 +0.0 +0.0']),
  );

  const other = await again.reopen({seed: 2});
  other.tap('Enter');
  other.playWell('tetris-sprint', {seed: 2, time: 600_000});
  await other.runOut();
  const [best, time] = [1, 2].map(
    seed => autopilotGame('tetris-sprint', {seed, time: 600_000}).time,
  );
  const shown = other.panel.lines.find(line => line.startsWith('To your best'));
  expect(Number(shown.split(' ').at(-1))).toBe((time - best) / 1000);
});

test('Right and Left cross the two columns of a pause', async () => {
  const app = await App.play('snake');
  app.tap('KeyP');
  const walk = ['Right', 'Right', 'Down', 'Left'].map(arrow => {
    app.tap(`Arrow${arrow}`);
    return app.panel.cursor;
  });
  expect(walk).toEqual(['help', 'help', 'hint', 'menu']);
});

test('Scores opens on the game just played, and points to other rules', async () => {
  const options = {players: 4, opponent: 'human'};
  const first = await App.play('snake-duel', {options});
  await first.runOut();
  await first.choose('Menu', 'Scores');
  expect(first.section('Recent games').rows).toHaveLength(1);
  const app = await first.reopen();
  await app.choose('Scores');
  expect(app.labels).toContain(
    'No games by these rules. Choose Rules for the others.',
  );
});

test('a replay file that is opened is kept once, and sets no record', async () => {
  const other = await App.play('snake');
  other.playWell('snake', {time: 10_000});
  await other.runOut();
  other.send('exportReplay');
  const [{text}] = other.exported;
  const first = await App.open();
  first.send('openReplay', {bytes: Buffer.from(text)});
  first.send('openReplay', {bytes: Buffer.from(text)});
  await first.settle();
  const app = await first.reopen();
  await app.choose('Scores');
  const {rows} = app.section('Recent games');
  expect(rows.map(({cells}) => cells[0])).toEqual(['From a file']);
  expect((await app.store.overview()).records).toEqual([]);
  await app.choose(rows[0].label, 'Export replay');
  expect([app.exported[0].text, app.labels]).toEqual([
    text,
    expect.arrayContaining(['Game over']),
  ]);
});
