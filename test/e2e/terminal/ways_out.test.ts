import {writeFileSync} from 'node:fs';
import {join} from 'node:path';

import Database from 'better-sqlite3';

import {scratchFolder} from '../../support/clean_up.ts';
import {eat, score, startArena, VARIANT} from './arena.ts';
import {run} from './run.ts';
import {KEY, Shell} from './shell.ts';

async function expectRecord({home}: Shell) {
  const {stdout} = await run('brickgame scores --json', home);
  expect(JSON.parse(stdout)).toMatchObject([
    {mode: 'snake-arena', variant: VARIANT, best: 4},
  ]);
}

test.each([
  ['Ctrl-C', shell => shell.type(KEY.ctrlC)],
  ['SIGTERM', shell => shell.signal('SIGTERM')],
  ['SIGHUP', shell => shell.signal('SIGHUP')],
])('%s restores the terminal and keeps the record', async (_name, end) => {
  const shell = await startArena();
  await eat(shell);
  end(shell);
  expect(await shell.backAtPrompt()).toBe(0);
  expect(shell.screen).toContain('Score: 4');
  await expectRecord(shell);
});

test('a terminal that goes away loses no record', async () => {
  const shell = await startArena();
  await eat(shell);
  await shell.hangUp();
  await expectRecord(shell);
});

test('an exit that waits for a lock says so, and keeps the record', async () => {
  const shell = await startArena();
  const other = new Database(join(shell.home, 'brickgame.db'));
  other.exec('BEGIN IMMEDIATE');
  await eat(shell);
  await shell.press('q', 'Still saving');
  other.close();
  expect(await shell.backAtPrompt()).toBe(0);
  await expectRecord(shell);
});

test('an exit that cannot save names the cause', async () => {
  const shell = new Shell();
  const newer = new Database(join(shell.home, 'brickgame.db'));
  newer.exec('CREATE TABLE later (x); PRAGMA user_version = 99').close();
  await startArena(shell);
  await eat(shell);
  shell.type('q');
  expect(await shell.backAtPrompt()).toBe(1);
  expect(shell.screen.replaceAll('\n', '')).toMatch(/nothing was saved.*newer/);
});

test('a crash restores the terminal, keeps the record and is logged', async () => {
  const fault = join(scratchFolder(), 'fault.cjs');
  writeFileSync(
    fault,
    "process.on('SIGUSR2', () => { throw new Error('a planted fault'); });",
  );
  const shell = await startArena(
    new Shell({env: {NODE_OPTIONS: `--require ${fault}`}}),
    '-L log',
  );
  await eat(shell);
  shell.signal('SIGUSR2');
  expect(await shell.backAtPrompt()).toBe(1);
  expect(shell.screen).toContain(
    'brickgame: the game stopped on a fault (a planted fault)',
  );
  expect(shell.output).not.toContain('fault.cjs');
  expect((await run('cat log', shell.home)).stdout).toMatch(
    / error .*fault\.cjs/,
  );
  await expectRecord(shell);
});

test('Ctrl-Z gives the shell back with all saved, and fg the paused game', async () => {
  const shell = await startArena();
  await eat(shell);
  await shell.press(KEY.ctrlZ, 'Stopped');
  await shell.backAtPrompt();
  await expectRecord(shell);
  await shell.press('fg\r', 'Paused');
  expect(score(shell)).toBe(4);
  await shell.press(KEY.down, '▸ Menu');
  shell.type('q');
  expect(await shell.backAtPrompt()).toBe(0);
});

test('a suspended game ends when it is killed', async () => {
  const shell = await startArena();
  await shell.press(KEY.ctrlZ, 'Stopped');
  shell.signal('SIGTERM');
  shell.signal('SIGCONT');
  await shell.sees('Score: 3');
  await shell.gameEnds();
});

test('a game that is stopped with no warning comes back paused', async () => {
  const shell = await startArena();
  shell.signal('SIGSTOP');
  await shell.sees('Stopped');
  // In raw mode only a line feed ends a line.
  await shell.press('stty sane; fg\n', 'Paused');
  await shell.press(KEY.down, '▸ Menu');
});

test('Esc pauses, goes back, and then quits', async () => {
  const shell = await startArena();
  await shell.press(KEY.escape, 'Paused');
  await shell.press(KEY.escape, 'Continue');
  shell.type(KEY.escape);
  expect(await shell.backAtPrompt()).toBe(0);
});
