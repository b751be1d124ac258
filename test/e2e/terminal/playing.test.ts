import {setTimeout as sleep} from 'node:timers/promises';

import {App} from '../desktop/app.ts';
import {
  ARENA,
  eat,
  figure,
  find,
  OPTIONS,
  score,
  startArena,
  step,
} from './arena.ts';
import {run} from './run.ts';
import {KEY, Shell} from './shell.ts';

afterEach(() => App.closeAll());

test('a record set in the terminal shows on the desktop, and a game from there goes on here', async () => {
  const shell = await startArena();
  await eat(shell);
  shell.type('q');
  expect(await shell.backAtPrompt()).toBe(0);
  expect(shell.screen).toMatch(/Snake Arena.*\nScore: 4/);

  const app = await App.open({
    home: shell.home,
    mode: 'snake-arena',
    options: OPTIONS,
  });
  expect(await app.figure('record')).toBe('4');
  await app.begin();
  await app.sees('.prompt');
  await app.press('Left', 'space', 'p');
  await app.seesDialog('paused');
  const [points, steps] = [
    await app.figure('score'),
    await app.figure('steps'),
  ];
  await app.kill('SIGTERM');

  await shell.start(ARENA);
  await shell.sees('▸ Continue');
  await shell.press(KEY.enter, 'Paused');
  expect(Number(steps)).toBeGreaterThan(0);
  expect([score(shell), figure(shell, 'Steps')]).toEqual([
    Number(points),
    Number(steps),
  ]);
});

test('WASD steers in any case or layout, and only what changed is drawn', async () => {
  const shell = await startArena();
  const moves = [
    ['A', -1, 0],
    ['ц', 0, -1],
    ['В', 1, 0],
  ] as const;
  shell.output = '';
  for (const [key, dx, dy] of moves) {
    const {x, y} = find(shell, '@@');
    await step(shell, key);
    expect(find(shell, '@@')).toEqual({x: x + dx, y: y + dy});
  }
  expect(shell.output).not.toMatch(/Snake Arena|╭|\[[02]?J/);
});

test('losing focus pauses, and nothing is written while paused', async () => {
  const shell = new Shell();
  await shell.start('term tetris-marathon --level 10');
  await shell.sees('New game');
  await shell.press(KEY.enter, 'Next');
  await shell.press('\x1b[O', 'Paused');
  shell.output = '';
  // Longer than a tick of the game's clock, and than many rows of fall.
  await sleep(1200);
  expect(shell.output).toBe('');
});

test('a lost game offers another, and its replay can be exported and watched', async () => {
  const shell = new Shell();
  await shell.start('term -r 5 -c 5 -t 10 --seed 1');
  await shell.sees('New game');
  await shell.press(KEY.enter, 'Steer to start');
  await shell.press(KEY.enter, /Game over[^]*▸ Play again[^]*Menu/);
  // The dialog is deaf for a moment to the keys that steer.
  await sleep(1000);
  await shell.press('y', 'Runs into the wall');
  await shell.press(KEY.escape, '▸ Review');
  await shell.press(KEY.down, '▸ Watch replay');
  await shell.press(KEY.enter, 'Export');
  await shell.press('e', 'Saved as');
  shell.type('q');
  await shell.backAtPrompt();
  const {stdout} = await run(
    'brickgame replay *.brickreplay --json',
    shell.home,
  );
  expect(JSON.parse(stdout)).toMatchObject({
    mode: 'snake-arena',
    status: 'lost',
  });
  await shell.start('replay *.brickreplay');
  await shell.sees(/Snake Arena[^]*Replay/);
});

test('a nickname is typed, Q and all, and kept', async () => {
  const shell = new Shell();
  await shell.start('term');
  await shell.sees('New game');
  await shell.press(
    KEY.up + KEY.enter + KEY.up.repeat(3) + KEY.enter,
    'Nickname',
  );
  await shell.press(KEY.down.repeat(6), '▸ Nickname');
  await shell.press(`${KEY.enter}Qx\x7f小明`, '[Q小明');
  await shell.press(KEY.enter, '[Q小明]');
  shell.type('q');
  await shell.backAtPrompt();
  const {stdout} = await run('brickgame --print-config', shell.home);
  expect(JSON.parse(stdout).user).toBe('Q小明');
});

test('with the kitty protocol a key is down until its release', async () => {
  const shell = new Shell({kitty: true});
  await shell.start('term tetris-marathon --pieces OOOO --arr 0');
  await shell.sees('New game');
  await shell.until(() => shell.output.includes('\x1b[>31u'));
  await shell.press('\x1b[13u\x1b[13;1:3u', 'Next');
  // One press, and no repeat from the system, takes the piece to the wall.
  await shell.press('\x1b[1;1D', '│::::');
  await shell.press(
    '\x1b[1;1:3D\x1b[32u\x1b[32;1:2u\x1b[32;1:2u\x1b[32;1:3u',
    /│OOOO \. \.::::/,
  );
  await shell.press('\x1b[112u\x1b[112;1:3u', 'Paused');
  expect(shell.screen.split('\n').at(-3)).toContain('│OOOO . .:::: . . . .│');
  shell.type('\x1b[113u\x1b[113;1:3u');
  expect(await shell.backAtPrompt()).toBe(0);
  expect(shell.screen).not.toContain('113');
});
