import fc from 'fast-check';
import {decoder, encoder, Field} from 'tetris-fumen';

import {resolveOptions} from '../../../src/games/core/setup.ts';
import {readFumen, writeFumen} from '../../../src/games/drills/fumen.ts';
import {modeNamed} from '../../../src/games/modes.ts';

const POSITION = {
  board: ['T.........', 'TTSS..#IIO'],
  pieces: 'LJOZ',
  held: 'I',
};
const FUMEN = writeFumen(POSITION);
const PRACTICE = {board: ['#.........', '####..####'], pieces: 'LIJOZ'};

test('a position is written with its colours, its queue and its held piece', () => {
  const [page] = decoder.decode(FUMEN);
  expect([page.field.str({garbage: false}), page.comment]).toEqual([
    'T_________\nTTSS__XIIO',
    '#Q=[I](L)JOZ',
  ]);
});

test.each([
  FUMEN,
  `  ${FUMEN.slice(0, 20)}\r\n${FUMEN.slice(20)}\n`,
  `https://fumen.zui.jp/?${FUMEN}`,
  `https://fumen.zui.jp/?${FUMEN.replace('v', 'D')}#english.js`,
  `https://harddrop.com/fumen/?${FUMEN.replace('v', 'm')}`,
  `https://knewjade.github.io/fumen-for-mobile/#?d=${encodeURIComponent(FUMEN)}&lng=en`,
  `Try this (100% clear): <${FUMEN}> and tell me`,
])('%j is read', text => {
  expect(readFumen(text)).toEqual(PRACTICE);
});

test('an empty field is read, and a piece on the page comes first', () => {
  const operation = {type: 'T', rotation: 'spawn', x: 4, y: 0} as const;
  expect(['v115@vhAAgH', encoder.encode([{operation}])].map(readFumen)).toEqual(
    [
      {board: [], pieces: ''},
      {board: [], pieces: 'T'},
    ],
  );
});

test('empty rows under a square keep their place', () => {
  const board = ['#.........', '..........', '..........'];
  expect(readFumen(writeFumen({board, pieces: 'T'}))).toEqual({
    board,
    pieces: 'T',
  });
});

test.each([
  ['notFumen', 'https://example.org/'],
  ['damaged', FUMEN.slice(0, 12)],
  ['damaged', 'v115@?'],
  ['tooLong', FUMEN + 'A'.repeat(8000)],
  ['tooHigh', encoder.encode([{field: Field.create('X_________'.repeat(21))}])],
])('a bad text is called %s', (fault, text) => {
  expect(readFumen(text)).toBe(fault);
});

test('whatever is read from a mistyped fumen, Zen takes', () => {
  const typo = fc.tuple(fc.nat(FUMEN.length), fc.constantFrom(...'AHgz9+/?'));
  const check = ([at, sign]) => {
    const read = readFumen(FUMEN.slice(0, at) + sign + FUMEN.slice(at + 1));
    if (typeof read !== 'string') resolveOptions(modeNamed('tetris-zen'), read);
  };
  expect(fc.check(fc.property(typo, check), {seed: 1}).failed).toBe(false);
});
