import {parseReplay} from '../../../src/games/replay_file.ts';
import {finished, folderWith, playing} from '../../node/storage/support.ts';
import {App} from '../support.ts';

const cells = (app, heading) =>
  app.section(heading).rows.map(row => row.cells?.slice(0, 2) ?? row.label);

async function afterAGame(request = {}) {
  const app = await App.play('snake', request);
  app.playWell('snake', {time: 20_000});
  await app.runOut();
  return app;
}

describe('Scores', () => {
  const stored = () =>
    folderWith(
      finished('a', 3, {date: 1000}),
      finished('b', 9, {date: 2000}),
      finished('c', 20, {date: 3000, assisted: true, achievement: null}),
      finished('d', 5, {date: 4000, variant: 'level=4', options: {level: 4}}),
    );

  test('shows the top ten, the recent games and a chart', async () => {
    const app = await App.open({home: await stored()});
    await app.choose('Scores');
    expect(cells(app, 'Top ten')).toEqual([
      ['1', '9'],
      ['2', '3'],
    ]);
    expect(cells(app, 'Recent games')).toEqual([
      ['Assisted', '20'],
      ['Game over', '9'],
      ['Game over', '3'],
    ]);
    expect(app.panel.chart.points.map(({value}) => value)).toEqual([3, 9]);
  });

  test('shows who played, where anyone gave a name', async () => {
    const home = await folderWith(
      finished('a', 3, {nickname: 'Ann'}),
      finished('b', 9),
    );
    const app = await App.open({home});
    await app.choose('Scores');
    expect(app.section('Top ten').columns).toEqual([
      'Place',
      'Name',
      'Score',
      'Date',
    ]);
    expect(cells(app, 'Top ten')).toEqual([
      ['1', ''],
      ['2', 'Ann'],
    ]);
  });

  test.each([
    [
      'beside a listed game',
      finished('a', 0),
      [expect.stringMatching(/^Game over, 0/)],
    ],
    [
      'under a record',
      playing('a', 4),
      ['The record’s game is still under way.'],
    ],
  ])('does not say that there are no games %s', async (_, game, labels) => {
    const app = await App.open({home: await folderWith(game)});
    await app.choose('Scores');
    expect(app.labels).toEqual(labels);
  });

  test('turns to other rules and other modes', async () => {
    const app = await App.open({home: await stored()});
    await app.choose('Scores', 'Rules');
    expect(app.row('Rules').value).toBe('Starting level: 4');
    expect(cells(app, 'Top ten')).toEqual([['1', '5']]);
    app.tap('ArrowRight');
    await app.settle();
    expect(app.labels).toEqual(['No games yet.']);
  });

  test('deletes a game once that is confirmed, and its record passes on', async () => {
    const app = await App.open({home: await stored()});
    await app.choose('Scores');
    await app.choose(app.section('Top ten').rows[0].label, 'Delete');
    expect(await app.store.game('b')).toBeDefined();
    await app.choose('Delete for good');
    expect(cells(app, 'Top ten')).toEqual([['1', '3']]);
    expect(app.panel.lines).toEqual(['Record: 3']);
  });

  test('drops a game that another program has deleted', async () => {
    const app = await App.open({home: await stored()});
    await app.choose('Scores');
    await app.store.remove('b');
    await app.choose(app.section('Top ten').rows[0].label);
    expect(cells(app, 'Top ten')).toEqual([['1', '3']]);
  });

  test('leads to a game’s figures, replay and file', async () => {
    const app = await afterAGame();
    const score = app.figure('score');
    await app.choose('Menu', 'Scores');
    await app.choose(app.section('Top ten').rows[0].label, 'Export replay');
    expect(app.labels).toContain(`Length: ${Number(score) + 4}`);
    expect(app.view.notice).toBe(
      `Saved as /replays/snake-${score}.brickreplay`,
    );
    await app.choose('Watch replay');
    app.wait(60_000);
    expect(app.figure('score')).toBe(score);
  });
});

describe('a replay', () => {
  const watching = async () => {
    const app = await afterAGame();
    await app.choose('Watch replay');
    return app;
  };
  const time = app => app.view.display.timeline.time;

  test('pauses, and changes speed', async () => {
    const app = await watching();
    app.wait(1000);
    app.tap('Space');
    const paused = time(app);
    app.wait(5000);
    expect([time(app), app.clock.timers]).toEqual([paused, []]);
    app.tap('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown', 'Space');
    app.wait(2000);
    expect(app.view.display.remark).toBe('Replay ×4');
    expect(time(app) - paused).toBeGreaterThan(7000);
  });

  test('steps and seeks both ways, to the same pictures and in silence', async () => {
    const app = await watching();
    app.changes.length = 0;
    app.tap('Period');
    const {picture} = app;
    app.tap('Period');
    expect(app.picture).not.toBe(picture);
    app.tap('Comma');
    expect(app.picture).toBe(picture);
    app.tap('ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowLeft');
    expect([app.picture, app.sounds]).toEqual([picture, []]);
  });

  test('shows its result at the end, and starts over from there', async () => {
    const app = await watching();
    app.send('seek', {time: 1e9});
    expect(app.view.display.headline).toBe('Game over');
    app.tap('Enter');
    expect(time(app)).toBe(0);
    app.tap('Escape');
    expect(app.panel.kind).toBe('lost');
  });
});

describe('replay files', () => {
  const open = (app, text) =>
    app.send('openReplay', {bytes: new TextEncoder().encode(text)});

  test('the menu exports the latest game, which opens again', async () => {
    const app = await afterAGame();
    const score = Number(app.figure('score'));
    await app.choose('Menu');
    app.send('exportReplay');
    await app.settle();
    const [{text}] = app.exported;
    expect(parseReplay(text).claim.score).toBe(score);
    open(app, text);
    expect(app.view.display.remark).toBe('Replay ×1');
  });

  test('a bad one gets a line, and the game under way is kept', async () => {
    const app = await afterAGame();
    app.send('exportReplay');
    const [{text}] = app.exported;
    app.tap('KeyR', 'Enter');
    for (const [bad, cause] of [
      [text.slice(0, 200), /cut short/],
      [text.replace(/"score": \d+/, '"score": 999'), /was edited/],
      ['hello', /not a BrickGame replay/],
    ]) {
      open(app, bad);
      expect([app.view.notice, app.panel.kind]).toEqual([
        expect.stringMatching(cause),
        'paused',
      ]);
    }
  });

  test('a failed export says why, and so does having nothing to export', async () => {
    const exportReplay = () => Promise.reject(new Error('the disk is full'));
    const app = await App.open({frontEnd: {exportReplay}});
    app.send('exportReplay');
    await app.settle();
    expect(app.view.notice).toMatch(/no finished game/);
    app.tap('Enter');
    app.send('exportReplay');
    await app.settle();
    expect(app.view.notice).toBe('The replay was not saved: the disk is full');
  });
});

test('Watch plays a mode to its end at a chosen speed, and stores nothing', async () => {
  const app = await App.open({mode: 'snake-stages'});
  await app.choose('Watch');
  app.tap('ArrowUp', 'ArrowUp', 'ArrowUp');
  app.wait(10_000);
  expect(app.view.display).toMatchObject({
    remark: 'Autopilot ×8',
    headline: 'Won',
  });
  app.tap('Space');
  expect(app.figure('length')).toBe('4');
  expect(await app.store.overview()).toMatchObject({
    records: [],
    unfinished: [],
  });
});
