import {Cell, UserAction} from '../../../src/games/index.ts';
import {clockedGame} from '../../support/games.ts';
import {classic, drawn, rows, SINK} from './well.ts';

const BLINK = 300;
/** Stands an I in the first column. */
const I_TO_LEFT = 'x <<<<< !';
const OPEN_LEFT = '.#########';

test('the public calls play it', () => {
  const game = clockedGame('tetris', {pieces: 'IO', board: ['###....###']});
  expect(game.state()).toMatchObject({status: 'ready', level: 1, speed: 800});
  game.tap(UserAction.Start);
  expect(game.state().next).toEqual([
    [0, 0, 0, 0],
    [0, Cell.O, Cell.O, 0],
    [0, Cell.O, Cell.O, 0],
    [0, 0, 0, 0],
  ]);
  game.tap(UserAction.Down);
  expect(game.state()).toMatchObject({
    score: 100,
    high_score: 100,
    stats: {time: 0, lines: 1, pieces: 1},
  });
});

test.each([
  ['I', '.......... ...IIII...'],
  ['O', '....OO.... ....OO....'],
  ['T', '....T..... ...TTT....'],
  ['S', '....SS.... ...SS.....'],
  ['Z', '...ZZ..... ....ZZ....'],
  ['J', '...J...... ...JJJ....'],
  ['L', '.....L.... ...LLL....'],
])('%s appears whole at the top', (pieces, picture) => {
  expect(classic({pieces}).top(2)).toEqual(rows(picture));
});

test('it shows one piece to come, and nothing modern', () => {
  const scene = classic({pieces: 'IT'}).scene();
  expect(scene.fields[0].queue.map(drawn)).toEqual([
    rows('.... .T.. TTT. ....'),
  ]);
  expect(scene.fields[0].marks).toEqual([]);
  expect([scene.fields[0].held, scene.fields[0].above, scene.progress]).toEqual(
    [undefined, undefined, undefined],
  );
});

test('Up and the modern buttons do nothing', () => {
  const game = classic({pieces: 'TI'});
  const before = game.scene();
  game.tap('^ z a c');
  expect(game.scene()).toEqual(before);
});

test('a piece falls a row each time that the timer runs out', () => {
  const game = classic({pieces: 'O'});
  game.wait(799);
  expect(game.corner('O').y).toBe(0);
  game.wait(1 + 2 * 800);
  expect(game.corner('O').y).toBe(3);
});

test('a piece attaches when the timer cannot move it, whatever is pressed', () => {
  const game = classic({pieces: 'OT'});
  game.tap(SINK);
  game.wait(799);
  game.tap('< x v');
  expect(game.stats().pieces).toBe(0);
  game.wait(1);
  expect(game.stats().pieces).toBe(1);
});

test('a soft drop is one row a tap, repeats while held, and scores nothing', () => {
  const game = classic({pieces: 'O'});
  game.tap('v');
  game.press('v');
  game.wait(100);
  game.release('v');
  game.wait(799);
  expect([game.corner('O').y, game.score()]).toEqual([4, 0]);
});

test.each([
  [1, 100],
  [2, 300],
  [3, 700],
  [4, 1500],
])('%i rows score %i at any level', (count, points) => {
  const board = new Array(count).fill(OPEN_LEFT);
  const game = classic({pieces: 'I', board, level: 3});
  game.tap(I_TO_LEFT);
  expect([game.score(), game.stats().lines]).toEqual([points, count]);
  expect(game.banners()).toEqual([]);
});

test('the rows between two cleared ones drop intact', () => {
  const board = rows(`
    .##.....##
    .#########
    .#.#.#.#.#
    .#########`);
  const game = classic({pieces: 'I', board});
  game.tap(I_TO_LEFT);
  game.wait(BLINK);
  expect(game.bottom(3)).toEqual(
    rows(`
      ..........
      I##.....##
      I#.#.#.#.#`),
  );
});

test.each([
  [1, [3, 6, 8, 10]],
  [7, [9, 10, 10, 10]],
])('from level %i there is one for each 600 points', (level, expected) => {
  const board = new Array(16).fill(OPEN_LEFT);
  const game = classic({pieces: 'IIII', board, level});
  const levels = expected.map(() => {
    game.tap(I_TO_LEFT);
    game.wait(BLINK);
    return game.scene().level;
  });
  expect(levels).toEqual(expected);
  expect(game.scene().speed).toBe(100);
});

test('every level is faster than the one before', () => {
  for (let level = 2; level <= 10; level++) {
    const slower = classic({level: level - 1}).scene().speed;
    expect(classic({level}).scene().speed).toBeLessThan(slower);
  }
});

test('turns, drops, clears and levels are events', () => {
  const game = classic({pieces: 'OI', board: new Array(4).fill(OPEN_LEFT)});
  game.tap(`! ${I_TO_LEFT}`);
  const kinds = game.scene().events.map(({kind}) => kind);
  expect(kinds).toEqual(['drop', 'turn', 'clear', 'level']);
});

test('the game is lost when a piece has no room to appear', () => {
  const game = classic({pieces: 'OT', board: new Array(18).fill('....#.....')});
  game.tap('!');
  expect(game.scene()).toMatchObject({
    status: 'lost',
    result: {reason: 'blockOut', winner: null},
  });
  expect(game.top(2)).toEqual(rows('....OO.... ....OO....'));
  expect(game.marks('crash').map(({x, y, cell}) => [x, y, cell])).toEqual([
    [3, 1, Cell.T],
    [4, 1, Cell.T],
    [5, 1, Cell.T],
    [4, 0, Cell.T],
  ]);
});

describe('while a full row blinks', () => {
  function blinking() {
    const game = classic({pieces: 'IT', board: ['###....###']});
    game.tap('!');
    return game;
  }

  test('it goes dark once, lights up, and is gone', () => {
    const game = blinking();
    expect(game.marks('blink').map(({y}) => y)).toEqual(new Array(10).fill(19));
    expect(game.play.deadline).toBe(150);
    game.wait(150);
    expect([game.marks('blink'), game.bottom(1)]).toEqual([[], ['###IIII###']]);
    game.wait(150);
    expect(game.bottom(1)).toEqual(['..........']);
  });

  test('turns and a held direction carry over', () => {
    const game = blinking();
    game.tap('xx');
    game.wait(BLINK - 1);
    game.press('<');
    game.wait(1);
    expect(game.top(3)).toEqual(
      rows(`
        ..........
        ..TTT.....
        ...T......`),
    );
  });

  test('a direction held from before goes on repeating', () => {
    const game = classic({pieces: 'IT', board: ['######....']});
    game.press('>');
    game.wait(400);
    game.tap('!');
    game.wait(BLINK + 100);
    expect(game.corner('T').x).toBe(5);
  });

  test('drops, and a direction that was let go, do not', () => {
    const game = blinking();
    game.tap('! v <');
    game.press('!');
    game.press('v');
    game.wait(BLINK + 799);
    expect(game.corner('T')).toEqual({x: 3, y: 0});
  });

  test('nothing carries over to a piece that has no room', () => {
    const board = ['###...####', ...new Array(18).fill('...###....')];
    const game = classic({pieces: 'TO', board});
    game.tap('! x');
    game.wait(BLINK);
    expect(game.scene().events.map(({kind}) => kind)).toEqual([
      'clear',
      'loss',
    ]);
  });

  test('a pause or a restart at any instant scores it once', () => {
    for (let instant = 0; instant <= BLINK; instant++) {
      const game = clockedGame('tetris', {pieces: 'IT', board: ['###....###']});
      game.tap(UserAction.Start);
      const fresh = game.state();
      game.tap(UserAction.Down);
      game.wait(instant);
      game.tap(UserAction.Pause);
      game.wait(1000);
      game.tap(UserAction.Pause);
      game.wait(BLINK - instant);
      expect(game.state()).toMatchObject({score: 100, stats: {lines: 1}});
      expect(game.state().field.flat().filter(Boolean)).toHaveLength(4);

      const restart = () => {
        game.tap(UserAction.Terminate);
        game.tap(UserAction.Start);
      };
      restart();
      game.tap(UserAction.Down);
      game.wait(instant);
      restart();
      game.wait(BLINK);
      expect(game.state()).toMatchObject({score: 0, field: fresh.field});
    }
  });
});
