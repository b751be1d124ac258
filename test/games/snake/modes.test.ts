import {variantOf} from '../../../src/games/core/record.ts';
import {Cell, createGame, UserAction} from '../../../src/games/index.ts';
import * as readyMade from '../../../src/games/snake/index.ts';
import {SNAKE} from '../../../src/games/snake/modes.ts';
import {clockedGame} from '../../support/games.ts';
import {placesOf, rows, setupOf, started} from './pictures.ts';

/** The field without what chance put there. */
const bare = game => game.picture().map(row => row.replace(/[*X]/g, '.'));
const count = (game, sign) => placesOf(game.picture().join(''), sign).length;

describe('the classic', () => {
  test('starts four cells long, mid-field, heading up', () => {
    const game = started('snake');
    expect(bare(game)).toEqual([
      ...Array(8).fill('..........'),
      ...rows(`
        .....H....
        .....^....
        .....^....
        .....^....`),
      ...Array(8).fill('..........'),
    ]);
    expect(count(game, '*')).toBe(1);
    expect(game.scene()).toMatchObject({
      level: 1,
      speed: 350,
      fields: [expect.not.objectContaining({queue: expect.anything()})],
    });
  });

  test('is ready-made as two free functions', () => {
    const {userInput, updateCurrentState} = readyMade;
    expect(updateCurrentState().status).toBe('ready');
    userInput(readyMade.UserAction.Start, false);
    userInput(readyMade.UserAction.Terminate, false);
    const {field, next} = updateCurrentState();
    expect(field[8][5]).toBe(readyMade.Cell.Head);
    expect(next.flat()).toEqual(Array(16).fill(Cell.Empty));
  });

  test('ignores the buttons of Tetris', () => {
    const game = clockedGame('snake');
    game.tap(UserAction.Start);
    game.tap(UserAction.SoftDrop);
    game.tap(UserAction.RotateBack);
    game.wait(350);
    expect(game.state().field[7][5]).toBe(Cell.Head);
  });
});

describe('the arena', () => {
  test('is a box of 20 × 30 by default, whose score is the length', () => {
    const {field, score, speed, stats} = clockedGame('snake-arena').state();
    expect([field.length, field[0].length]).toEqual([20, 30]);
    expect(placesOf(field.flat(), Cell.Wall)).toHaveLength(600 - 18 * 28);
    expect([score, stats.length, speed]).toEqual([3, 3, 300]);
  });

  test('uncoils a starting length that does not fit in a line', () => {
    const game = started('snake-arena', {
      rows: 5,
      cols: 5,
      snakelen: 5,
      seed: 4,
    });
    expect(bare(game)).toEqual(rows('##### #...# #.H.# #.^.# #####'));
    game.drive('^>v');
    expect(bare(game)).toEqual(rows('##### #.>v# #.^H# #.^.# #####'));
    expect(game.scores()).toEqual([5]);
    game.step();
    expect(bare(game)).toEqual(rows('##### #.>v# #.^v# #..H# #####'));
  });

  test.each([1, 2, 3, 4, 5, 6])(
    'a snake that uncoils into the whole box wins with its size (seed %i)',
    seed => {
      const box = {rows: 5, cols: 6, snakelen: 11, fruits: 4, seed};
      const game = started('snake-arena', box);
      game.drive('<v<^.>..v.');
      game.shows(`
        ######
        #>>>v#
        #^v<v#
        #^<^H#
        ######`);
      expect(game.scene().status).toBe('won');
      expect(game.scores()).toEqual([12]);
    },
  );

  test('a snake of one cell moves, and cannot turn back', () => {
    const game = started('snake-arena', {
      rows: 5,
      cols: 5,
      snakelen: 1,
      seed: 4,
    });
    game.drive('v>');
    expect(bare(game)).toEqual(rows('##### #..H# #...# #...# #####'));
  });

  test('has no border when it wraps', () => {
    const game = started('snake-arena', {
      rows: 5,
      cols: 5,
      wrap: true,
      seed: 4,
    });
    game.step(3);
    expect(bare(game)).toEqual(rows('..^.. ..^.. ..... ..... ..H..'));
    expect(game.stats().goal).toBe(25);
  });

  test('keeps as many fruits and bombs out as were asked for', () => {
    const game = started('snake-arena', {fruits: 7, bombs: 5});
    game.play.handOver(0);
    while (game.scores()[0] < 20) {
      expect([count(game, '*'), count(game, 'X')]).toEqual([7, 5]);
      game.step();
    }
  });

  test.each([
    [true, [200, 196, 193, 190]],
    [false, [200]],
  ])('with speedup %s, three fruits give the speeds %j', (speedup, wanted) => {
    const game = started('snake-arena', {timeout: 200, speedup});
    const speeds = new Set();
    game.play.handOver(0);
    while (game.scores()[0] < 6) {
      game.step();
      speeds.add(game.scene().speed);
    }
    expect([...speeds]).toEqual(wanted);
  });

  test.each([
    [{rows: 4}, 'rows must be a whole number from 5 to 100, not 4'],
    [{cols: 201}, 'cols must be a whole number from 5 to 200, not 201'],
    [
      {rows: 5, cols: 5, snakelen: 9},
      'snakelen must be from 1 to 8 in a box of 5 × 5, not 9',
    ],
  ])('refuses %j', (options, message) => {
    expect(() => createGame('snake-arena', options)).toThrow(message);
  });

  test('can be 100 × 200, with a snake that all but fills it', () => {
    const options = {rows: 100, cols: 200, snakelen: 19_999, wrap: true};
    const game = started('snake-arena', options);
    game.step(10);
    expect(game.state.world.snakes[0].covered).toBe(60);
  });
});

describe.each(['snake-duel', 'snake-cycles'])('%s', id => {
  test('starts face to face under rules 1', () => {
    const occupied = bare(started(id)).filter(row => /[^.]/.test(row));
    expect(occupied).toEqual([expect.stringMatching(/^(\.+)>>H\.+R<<\1$/)]);
  });

  test('gives the first player WASD and the second the arrows', () => {
    expect(keysOf(id)).toEqual([
      'KeyA KeyD KeyW KeyS',
      'ArrowLeft ArrowRight ArrowUp ArrowDown',
    ]);
    expect(keysOf(id, {steering: 'turns'})).toEqual([
      'KeyA KeyD',
      'ArrowLeft ArrowRight',
    ]);
  });

  test.each([
    [{players: 4, opponent: 'easy'}, 'snake-versus', 1],
    [{players: 3, opponent: 'easy', opponent3: 'human'}, 'snake-pair', 2],
    [{players: 3}, 'snake-trio', 3],
    [{players: 4}, 'snake-quartet', 4],
  ])('with %j has the scheme %s, and no key twice', (given, name, people) => {
    const {mode, options} = setupOf(id, {...given, rules: 2});
    const scheme = mode.controls(options);
    const keys = scheme.players.flat().flatMap(({keys}) => keys);
    expect([scheme.name, scheme.players.length]).toEqual([name, people]);
    expect(new Set(keys).size).toBe(keys.length);
    expect(keys.join()).not.toMatch(/Key[PRHGMQ]|Numpad/);
  });

  test('gives both sets to a person who plays the computer', () => {
    expect(keysOf(id, {opponent: 'easy', steering: 'turns'})).toEqual([
      'ArrowLeft,KeyA ArrowRight,KeyD',
    ]);
  });
});

function keysOf(id, given) {
  const {mode, options} = setupOf(id, given);
  return mode
    .controls(options)
    .players.map(controls => controls.map(({keys}) => keys).join(' '));
}

test('a lone player has arrows, WASD and Space', () => {
  expect(keysOf('snake')).toEqual([
    'ArrowLeft,KeyA ArrowRight,KeyD ArrowUp,KeyW ArrowDown,KeyS Space',
  ]);
});

test.each([
  ['snake', {level: 5}, 'level=5'],
  ['snake', {steering: 'turns'}, ''],
  ['snake-stages', {stage: 3}, 'stage=3'],
  ['snake-arena', {wrap: true, cols: 40}, 'cols=40,wrap=true'],
  ['snake-duel', {opponent: 'hard'}, 'opponent=hard'],
])('%s with %j keeps its records under "%s"', (id, given, variant) => {
  const {mode, options} = setupOf(id, given);
  expect(variantOf(mode, options)).toBe(variant);
});

test.each(SNAKE.modes)(
  '$id, rules $rules, gives every figure that it lists',
  mode => {
    expect(Object.keys(started(mode.id, {rules: mode.rules}).stats())).toEqual(
      expect.arrayContaining(mode.figures.map(({name}) => name)),
    );
  },
);
