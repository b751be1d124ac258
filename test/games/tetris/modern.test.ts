import {createGame} from '../../../src/games/index.ts';
import {drawn, marathon, rows, started} from './well.ts';

const letterIn = grid => drawn(grid).join('').replaceAll('.', '').charAt(0);
const queueOf = game => game.scene().fields[0].queue.map(letterIn).join('');

/** Five O pieces side by side, which clear two lines. */
const TWO_LINES = '<<<<! <<! ! >>! >>>>!';

function clearLines(game, count, pause = 1) {
  for (let lines = 0; lines < count; lines += 2) {
    game.wait(pause);
    game.tap(TWO_LINES);
  }
}

const ONLY_O = {pieces: 'O'.repeat(600)};

test('a piece appears partly above the field, and shows there', () => {
  const game = marathon({pieces: 'T'});
  expect([...drawn(game.scene().fields[0].above), ...game.top(1)]).toEqual(
    rows(`
      ..........
      ....T.....
      ...TTT....`),
  );
});

test('five pieces show, and there is no wait after a clear', () => {
  const game = marathon({pieces: 'IOTSZJL', board: ['###....###']});
  expect(queueOf(game)).toBe('OTSZJ');
  game.tap('!');
  expect(queueOf(game)).toBe('TSZJL');
  expect([game.top(1), game.bottom(1)]).toEqual([
    ['....OO....'],
    ['..........'],
  ]);
});

test('the ghost marks the landing place, but never the piece itself', () => {
  const game = marathon({pieces: 'O', board: ['....#.....']});
  const ghost = () => game.marks('ghost').map(({x, y}) => `${x},${y}`);
  expect(ghost()).toEqual(['4,18', '5,18', '4,17', '5,17']);
  game.tap('v'.repeat(17));
  expect(ghost()).toEqual(['4,18', '5,18']);
});

describe('hold', () => {
  test('takes the piece and brings the next, once a piece', () => {
    const game = marathon({pieces: 'TIOS'});
    expect(letterIn(game.scene().fields[0].held)).toBe('');
    game.tap('c c');
    expect(letterIn(game.scene().fields[0].held)).toBe('T');
    expect(game.top(1)).toEqual(['...IIII...']);
  });

  test('gives a piece back as it first appeared', () => {
    const game = marathon({pieces: 'TIOS'});
    game.tap('x << vvv c ! c');
    expect(game.top(1)).toEqual(['...TTT....']);
    expect([letterIn(game.scene().fields[0].held), queueOf(game)[0]]).toEqual([
      'O',
      'S',
    ]);
    expect(game.stats().pieces).toBe(1);
  });

  test('loses the game if the other piece has no room', () => {
    const game = marathon({
      pieces: 'OI',
      board: new Array(20).fill('...#......'),
    });
    game.tap('c');
    expect(game.scene().result).toEqual({reason: 'blockOut', winner: null});
  });
});

describe('a piece that locks wholly above the field', () => {
  const TOWER = ['###.......', ...new Array(19).fill('######....')];
  /** Kicks a T up, and lays it on the tower's top row. */
  const CLIMB = 'x z <<';

  test('loses the game', () => {
    const game = marathon({pieces: 'T', board: TOWER});
    game.tap(CLIMB + '!');
    expect(game.scene().result).toEqual({reason: 'lockOut', winner: null});
    expect(game.marks('crash').map(({y}) => y)).toEqual([-1, -1, -1, -2]);
  });

  test('unless it clears a row', () => {
    const game = marathon({pieces: 'T', board: TOWER.with(-1, '##########')});
    game.tap(CLIMB + '!');
    expect([game.scene().status, game.stats().lines]).toEqual(['playing', 1]);
  });

  test('but one with a square in the field does not', () => {
    const game = marathon({pieces: 'OI', board: TOWER.slice(1)});
    game.tap('<<<< !');
    expect(game.scene().status).toBe('playing');
    expect(drawn(game.scene().fields[0].above)).toEqual(
      rows('.......... OO........'),
    );
  });
});

test('pieces a second and keys a piece are counted', () => {
  const game = marathon();
  expect(game.stats()).toMatchObject({piecesPerSecond: 0, keysPerPiece: 0});
  game.tap('<< x ! ^');
  game.press('>');
  game.wait(900);
  game.tap('! c !');
  expect(game.stats()).toEqual({
    time: 900,
    lines: 0,
    pieces: 3,
    piecesPerSecond: 3.33,
    keysPerPiece: 2.67,
  });
});

describe('Marathon', () => {
  test('gravity follows the published curve', () => {
    for (let level = 1; level <= 20; level++) {
      const seconds = (0.8 - 0.007 * (level - 1)) ** (level - 1);
      const speed = Math.max(Math.round(1000 * seconds), 1);
      expect(marathon({level}).scene().speed).toBe(speed);
    }
  });

  test('gains a level each ten lines, and is won at 150', () => {
    const game = marathon({...ONLY_O, level: 3});
    clearLines(game, 148);
    expect(game.scene()).toMatchObject({status: 'playing', level: 17});
    clearLines(game, 2);
    expect(game.scene()).toMatchObject({
      status: 'won',
      result: {reason: 'allLines', winner: 0},
      fields: [{marks: []}],
    });
  });

  test('may be endless', () => {
    const game = marathon({...ONLY_O, endless: true});
    clearLines(game, 220);
    expect(game.scene()).toMatchObject({
      status: 'playing',
      level: 23,
      speed: 1,
    });
  });
});

test('Sprint stays at level 1, and its clock stops at the 40th line', () => {
  const game = started('tetris-sprint', ONLY_O);
  clearLines(game, 30);
  expect(game.scene()).toMatchObject({level: 1, progress: 0.75});
  expect(game.stats().linesLeft).toBe(10);
  clearLines(game, 10);
  game.wait(5000);
  expect([game.scene().status, game.stats().time]).toEqual(['won', 20]);
});

test('Ultra stays at level 1, and is won after two minutes', () => {
  const game = started('tetris-ultra', ONLY_O);
  clearLines(game, 20, 10_000);
  game.play.advance(119_999);
  expect(game.scene()).toMatchObject({status: 'playing', level: 1});
  expect(game.stats().timeLeft).toBe(1);
  game.wait(5000);
  expect(game.scene().result).toEqual({reason: 'timeUp', winner: 0});
  expect(game.stats()).toMatchObject({time: 120_000, timeLeft: 0});
});

test.each([
  ['tetris', {pieces: 'IOX'}],
  ['tetris', {pieces: 'iot'}],
  ['tetris', {pieces: ['I']}],
  ['tetris', {pieces: 'I'.repeat(10_001)}],
  ['tetris', {board: '..........'}],
  ['tetris', {board: ['#########']}],
  ['tetris', {board: ['#########x']}],
  ['tetris', {board: [['..........']]}],
  ['tetris', {board: new Array(2)}],
  ['tetris', {board: new Array(21).fill('..........')}],
  ['tetris', {level: 11}],
  ['tetris', {das: 100}],
  ['tetris-marathon', {level: 21}],
  ['tetris-sprint', {level: 2}],
  ['tetris-ultra', {arr: -1}],
])('%s refuses a bad option by name (%#)', (mode, options) => {
  expect(() => createGame(mode, options)).toThrow(Object.keys(options)[0]);
});
