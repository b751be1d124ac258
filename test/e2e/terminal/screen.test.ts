import {resolve} from 'node:path';

import {buildSync} from 'esbuild';

import {translator} from '../../../src/controller/texts/resources.ts';
import {modeName} from '../../../src/controller/texts/phrases.ts';
import {MODES} from '../../../src/games/modes.ts';
import {builtPath} from '../../../src/node/paths.ts';
import {find, startArena} from './arena.ts';
import {KEY, Shell} from './shell.ts';

function cellsOf({terminal}: Shell) {
  return Array.from({length: terminal.rows}, (_, y) =>
    Array.from({length: terminal.cols}, (_, x) =>
      terminal.buffer.active.getLine(y)!.getCell(x)!,
    ),
  );
}

function hasColour(shell: Shell) {
  return cellsOf(shell)
    .flat()
    .some(cell => !cell.isFgDefault() || !cell.isBgDefault());
}

test('every mode plays in 80 × 24', async () => {
  const shell = new Shell();
  await shell.start('term');
  await shell.sees('New game');
  for (const mode of MODES) {
    const name = modeName(translator('en'), mode);
    await shell.sees(new RegExp(`\\[${name}\\][^]*▸ New game`));
    await shell.press(KEY.enter, /Against whom|Go now|P +Pause/);
    if (shell.screen.includes('Against whom'))
      await shell.press(KEY.enter, 'Go now');
    await shell.press('p', /Paused|Game over|draw/);
    await shell.press(KEY.escape, 'More');
    await shell.press(KEY.up.repeat(4) + KEY.enter, 'More games');
    shell.type(KEY.right + KEY.enter);
  }
  expect(hasColour(shell)).toBe(false);
});

test('All games shows every mode at once, and its cursor moves as it looks', async () => {
  const shell = new Shell();
  await shell.start('term snake');
  await shell.sees('New game');
  await shell.press(KEY.down + KEY.enter, '▸Snake');
  const tiles = shell.screen.match(/[⠀-⣿] [ ▸](?!Drills)\p{L}/gu);
  expect(tiles).toHaveLength(MODES.length);
  expect(shell.screen).toContain('Drills');
  const before = find(shell, '▸');
  await shell.press(KEY.down, /▸(?!Snake {2})/);
  expect(find(shell, '▸')).toEqual({x: before.x, y: before.y + 3});
});

test('a number can be typed into an option', async () => {
  const shell = new Shell();
  await shell.start('term tetris-zen');
  await shell.sees('New game');
  await shell.press(KEY.up + KEY.enter.repeat(2), '▸ Repeat delay');
  await shell.press(`${KEY.enter}\x1583`, '[83▏]');
  await shell.press(KEY.enter, '‹ 83 ›');
});

test('a mode with two wells that the terminal has never heard of is drawn', async () => {
  const program = builtPath('run', 'wells_program.mjs');
  buildSync({
    entryPoints: ['test/e2e/terminal/wells_program.ts'],
    outfile: program,
    bundle: true,
    platform: 'node',
    format: 'esm',
    jsx: 'automatic',
    external: ['ink', 'react', 'chalk'],
  });
  const shell = new Shell();
  await shell.press(
    `'${resolve('scripts/node')}' '${program}'\r`,
    /╰─+Left─+╯.*╰─+Right─+╯/,
  );
  expect(shell.screen.match(/│.{20}│.+│.{20}│/g)).toHaveLength(20);
  expect(shell.screen).toMatch(/Hold.*Hold[^]*Next.*Next/);
});

test('too small a terminal pauses and says so, and the game is whole again on growing', async () => {
  const shell = await startArena();
  await shell.press('p', 'Paused');
  const paused = shell.screen;
  await shell.press('p', /\d\.\.\./);
  shell.resize(40, 10);
  await shell.sees(/too small[^]*it is 40 × 10/);
  shell.resize(0, 0);
  await shell.sees(/too small[^]*it is 0 × 0/);
  shell.resize(120, 40);
  await shell.sees('Paused');
  shell.resize(80, 24);
  await shell.until(() => shell.screen === paused);
});

test('a box too big for the terminal says what it needs', async () => {
  const shell = new Shell();
  await shell.start('term -r 100 -c 200');
  await shell.sees('New game');
  await shell.press(KEY.enter, /too small[^]*200 × 100/);
  await shell.press(KEY.escape, 'More');
});

test.each([
  ['1', '@'],
  ['', '▄'],
])(
  'a box as large as the terminal plays, with NO_COLOR=%j',
  async (value, sign) => {
    const shell = new Shell({env: {NO_COLOR: value}});
    await shell.start('term -r 24 -c 80 --seed 1');
    await shell.sees('New game');
    await shell.press(KEY.enter, 'Steer to start');
    await shell.press(KEY.enter, /Score \d.*Steps [1-9]/);
    expect(shell.screen).toContain(sign);
  },
);

test('a dialog nearly as large as the well does not double its frame', async () => {
  const shell = new Shell();
  await shell.start('term -r 10 -c 20 -t 10 --seed 1');
  await shell.sees('New game');
  await shell.press(KEY.enter, 'Steer to start');
  await shell.press(KEY.enter, 'Game over');
  expect(shell.screen).not.toMatch(/[╭│╰]{2}|╮.*\n.*╭|╯.*\n.*╰/);
});

test('outside a UTF-8 locale it draws in ASCII, in colour, even on a CI machine', async () => {
  const shell = await startArena(
    new Shell({env: {LANG: 'C', NO_COLOR: '', CI: 'true'}}),
  );
  await shell.press('p', 'Paused');
  expect(hasColour(shell)).toBe(true);
  expect(shell.output).toMatch(/^\p{ASCII}+$/u);
});

test('the Linux console gets only its eight colours', async () => {
  const shell = await startArena(
    new Shell({env: {NO_COLOR: ''}, name: 'linux'}),
  );
  expect(hasColour(shell)).toBe(true);
  expect(shell.output).not.toMatch(/[34]8;5;|\[(9|10)\dm/);
});

test('--no-color takes the colour away', async () => {
  const shell = await startArena(
    new Shell({env: {NO_COLOR: ''}}),
    '--no-color',
  );
  expect(hasColour(shell)).toBe(false);
});

test('wide characters keep a frame straight', async () => {
  const shell = new Shell();
  await shell.start('term snake-duel --lang zh');
  await shell.sees('贪吃蛇对决');
  await shell.press(KEY.up + KEY.enter + KEY.up.repeat(2) + KEY.enter, '规则');
  const edge = cellsOf(shell).map(row => row[79].getChars());
  expect(edge.join('')).toBe(`╮${'│'.repeat(21)}╯`);
});

test('simulate shows its progress, and then only its results', async () => {
  const shell = new Shell();
  await shell.start('simulate snake-stages --games 2 --seed 1');
  await shell.sees('2 games: 2 won');
  expect(shell.output).toMatch(
    /\[#+-+\] 1\/2 +[\d:.]+ played, \d+% of the bound/,
  );
  expect(shell.screen).not.toContain('[#');
});
