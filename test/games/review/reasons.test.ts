import TEXTS from '../../../src/controller/texts/en/coach.json';
import {reasonFor, REASONS} from '../../../src/games/review/tetris_reasons.ts';
import {squaresOf} from '../../../src/games/tetris/pieces.ts';
import {spinOf} from '../../../src/games/tetris/scoring.ts';
import {choicesIn, lineAfter} from '../../../src/games/tetris/strong/judge.ts';
import {begun} from './games.ts';

const TETRIS = {rows: 4};
const SPIN = {rows: 2, spin: 'tSpin'};
const tall = (row, count) => `${row} ${row}\n`.repeat(count);

/**
 * On the left `x` is the move played, and on the right `o` is the better one.
 * `then` is what the better line goes on to do.
 */
function reasonOn(picture, {id = 'tetris', pieces, then, lost, ...changes}) {
  const rows = picture.trim().split(/\s+/);
  const [left, right] = [0, 1].map(side =>
    rows.filter((_, i) => i % 2 === side),
  );
  const board = left.map(row => row.replaceAll('x', '.'));
  const seen = {...begun(id, 1, {pieces, board}).see(0), ...changes};
  const lineOf = (rows, sign) => {
    const choice = choicesIn(seen)
      .filter(({place}) =>
        squaresOf(place.piece).every(([x, y]) => rows.at(-1 - y)?.[x] === sign),
      )
      .sort(
        (a, b) => !spinOf(seen.stack, a.place) - !spinOf(seen.stack, b.place),
      )[0];
    return lineAfter(seen, choice, {budget: 1, depth: 1});
  };
  const [played, better] = [lineOf(left, 'x'), lineOf(right, 'o')];
  const steps = then ? [...better.steps, then] : better.steps;
  const {key, values} = reasonFor(seen, {...played, lost}, {...better, steps});
  return [key, ...Object.values(values ?? {})].join(' ');
}

const ZEN = 'tetris-zen';

const CASES = [
  [
    'topsOut',
    {pieces: 'OT'},
    `....xx.... ..........
     ....xx.... ..........
     ${tall('...####...', 16)}
     ...####... oo.####...
     ...####... oo.####...`,
  ],
  [
    'noRoom',
    {pieces: 'OT', lost: true},
    `....xx.... ..........
     ....xx.... ..........
     ${tall('...####...', 14)}
     ...####... oo.####...
     ...####... oo.####...`,
  ],
  [
    'missesFinish',
    {id: 'tetris-sprint', pieces: 'I', linesLeft: 1},
    `xxxx...... ..........
     ######.... ######oooo`,
  ],
  [
    'missesPerfectClear',
    {id: ZEN, pieces: 'I'},
    `xxxx...... ..........
     ######.... ######oooo`,
  ],
  [
    'missesSpin 2',
    {id: ZEN, pieces: 'T'},
    `.......x.. ..........
     ##....xxx. ##........
     #...###### #ooo######
     ##.####### ##o#######`,
  ],
  [
    'missesTetris',
    {pieces: 'I'},
    `xxxx...... ..........
     ${'#########. #########o\n'.repeat(4)}`,
  ],
  [
    'blocksWell',
    {pieces: 'O'},
    `........xx oo........
     ........xx oo........
     ${tall('#########.', 3)}`,
  ],
  [
    'spoilsSlot',
    {id: ZEN, pieces: 'O', then: SPIN},
    `...xx..... ........oo
     ##.xx..... ##......oo
     #...###### #...######
     ##.####### ##.#######`,
  ],
  [
    'coversHole 1',
    {pieces: 'S'},
    `....xx.... ..........
     ...xx..... .......oo.
     ######..#. ######oo#.`,
  ],
  [
    'coversMore 3 1',
    {pieces: 'S'},
    `.xx....... ..........
     xx........ ......oo..
     #......... #....oo...`,
  ],
  [
    'tooHigh 15 13',
    {pieces: 'O'},
    `xx........ ..........
     xx........ ..........
     ##........ ##oo......
     ##........ ##oo......
     ${tall('#########.', 11)}`,
  ],
  [
    'missesTuck',
    {pieces: 'O'},
    `###....... ###.......
     #......xx. #oo.......
     #......xx. #oo.......`,
  ],
  [
    'missesClear 2',
    {pieces: 'O'},
    `xx........ ..........
     xx........ ..........
     ########.. ########oo
     ########.. ########oo`,
  ],
  [
    'clearsFewer 1 2',
    {pieces: 'I'},
    `.......... .........o
     ######xxxx ######...o
     #########. #########o
     #########. #########o`,
  ],
  [
    'clearsTooSoon 1',
    {pieces: 'L', then: TETRIS},
    `.......... ..o.......
     ........xx ooo.......
     #########x #########.
     .########x .########.`,
  ],
  [
    'buriesHole',
    {pieces: 'O'},
    `xx........ .....oo...
     xx........ .....oo...
     #########. #########.
     .######### .#########`,
  ],
  [
    'fillsWell',
    {pieces: 'I', then: TETRIS},
    `.......... ..oooo....
     ${'.########x .########.\n'.repeat(2)}
     #.#######x #.#######.
     #.#######x #.#######.`,
  ],
  [
    'deepGap',
    {id: 'tetris-sprint', pieces: 'I'},
    `${'.x........ ..........\n'.repeat(3)}
     .x........ oooo......`,
  ],
  [
    'noPlaceForNext O',
    {pieces: 'IO'},
    `${'........x. .o........\n'.repeat(3)}
     #.#.#.#.x. #o#.#.#...`,
  ],
  ['losesSpin', {id: ZEN, pieces: 'I', then: SPIN}, 'xxxx...... ......oooo'],
  ['losesTetris', {pieces: 'II', then: TETRIS}, 'xxxx...... ......oooo'],
  [
    'uneven',
    {pieces: 'II'},
    `${'....x..... ..........\n'.repeat(3)}
     ....x..... oooo......`,
  ],
  [
    'fitsLower',
    {pieces: 'OO'},
    `xx........ ..........
     xx........ ..........
     ####...... ####oo....
     ####...... ####oo....`,
  ],
  ['general', {pieces: 'II'}, 'xxxx...... ......oooo'],
];

test.each(CASES)('%s', (reason, given, picture) => {
  expect(reasonOn(picture, given)).toBe(reason);
});

test('every reason has a picture', () => {
  expect(CASES.map(([reason]) => reason.split(' ')[0])).toEqual(REASONS);
});

test('a cell under a row that clears is not covered', () => {
  const picture = `
    .......... oooo......
    ######xxxx ######....
    #######.## #######.##`;
  expect(reasonOn(picture, {pieces: 'II'})).not.toMatch(/^covers/);
});

test('the classic is never told of T-spins or perfect clears', () => {
  const picture = `
    xxxx...... ..........
    ######.... ######oooo`;
  expect(reasonOn(picture, {pieces: 'I', then: SPIN})).toBe('missesClear 1');
});

test('every reason has its sentence', () => {
  const keys = Object.keys(TEXTS.why).map(key => key.replace(/_.*/, ''));
  expect(keys).toEqual(expect.arrayContaining(REASONS));
});
