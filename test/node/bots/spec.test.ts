import {homedir} from 'node:os';
import {join} from 'node:path';

import {modeNamed, MODES} from '../../../src/games/modes.ts';
import {launchOf} from '../../../src/node/bots/command.ts';
import {
  checkFit,
  parseSpec,
  withDistinctNames,
} from '../../../src/node/bots/spec.ts';
import {afterTest} from '../../support/clean_up.ts';
import {folderWith} from './support.ts';

const FILES = {
  'ada.py': '',
  'my bots/bo.py': '',
  'a=b.py': '',
  'cy/bot.js': '',
  'di.rb': '',
};

test.each([
  ['ada.py', 'ada', ['ada.py']],
  ['python3 ada.py', 'ada', ['python3', 'ada.py']],
  ['Ada L=python3 -u ada.py', 'Ada L', ['python3', '-u', 'ada.py']],
  ['Ада=ada.py', 'Ада', ['ada.py']],
  ['python3 ada.py --depth=3', 'ada', ['python3', 'ada.py', '--depth=3']],
  ['sh run depth=3', 'sh', ['sh', 'run', 'depth=3']],
  ['a=b.py', 'a=b', ['a=b.py']],
  ['my bots/bo.py', 'bo', ['my bots/bo.py']],
  ['python3 my bots/bo.py', 'bo', ['python3', 'my bots/bo.py']],
  [
    '"my bots/bo.py" \'a b\' --c="d e"',
    'bo',
    ['my bots/bo.py', 'a b', '--c=d e'],
  ],
  ["python3 o'neil.py", "o'neil", ['python3', "o'neil.py"]],
  ['E=py C:\\bots\\e.py', 'E', ['py', 'C:\\bots\\e.py']],
  ['node cy/bot.js', 'cy', ['node', 'cy/bot.js']],
  ['cy', 'cy', ['cy/bot.js']],
  ['./bot.py', 'bot', ['./bot.py']],
  ['ruby di.rb', 'di', ['ruby', 'di.rb']],
  [
    '~/a-name-that-is-too-long.py',
    'a-name-that-is-t',
    [join(homedir(), 'a-name-that-is-too-long.py')],
  ],
])('%s is a command', (text, name, words) => {
  const folder = folderWith(FILES);
  expect(parseSpec(text, folder)).toEqual({kind: 'lines', name, words, folder});
});

test.each([
  [
    'tbp:./cold-clear',
    {kind: 'tbp', name: 'cold-clear', words: ['./cold-clear']},
  ],
  ['CC=tbp:cc --x=1', {kind: 'tbp', name: 'CC', words: ['cc', '--x=1']}],
  [
    'http://localhost:8000/?a=b',
    {
      kind: 'battlesnake',
      name: 'localhost:8000',
      url: 'http://localhost:8000/?a=b',
    },
  ],
  ['S=https://a.test/x?a=b', {name: 'S', url: 'https://a.test/x?a=b'}],
  ['http://a.test/ada/', {name: 'ada'}],
  ['localhost:8000', {url: 'http://localhost:8000/'}],
])('%s is of another kind', (text, spec) => {
  expect(parseSpec(text, '/')).toMatchObject(spec);
});

test.each([
  ['', /needs a command/],
  ['Ada=', /needs a command/],
  ['tbp:', /needs a command/],
  ['http://', /not an address/],
  ['cd ada && python3 bot.py', /without a shell, so it cannot use &&/],
  ['Seventeen-letters=ada.py', /1 to 16 characters/],
])('"%s" is refused', (text, message) => {
  expect(() => parseSpec(text, '/')).toThrow(message);
});

test('bots of one name are numbered, within the length of a name', () => {
  const specs = [
    'a.py',
    'a.py',
    'a.py',
    'sixteen-letters!.py',
    'sixteen-letters!.py',
  ];
  const named = withDistinctNames(specs.map(text => parseSpec(text, '/')));
  expect(named.map(({name}) => name)).toEqual([
    'a',
    'a 2',
    'a 3',
    'sixteen-letters!',
    'sixteen-letter 2',
  ]);
});

test('each kind of bot is held to its modes', () => {
  const fits = (text, mode) => () => checkFit(parseSpec(text, '/'), mode);
  for (const mode of MODES) expect(fits('a.py', mode)).not.toThrow();
  expect(fits('tbp:a', modeNamed('tetris-versus'))).not.toThrow();
  expect(fits('tbp:a', modeNamed('tetris'))).toThrow(/is for tetris-marathon/);
  expect(fits('a:1', modeNamed('snake'))).not.toThrow();
  expect(fits('a:1', modeNamed('tanks'))).toThrow(/cannot play tanks/);
});

describe('with nothing on the PATH', () => {
  function launch(...words: string[]) {
    const {PATH} = process.env;
    afterTest(() => (process.env.PATH = PATH));
    process.env.PATH = '';
    return launchOf({words, folder: folderWith(FILES)});
  }

  test('JavaScript runs on our own runtime', () => {
    expect(launch('cy/bot.js')).toMatchObject({
      file: process.execPath,
      env: {ELECTRON_RUN_AS_NODE: '1'},
    });
  });

  test.each([
    [['ada.py'], /Python is not installed/],
    [['python3', 'ada.py'], /no program python3 .* name only ada.py/],
    [['python3', 'eda.py'], /no file \/.*\/eda.py/],
    [['./engine'], /no program .\/engine/],
  ])('%j says what is missing', (words, message) => {
    expect(launch(...words)).toMatch(message);
  });
});
