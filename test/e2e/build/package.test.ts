import {execFileSync} from 'node:child_process';
import {existsSync, mkdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

import {checkReplay} from '../../../src/games/index.ts';
import {scratchFolder} from '../../support/clean_up.ts';

test("the tarball's examples and its manual's program run on the system's Node", () => {
  const project = scratchFolder();
  const run = (program, args, cwd = project) =>
    execFileSync(program, args, {cwd, encoding: 'utf8'}).trim();
  const pack = [
    'pack',
    '--ignore-scripts',
    '--silent',
    '--pack-destination',
    project,
  ];
  const tarball = run('npm', pack, '.').split('\n').at(-1);
  const installed = join(project, 'node_modules/brick_game');
  mkdirSync(installed, {recursive: true});
  run('tar', ['-xzf', tarball, '--strip-components=1', '-C', installed]);

  const example = name => run('node', [join(installed, 'examples', name)]);
  expect(example('snake.mjs')).toMatch(/^lost: \d\d points in \d+ steps$/);
  expect(example('tetris.mjs')).toMatch(/^won: 4\d lines/);
  const replay = readFileSync(join(project, 'tetris.brickreplay'));
  expect(checkReplay(replay).end.status).toBe('won');

  const manual = join(installed, 'docs/engineering');
  const [, tutorial] = /```js\n(.*?)```/s.exec(
    readFileSync(join(manual, 'library.md'), 'utf8'),
  );
  expect(run('node', ['--input-type=module', '-e', tutorial])).toMatch(
    /^\d\d (snake|wall)$/,
  );
  expect(existsSync(join(manual, 'bots.md'))).toBe(true);
});
