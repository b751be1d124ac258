import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

import {Command} from 'commander';

import {UsageError} from '../../src/cli/errors.ts';
import {addGameFlags, settle} from '../../src/cli/game_request.ts';
import {findMode} from '../../src/games/modes.ts';

const folder = mkdtempSync(join(tmpdir(), 'brickgame-'));
const file = join(folder, 'snake.conf');
afterAll(() => rmSync(folder, {recursive: true}));

/** `FILE` in the command line stands for a file that holds `content`. */
async function request(line, content = 'rows: 9') {
  writeFileSync(file, content);
  const command = new Command().argument('[mode]');
  const mentions = addGameFlags(command);
  const words = line.split(' ').map(word => (word === 'FILE' ? file : word));
  command.parse(words, {from: 'user'});
  return settle(findMode(command.args[0]), mentions);
}

test('a daily game is today’s unless its day is named, and takes no seed', async () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(Date.UTC(2027, 2, 4));
  const {options} = await request('daily-snake');
  now.mockRestore();
  expect(options).toEqual({day: '2027-03-04'});
  await expect(request('daily-snake --day 2027-02-29')).rejects.toThrow(
    '--day must be a real date',
  );
  await expect(settle(findMode('daily-snake'), [], {seed: 1})).rejects.toThrow(
    'does not take --seed',
  );
});

test.each(['-r 9', '-c 9', '-l 2', '-t 50', '-C FILE'])(
  '%s selects the arena',
  async line => {
    expect((await request(line)).mode?.id).toBe('snake-arena');
  },
);

test.each([
  ['-C FILE -r 9', {rows: 9, cols: 11}],
  ['-r 9 -C FILE', {rows: 7, cols: 11}],
  ['-r 9 -t 50 -C FILE -c 8', {rows: 7, cols: 8, timeout: 50}],
])('in %s the last mention wins', async (line, options) => {
  expect((await request(line, 'rows: 7\ncols: 11')).options).toEqual(options);
});

test('the file takes every option of the arena', async () => {
  const {options} = await request(
    '-C FILE',
    'wrap: True\nspeedup: no\nbombs: 3',
  );
  expect(options).toEqual({wrap: true, speedup: false, bombs: 3});
});

test.each([
  ['snake-arena --wrap --no-speedup', {wrap: true, speedup: false}],
  ['snake-duel --opponent Hard', {opponent: 'hard'}],
  ['tetris-sprint --soft-drop 0', {softDrop: 0}],
  [
    'tetris --board #.........,##........',
    {board: ['#.........', '##........']},
  ],
])('%s sets the options that the mode declares', async (line, options) => {
  expect((await request(line)).options).toEqual(options);
});

test.each([
  ['-r 4', '', '-r/--rows must be a whole number from 5 to 100, not "4"'],
  ['-t 1e3', '', 'from 10 to 10000, not "1e3"'],
  ['-r 5 -c 5 -l 9', '', '-l/--snakelen must be from 1 to 8'],
  [
    '-C FILE -c 5',
    'rows: 5\nsnakelen: 9',
    'line 2: snakelen must be from 1 to 8',
  ],
  ['tetris --wrap', '', 'tetris does not take --wrap; it is for snake-arena'],
  ['tetris -C FILE', '', 'tetris does not take -C'],
  ['--level 3', '', 'name the mode that --level is for'],
  [
    '-C FILE',
    '\ncols: 201',
    `${file}, line 2: cols must be a whole number from 5 to 200`,
  ],
  [
    '-C FILE',
    '{\n\n"port": -1}',
    `${file}, line 3: port must be a whole number from 0 to 65535`,
  ],
  ['-C FILE', `user: ${'x'.repeat(17)}`, 'user must be at most 16'],
  ['-C FILE', 'wrap: maybe', 'wrap must be true or false, not "maybe"'],
  ['-C FILE', 'host: localhost:8888', 'with no port'],
])('%s with %j is wrong usage', async (line, content, message) => {
  const refusal = request(line, content);
  await expect(refusal).rejects.toThrow(UsageError);
  await expect(refusal).rejects.toThrow(message);
});

test('--fumen selects Zen, and says what is wrong with a bad one', async () => {
  const link = 'https://fumen.zui.jp/?v115@bhF8NeAgH';
  const {mode, options} = await request(`--fumen ${link}`);
  expect([mode.id, options]).toEqual([
    'tetris-zen',
    {board: ['######....'], pieces: ''},
  ]);
  await expect(request('--fumen junk')).rejects.toThrow(
    /Paste a text or a link/,
  );
  await expect(request('snake --fumen junk')).rejects.toThrow(UsageError);
});
