import {HABITS} from '../../../src/controller/coach/habits.ts';
import TEXTS from '../../../src/controller/texts/en/coach.json';
import {checkReplay} from '../../../src/games/check_replay.ts';
import {Cell} from '../../../src/games/core/cell.ts';
import {localCoach, lost} from './support.ts';

const marksOf = app => app.view.display.fields[0].marks;

/** A coach whose review is these grades, one more of them at each `reveal`. */
function scripted(grades) {
  const grid = {width: 10, height: 20, cells: new Uint8Array(200)};
  const advice = {
    reason: {key: 'hitsWall', values: {way: 'left'}},
    grid,
    played: [],
    better: [],
  };
  const judged = count => ({
    moves: grades.map((grade, index) => ({
      time: index + 1,
      from: index,
      ...(index < count && {
        grade,
        accuracy: 50,
        ...(grade !== 'good' && {advice}),
      }),
    })),
    accuracy: 50,
    progress: count / grades.length,
    leftOut: 0,
  });
  const coach = {
    follow: (name, args, hear) =>
      new Promise((_, fail) => Object.assign(coach, {hear, fail})),
    ask: async () => [],
    reveal: count => coach.hear(judged(count)),
    idle() {},
    close() {},
  };
  return coach;
}

test('one key from a lost Snake shows the crash, and the way out', async () => {
  const app = await lost('snake');
  expect(app.labels).toContain('Review');
  expect(app.hints[0]).toBe('Y: Review');
  expect(app.coach.workers).toEqual([]);
  await app.act('KeyY');
  expect(app.panel.review.verdict).toMatch(/^Blunder/);
  expect(app.panel.lines[0]).toMatch(/^Runs into the wall/);
  expect(new Set(marksOf(app).map(({kind}) => kind))).toEqual(
    new Set(['ghost', 'hint', 'crash']),
  );
  expect(app.figure('accuracy')).toMatch(/^\d+$/);
  expect(app.panel.review.bars.at(-1).mark).toBe('mistake');
});

test('a snake tries again from three steps before the one at fault', async () => {
  const app = await lost('snake');
  const headRow = () => {
    const {cells, width} = app.view.display.fields[0].grid;
    return Math.floor(cells.indexOf(Cell.Head) / width);
  };
  await app.act('KeyY');
  expect(headRow()).toBe(0);
  await app.act('KeyT');
  expect(headRow()).toBe(3);
});

test('a Tetris mistake has both moves on the field, and a try begins before it', async () => {
  const app = await lost('tetris');
  await app.act('KeyY');
  const count = kind => marksOf(app).filter(mark => mark.kind === kind).length;
  expect([count('played'), count('better')]).toEqual([4, 4]);
  const {cells} = app.view.display.fields[0].grid;
  expect(cells.some(Boolean)).toBe(true);
  await app.act('KeyT');
  expect(app.view.display).toMatchObject({countdown: 3, remark: 'Practice'});
  // The top rows have the falling piece.
  expect(app.view.display.fields[0].grid.cells.slice(40)).toEqual(
    cells.slice(40),
  );
});

test('it opens on the first mistake as soon as that is known, and stays there', async () => {
  const coach = scripted([
    'good',
    'mistake',
    'inaccuracy',
    'good',
    'blunder',
    'good',
  ]);
  const app = await lost('snake', {coach});
  const at = () => app.panel.pager.index;
  const reveal = count => (coach.reveal(count), app.settle());
  await app.act('KeyY');
  expect(app.panel.lines).toEqual(['Looking for mistakes…']);
  await reveal(2);
  expect([at(), app.panel.review.status, app.figure('accuracy')]).toEqual([
    1,
    'Reviewing: 33%',
    '',
  ]);
  await reveal(3);
  app.tap('KeyN');
  expect(at()).toBe(1);
  await reveal(6);
  expect([at(), app.panel.review.status, app.figure('accuracy')]).toEqual([
    4,
    'Mistake 2 of 2',
    '50',
  ]);
  const after = key => (app.tap(key), at());
  expect(['Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowRight'].map(after)).toEqual([
    1, 0, 0, 1,
  ]);
  const tapped = time => (app.send('seek', {time}), at());
  expect([6, 3, -5].map(tapped)).toEqual([4, 2, 1]);
});

test('a game with no mistakes says so', async () => {
  const coach = scripted(['good', 'good']);
  const app = await lost('snake', {coach});
  await app.act('KeyY');
  coach.reveal(2);
  await app.settle();
  expect(app.panel.lines).toEqual([
    'The coach finds no mistakes in this game.',
  ]);
  expect(app.labels).toEqual([
    'Try again from here',
    'Watch from here',
    'Drills',
  ]);
});

test('a failed worker is told of and can be asked again, and leaving abandons the job', async () => {
  const coach = scripted(['good', 'mistake', 'good']);
  const app = await lost('snake', {coach});
  await app.act('KeyY');
  coach.fail(new Error('gone'));
  await app.settle();
  expect(app.panel.lines).toEqual([
    'The coach has stopped, or could not be loaded.',
  ]);
  await app.choose('Review again');
  expect(coach.reveal(2)).toBe(true);
  app.tap('Escape');
  expect(coach.reveal(3)).toBe(false);
});

test('a try is never stored or sent, restarts at its moment, and its replay verifies', async () => {
  const submit = jest.fn(async () => ({state: 'sent'}));
  const coach = localCoach();
  const ports = {coach, scoreServer: {submit, table: async () => []}};
  const app = await lost('tetris-sprint', {
    coach,
    ports,
    nickname: 'Ann',
    server: 'http://127.0.0.1:1',
  });
  await app.choose('Play again');
  app.skipOpening();
  app.tap('Space');
  app.wait(2000);
  app.send('openPage', {page: 'scores'});
  await app.settle();
  app.send('choose', {id: app.section('Recent games').rows[0].id});
  await app.settle();
  await app.choose('Watch replay');
  const stored = async () => {
    const {records, unfinished} = await app.store.overview();
    const board = {mode: 'tetris-sprint', variant: '', metric: 'time'};
    return {
      records,
      unfinished,
      history: await app.store.history(board),
      sent: submit.mock.calls.length,
    };
  };
  app.tap('Period', 'Period', 'Period', 'Period', 'Comma');
  const pieces = () =>
    app.view.display.fields[0].grid.cells.slice(40).filter(Boolean).length / 4;
  expect(pieces()).toBe(3);
  const before = await stored();
  const start = app.picture;
  await app.act('KeyT');
  app.tap('Enter', 'Space');
  expect(pieces()).toBe(4);
  app.tap('KeyR');
  expect(app.picture).toBe(start);
  await app.runOut();
  expect(app.panel.lines).toContain('Practice, so it sets no record.');
  expect(app.hints).toContain('Esc: Back');
  app.send('exportReplay');
  await app.settle();
  expect(checkReplay(Buffer.from(app.exported[0].text))).toMatchObject({
    assisted: true,
  });
  expect(await stored()).toEqual(before);
  const later = await app.reopen();
  expect(later.labels[0]).toBe('Continue');
});

test('a try from the end of any solo replay has time left to play', async () => {
  const app = await lost('racing');
  expect(app.labels).not.toContain('Review');
  await app.choose('Watch replay');
  app.send('seek', {time: 1e9});
  await app.act('KeyT');
  app.skipOpening();
  app.wait(100);
  expect([app.panel, app.view.display.remark]).toEqual([null, 'Practice']);
});

test('every particular reason is of one kind of mistake', () => {
  const keys = Object.keys(TEXTS.why).map(key => key.split('_')[0]);
  expect([...Object.values(HABITS).flat(), 'general'].sort()).toEqual(
    [...new Set(keys)].sort(),
  );
});

test('friends at one keyboard review their seats in turn', async () => {
  const app = await lost('snake-cycles', {options: {opponent: 'human'}});
  await app.act('KeyY');
  const showing = () => app.rows.find(({id}) => id === 'seat').label;
  const [first, crash] = [showing(), marksOf(app).at(-1)];
  await app.choose(first);
  await app.act();
  expect(showing()).not.toBe(first);
  expect(marksOf(app).at(-1)).not.toEqual(crash);
});

test('Scores reviews what was not, charts it, and keeps that through a reset', async () => {
  const app = await lost('snake');
  await app.choose('Play again');
  await app.runOut();
  app.send('openPage', {page: 'scores'});
  for (let game = 0; game < 2; game++) await app.act();
  const progress = each => each.section('Progress').rows;
  const rows = progress(app);
  expect(rows.map(({label, bars}) => [label, bars?.length])).toEqual([
    ['Accuracy', 2],
    ['Points a minute', 2],
    ['Mistakes', 2],
    ['Commonest mistake: running into a wall (×2).', undefined],
  ]);
  app.send('openPage', {page: 'settings'});
  await app.choose('Reset all settings', 'Reset');
  const coach = localCoach();
  const later = await app.reopen({ports: {coach}});
  await later.choose('Scores');
  expect([progress(later), coach.workers]).toEqual([rows, []]);
});
