import {complete} from '../../src/cli/completion/candidates.ts';
import {createProgram} from '../../src/cli/program.ts';

const offered = line =>
  complete(createProgram(), line.split(' ')).map(each => each.split('\t')[0]);

test.each([
  ['sc', ['scores']],
  ['term tetris-s', ['tetris-sprint']],
  ['--lang ru te', expect.arrayContaining(['term', 'tetris'])],
  ['term snake ', []],
  ['serve re', ['remove', 'rename', 'remove-player']],
  ['help serve l', ['list']],
  ['help term snake-a', ['snake-arena']],
  ['scores tetris-u', ['tetris-ultra']],
  ['scores snake --g', ['--games']],
  ['serve --ho', ['--host']],
  ['completion ', ['bash', 'zsh', 'fish']],
  ['--lang ', ['en', 'ru', 'zh']],
  ['--lang=r', ['--lang=ru']],
  ['duel --opponent h', ['human', 'hard']],
  ['dig --lines ', ['10', '18', '100']],
  ['sprint --da', ['--das']],
  ['versus --da', ['--das', '--das2', '--das3', '--das4']],
  ['snake --da', []],
  ['--row', ['--rows']],
  ['term -u term --asc', ['--ascii']],
  ['--seed ', []],
  ['replay ', [':files']],
  ['simulate snake --record ', [':files']],
  ['--config=', [':files']],
])('after "%s" come %j', (line, words) => {
  expect(offered(line)).toEqual(words);
});
