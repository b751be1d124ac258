import {readFileSync} from 'node:fs';
import {join} from 'node:path';

import {newPieces, positionAfter} from '../../../src/node/bots/tbp_position.ts';
import {folderWith, opened} from './support.ts';

const SOURCE = readFileSync('test/node/bots/tbp_bot.py', 'utf8');

function botOf(files = {}, options = {}) {
  const folder = folderWith({'bot.py': SOURCE, ...files});
  const heard = () => readFileSync(join(folder, 'heard.txt'), 'utf8');
  return {heard, ...opened('tbp:bot.py', folder, options)};
}

test('garbage is more than new pieces can tell', () => {
  const empty = Array(20).fill('..........');
  const asked = {
    above: [],
    field: empty,
    piece: 'O',
    queue: ['I', 'T'],
    held: null,
  };
  const cells = [18, 19].flatMap(y => [0, 1].map(x => ({x, y})));
  const expected = positionAfter(asked as never, {piece: 'O', cells} as never);
  const stack = ['OO........', 'OO........'];
  const piecesWith = rows => {
    const field = [...empty, ...rows].slice(-20);
    return newPieces(expected, {
      ...asked,
      field,
      piece: 'I',
      queue: ['T', 'S'],
    } as never);
  };
  expect(piecesWith(stack)).toEqual(['S']);
  expect(piecesWith([...stack, 'GGGG.GGGGG'])).toBeUndefined();
});

test('a bot is asked again, and started anew if its first move was not played', async () => {
  const {play, heard} = botOf();
  const {error} = await play('tetris-dig', {}, {maxPieces: 2});
  expect(error).toBeUndefined();
  expect(heard()).toMatch(
    /^rules\nstart \d+\nsuggest\nsuggest\nplay\nstop\nstart \d+\n/,
  );
});

test('each game has a start of its own', async () => {
  const {play, heard} = botOf();
  await play('tetris-zen', {}, {maxPieces: 1});
  await play('tetris-zen', {}, {maxPieces: 1});
  expect(heard().replaceAll('suggest\n', '')).toMatch(
    /^rules\nstart\nplay\nstop\nstart\n/,
  );
});

test.each([
  [{'moves.json': '[]'}, {deadline: 50}, /within 50 ms/],
  [{'moves.json': '["T north 4 9"]'}, {}, /no legal move.*"y":9/],
  [{'bot.py': 'input()'}, {deadline: 50, startTime: 50}, /no "info" message/],
  [
    {
      'bot.py':
        'print(\'{"type":"info"}\'); input(); print(\'{"type":"error","reason":"unsupported_rules"}\'); input()',
    },
    {},
    /refused.*unsupported_rules/,
  ],
])('a broken bot is told so: %j', async (files, options, message) => {
  const {error} = await botOf(files, options).play('tetris-zen');
  expect(error.message).toMatch(message);
});
