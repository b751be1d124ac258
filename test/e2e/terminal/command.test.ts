import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

import Database from 'better-sqlite3';

import {version} from '../../../package.json';
import {formatReplay} from '../../../src/games/core/replay_writer.ts';
import {MODES} from '../../../src/games/modes.ts';
import {parseReplay} from '../../../src/games/replay_file.ts';
import {recorded} from '../../games/core/recorded.ts';
import {scratchFolder} from '../../support/clean_up.ts';
import {run} from './run.ts';

test.each([
  [
    '',
    2,
    'there is no display for the desktop app; play here with: brickgame term',
  ],
  ['term', 2, 'the terminal game needs a terminal'],
  ['--ascii --lang ru term', 2, 'the terminal game needs a terminal'],
  ['term tetirs', 2, 'unknown mode "tetirs"; did you mean tetris?'],
  ['scroes', 2, 'did you mean scores?'],
  ['scroes --json', 2, 'did you mean scores?'],
  ['--lang ru simulat snake --games 2', 2, 'did you mean simulate?'],
  ['serve lst --json', 2, 'did you mean list?'],
  [
    'term sprint --no-color --logfile f',
    2,
    'the terminal game needs a terminal',
  ],
  ['term -P 0', 2, 'the terminal game needs a terminal'],
  ['term -P 1', 2, '-P/--port needs a host'],
  ['replay -', 2, 'add --verify'],
  ['serve lst', 2, 'unknown command "lst"; did you mean list?'],
  ['help zzz', 2, 'the commands are term, scores'],
  ['serve list all', 2, 'too many arguments'],
  ['serve free Ada L', 2, 'put quotes round a name'],
  ['term --asci', 2, 'did you mean --ascii?'],
  ['-u \u3164\u200b', 2, 'must be a name that can be seen'],
  ['--room AB1', 2, "--room must be a room's code of five letters"],
  ['--lang de', 2, '--lang must be one of en, ru, zh'],
  ['--server ftp://localhost', 2, 'an address such as http://localhost:8080'],
  ['simulate snake --games 2 --record f', 2, '--record holds one game'],
  ['-C missing', 1, 'cannot read missing: no such file or folder'],
])('brickgame %s exits with %d and one line', async (args, code, cause) => {
  const result = await run(`brickgame ${args}`);
  expect(result).toEqual({
    code,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(result.stderr).toMatch(/^brickgame: .*\n$/);
});

test('--version and --help', async () => {
  const {stdout} = await run(
    'brickgame --version && brickgame help term && brickgame scores -h',
  );
  expect(stdout.split('\n')[0]).toBe(version);
  expect(stdout).toMatch(/Usage: brickgame term[^]*Usage: brickgame scores/);
  for (const {id} of MODES) expect(stdout).toContain(`\n  ${id} `);
  expect(stdout).not.toMatch(/\b(option|mode)\.\w/);
});

test('help is for the command or the mode named', async () => {
  const help = async args => (await run(`brickgame ${args}`)).stdout;
  expect(await help('help serve list')).toMatch(/^Usage: brickgame serve list/);
  for (const args of ['help snake', 'term snake --help']) {
    const text = await help(args);
    expect(text).toContain('--level <N>');
    expect(text).not.toMatch(/--das|--rows|--config|tetris-sprint/);
  }
});

test("a mode's help folds its flags for one player into the flag that they set", async () => {
  const {stdout} = await run('brickgame help versus');
  const text = stdout.replace(/\s+/g, ' ');
  expect(text).toContain('For one player: --das2, --das3, --das4.');
  expect(text).not.toContain('--das2 <N>');
  expect((await run('brickgame -h')).stdout).not.toMatch(/--das2|--das <N>/);
});

test('--record keeps what it cannot make again, and - is a pipe', async () => {
  const simulate =
    'brickgame simulate sprint --no-color --max-pieces 5 --record';
  const home = scratchFolder();
  const twice = await run(`${simulate} r && ${simulate} r`, home);
  expect(twice.stderr).toBe('brickgame: replaced r\n');
  const kept = await run(`echo mine > m && ${simulate} m && cat m-2 >&2`, home);
  expect(kept.stderr).toBe(
    'brickgame: replaced m; the old file is kept as m-2\nmine\n',
  );
  const piped = await run(`${simulate} - | brickgame replay - --verify`, home);
  expect(piped.stdout).toMatch(/^Verified: tetris-sprint, unfinished/);
  expect(readdirSync(home)).not.toContain('-');
});

test('--print-config gives the last mention of each setting, and reads back', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'f'), 'user: Bo\nrows: 9\nhost: localhost');
  const {stdout} = await run(
    'brickgame -u Ann -C f -r 12 --fruits 3 --print-config | tee g',
    home,
  );
  expect(JSON.parse(stdout)).toEqual({
    rows: 12,
    cols: 30,
    snakelen: 3,
    timeout: 300,
    user: 'Bo',
    host: 'localhost',
    port: 8888,
    speedup: true,
    wrap: false,
    fruits: 3,
    bombs: 0,
    steering: 'arrows',
  });
  const again = await run('brickgame term -C - -u Ann --print-config <g', home);
  expect(again.stdout).toBe(stdout.replace('Bo', 'Ann'));
});

test('simulate plays seeds in turn, the same each time', async () => {
  const simulate = args =>
    run(`brickgame simulate tetris --max-pieces 20 --json ${args}`);
  const {stdout, stderr} = await simulate('--seed 7 --games 2');
  const lines = stdout.trimEnd().split('\n');
  expect(lines.map(line => JSON.parse(line))).toMatchObject(
    [7, 8].map(seed => ({seed, status: 'playing', stats: {pieces: 20}})),
  );
  expect(stderr).toMatch(/^2 games: 0 won, 0 lost, 2 unfinished/);
  expect((await simulate('--seed 8')).stdout).toBe(`${lines[1]}\n`);
});

test('simulate names its figures in words', async () => {
  const {stdout} = await run('brickgame simulate tetris-sprint --seed 1');
  expect(stdout).toContain('lines left 0');
});

test('simulate stops quietly when its reader has had enough', async () => {
  const result = await run(
    'brickgame simulate snake-stages --games 1000000 | head -1',
  );
  expect(result).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^Seed.*\n$/),
    stderr: '',
  });
});

test("a match's replay is verified with its players' names", async () => {
  const home = scratchFolder();
  const duel = parseReplay(recorded('snake-duel'));
  const names = ['Маша', '\x1b[2J'];
  writeFileSync(join(home, 'r'), formatReplay({...duel, names}));
  const {stdout} = await run('brickgame replay r --verify', home);
  expect(stdout).toMatch(/\nPlayer 1: Маша\nPlayer 2: \?\[2J\n$/);
});

test('a recorded game verifies, even after Windows, and a spoilt one says why not', async () => {
  const home = scratchFolder();
  const played = await run(
    'brickgame simulate snake-stages --seed 1 --json --record r',
    home,
  );
  const {status, score, stats} = JSON.parse(played.stdout);
  const text = readFileSync(join(home, 'r'), 'utf8');
  const verify = content => {
    writeFileSync(join(home, 'r'), content);
    return run('brickgame replay r --verify --json', home);
  };
  const stdout = `${JSON.stringify({mode: 'snake-stages', status, score, stats})}\n`;
  expect(JSON.parse(text).assisted).toBe(true);
  expect(await verify(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual({
    code: 0,
    stdout,
    stderr: '',
  });
  expect(await verify(text.replace(/"score": \d+/, '"score": 99'))).toEqual({
    code: 1,
    stdout,
    stderr: `brickgame: r: the replay was edited: it claims score 99, but its inputs give ${score}\n`,
  });
  expect(await verify(text.slice(0, 200))).toEqual({
    code: 1,
    stdout: '',
    stderr:
      'brickgame: r: the replay is cut short; copy the whole file again\n',
  });
});

test('scores tells of a damaged database, beside valid JSON', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'brickgame.db'), 'not a database '.repeat(100));
  expect(await run('brickgame scores --json', home)).toEqual({
    code: 0,
    stdout: '[]\n',
    stderr: expect.stringMatching(/^brickgame: .*damaged.*brickgame\.db.*\n$/),
  });
});

test('scores fails on a newer database, and does not call it empty', async () => {
  const home = scratchFolder();
  await run('brickgame scores', home);
  const database = new Database(join(home, 'brickgame.db'));
  database.pragma('user_version = 999');
  database.close();
  expect(await run('brickgame scores', home)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^brickgame: .*newer BrickGame.*\n$/),
  });
});
