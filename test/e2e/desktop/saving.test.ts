import {execFile} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {promisify} from 'node:util';

import {eventually} from '../../support/eventually.ts';
import {autopilotGame, keystrokesOf} from '../../support/ghost_writer.ts';
import {App, commandFor, scratchFolder, SLOW_ARENA} from './app.ts';

afterEach(App.closeAll);

/** The keys that clear a seed's first rows, at any pace, and what they score. */
function openingOf(seed: number) {
  for (let time = 100; ; time += 100) {
    const play = autopilotGame('tetris', {seed, time});
    const {score} = play.view().players[0];
    if (score === 0) continue;
    const presses = keystrokesOf(play).filter(({down}) => down);
    return {score, keys: presses.map(({key}) => key)};
  }
}

test('a record and its game outlive kill -9', async () => {
  const {score, keys} = openingOf(7);
  const first = await App.open({seed: 7});
  await first.press('Right', 'Return');
  await first.seesPlay();
  for (const key of keys) await first.page.keyboard.press(key);
  await first.seesFigure('record', score);
  await eventually(async () =>
    expect(first.query('SELECT best FROM records')).toBe(score),
  );
  await first.kill('SIGKILL');

  const second = await App.open({home: first.home});
  await second.sees('.tabs [aria-current=true]', 'Tetris');
  await second.seesFigure('record', score);
  await second.press('Return');
  await second.seesDialog('paused');
  await second.seesFigure('score', score);

  // A scoreless game leaves the record standing.
  await second.choose('restart');
  await second.seesDialog('question');
  await second.choose('restart');
  await second.seesPlay();
  await second.press(...Array(20).fill('Down'));
  await second.seesDialog('lost');
  await second.seesFigure('score', 0);
  await second.seesFigure('record', score);
});

test('every way out keeps the game to its last step', async () => {
  const home = scratchFolder();
  const ways = [
    (app: App) => app.press('alt+F4'),
    (app: App) => app.hangUp(),
    (app: App) => app.press('Escape', 'Escape', 'Up', 'Return', 'Up', 'Return'),
  ];
  for (const [steps, leave] of ways.entries()) {
    const app = await App.open({home, ...SLOW_ARENA});
    if (steps === 0) {
      await app.start();
    } else {
      await app.press('Return');
      await app.resume();
    }
    await app.press('space');
    await app.seesFigure('steps', steps + 1);
    await leave(app);
    expect(await app.exit()).toBe(0);
    expect(app.query("SELECT stats ->> 'steps' FROM games")).toBe(steps + 1);
  }
});

test('a recovery made while quitting is told of, and the result is not', async () => {
  const app = await App.open(SLOW_ARENA);
  let printed = '';
  const stderr = app.electron.process().stderr!;
  stderr.on('data', text => (printed += text));
  await app.start();
  await app.press('space', 'p');
  await app.seesDialog('paused');
  await eventually(async () =>
    expect(app.query("SELECT stats ->> 'steps' FROM games")).toBe(1),
  );
  writeFileSync(join(app.home, 'brickgame.db'), '');
  await app.press('alt+F4');
  expect(await app.exit()).toBe(0);
  await eventually(async () =>
    expect(printed.match(/^brickgame: .*/gm)).toEqual([
      expect.stringContaining('The records were damaged'),
    ]),
  );
  expect(app.query("SELECT stats ->> 'steps' FROM games")).toBe(1);
});

test('a second launch hands its mode to the first, and ends', async () => {
  const app = await App.open();
  const {executablePath, args, env} = commandFor({
    home: app.home,
    mode: 'tetris-sprint',
  });
  await promisify(execFile)(executablePath, args, {env});
  await app.sees('.tabs [aria-current=true]', 'Sprint');
});

test('with no data folder to be had, it says so and plays', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const app = await App.open({home: join(file, 'data'), ...SLOW_ARENA});
  await app.sees('[role="alert"]', 'Cannot save');
  await app.start();
  await app.press('space');
  await app.seesFigure('steps', 1);
});
