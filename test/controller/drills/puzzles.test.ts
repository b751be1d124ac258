import {importData} from '../../../src/controller/data/transfer.ts';
import {MOST_PUZZLES} from '../../../src/controller/drills/puzzle_book.ts';
import {open, scratch} from '../../node/storage/support.ts';
import {localCoach} from '../coach/support.ts';
import {fileOf} from '../data/support.ts';
import {App} from '../support.ts';
import {dialog} from './support.ts';

const DAY = 86_400_000;
const WELL = {
  mode: 'tetris',
  board: Array(4).fill('#########.'),
  pieces: 'IO',
  way: 'r>>>>!',
  bag: 'TSZJL',
  speed: 800,
  streak: 0,
  difficult: false,
};
const KEYS = {
  '<': 'ArrowLeft',
  '>': 'ArrowRight',
  r: 'ArrowUp',
  v: 'KeyZ',
  '!': 'ArrowDown',
};

function play(app, way) {
  for (const sign of way)
    app.tap(...Array(sign === 'v' ? 20 : 1).fill(KEYS[sign]));
}

async function stored(app) {
  const {settings} = await app.store.overview();
  return Object.entries(settings)
    .filter(([name]) => name.startsWith('earned.puzzle.'))
    .map(([, text]) => JSON.parse(text));
}

async function homeWith(...entries) {
  const home = scratch();
  const store = open(home);
  for (const [i, entry] of entries.entries())
    await store.saveSetting(`earned.puzzle.${i}`, JSON.stringify(entry));
  await store.close();
  return home;
}

async function withPuzzles(...puzzles) {
  const coach = localCoach();
  const home = await homeWith(...puzzles.map(puzzle => ({due: 0, puzzle})));
  const app = await App.open({home, ports: {coach}});
  await app.choose('Drills');
  return {app, coach};
}

/** Loses a game of Tetris by dropping each piece where it appears. */
async function reviewed(home?) {
  const coach = localCoach();
  const options = {board: Array(13).fill('#########.'), pieces: 'IIIOOO'};
  const app = await App.play('tetris', {home, options, ports: {coach}});
  for (let i = 0; i < 8; i++) app.tap('ArrowDown');
  await app.runOut();
  await app.choose('Review');
  await coach.idle();
  await app.settle();
  return app;
}

test('a reviewed mistake comes back the next day, and goes once it is right', async () => {
  let app = await reviewed();
  await app.choose('Drills');
  const entries = await stored(app);
  expect(app.row('Your mistakes')).toMatchObject({
    kind: 'text',
    value: `${entries.length} tomorrow`,
  });
  expect(app.panel.cursor).toBe('finesse');
  expect(JSON.stringify(entries[0]).length).toBeLessThan(500);

  const coach = localCoach();
  app = await app.reopen({ports: {coach}});
  app.wait(DAY);
  await app.choose('Drills');
  app.tap('Enter');
  for (let left = entries.length; left > 0; left--) {
    const before = await stored(app);
    await app.choose('Start');
    play(app, before[0].puzzle.way);
    expect(await dialog(app, coach)).toMatch(/^Solved!: Right at the first/);
    expect(await stored(app)).toHaveLength(left - 1);
    await app.choose(left > 1 ? 'Next' : 'Back');
  }
  expect(app.row('Your mistakes').value).toBe('None');
});

test('a wrong answer gets a reason, and the puzzle comes back though then solved', async () => {
  const {app, coach} = await withPuzzles(WELL);
  await app.choose('Your mistakes', 'Start');
  play(app, '>>>!');
  expect(await dialog(app, coach)).toMatch(/^Not yet: .*(four|well).*tomorrow/);
  app.tap('KeyR');
  play(app, WELL.way);
  expect(await dialog(app, coach)).toBe('Solved!: It comes back tomorrow.');
  await app.choose('Back');
  expect(app.row('Your mistakes').value).toBe('1 tomorrow');
});

test('another move that is as good counts too', async () => {
  const board = Array(4).fill('.#########');
  const {app, coach} = await withPuzzles({...WELL, board, way: '>>>!'});
  await app.choose('Your mistakes', 'Start');
  play(app, 'r<<<<<!');
  expect(await dialog(app, coach)).toMatch(/^Solved!/);
});

test('a puzzle that is learned stays so, whatever is tried or imported next', async () => {
  const {app, coach} = await withPuzzles(WELL);
  const older = await fileOf(app.store);
  await app.choose('Your mistakes', 'Start');
  for (const way of [WELL.way, '>>>!']) {
    play(app, way);
    await dialog(app, coach);
    app.tap('KeyR');
  }
  expect(await stored(app)).toEqual([]);
  await importData(app.store, older);
  const later = await app.reopen({ports: {coach: localCoach()}});
  await later.choose('Drills');
  expect(later.row('Your mistakes').value).toBe('None');
});

test('a look at the solution puts the puzzle off', async () => {
  const {app} = await withPuzzles(WELL);
  await app.choose('Your mistakes', 'Show the solution');
  app.tap('Escape', 'Escape');
  expect(app.row('Your mistakes').value).toBe('1 tomorrow');
});

test('if the coach fails, the player is told and the puzzle stays', async () => {
  const {app, coach} = await withPuzzles(WELL);
  await app.choose('Your mistakes', 'Start');
  await coach.close();
  play(app, '!');
  expect(await dialog(app)).toMatch(/could not judge/);
  expect(await stored(app)).toMatchObject([{due: 0}]);
});

test('damaged puzzles are left out', async () => {
  const {app} = await withPuzzles(
    WELL,
    null,
    {...WELL, mode: 'snake'},
    {...WELL, board: ['#']},
    {...WELL, way: 'x!'},
    {field: ['.....', '.....'], way: '>'},
    {field: ['..H..', '......'], way: '>'},
    {field: [], way: '>'},
  );
  expect(app.row('Your mistakes').value).toBe('1 today');
});

test('the oldest puzzles make room for new ones', async () => {
  const old = Array.from({length: MOST_PUZZLES}, (_, due) => ({
    due,
    puzzle: WELL,
  }));
  const app = await reviewed(await homeWith(...old));
  const dues = (await stored(app)).map(({due}) => due);
  expect(dues).toHaveLength(MOST_PUZZLES);
  expect(dues).not.toContain(0);
});
