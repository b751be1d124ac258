import {Cell, checkReplay, createGame} from '../../../src/games/index.ts';

function start(options) {
  const game = createGame('tetris', {seed: 1, ...options});
  game.nextDecision();
  return game;
}

/** The rows that have rubble, from the top. */
function rubbleOf(game) {
  return game
    .updateCurrentState()
    .field.map(row =>
      row.map(cell => (cell === Cell.Wall ? '#' : '.')).join(''),
    )
    .filter(row => row.includes('#'));
}

test.each([0, 1, 12])(
  'height %i lays that many rows, none of them full',
  height => {
    for (let seed = 0; seed < 20; seed++) {
      const rows = rubbleOf(start({seed, height}));
      expect(rows).toHaveLength(height);
      for (const row of rows)
        expect(row.replaceAll('.', '')).toMatch(/^#{4,7}$/);
    }
  },
);

test('a seed has the same rubble in every release, and the same pieces as without', () => {
  expect(rubbleOf(start({height: 3}))).toMatchInlineSnapshot(`
   [
     "##.##...#.",
     "..#...#.##",
     "#..##.#..#",
   ]
  `);
  expect(start({height: 3}).updateCurrentState().next).toEqual(
    start({}).updateCurrentState().next,
  );
});

test('a replay keeps the height', () => {
  const {options} = checkReplay(start({height: 5}).writeReplay());
  expect(options.height).toBe(5);
});

test('a prepared board takes its place', () => {
  const board = ['#########.'];
  expect(rubbleOf(start({height: 5, board}))).toEqual(board);
});

test('13 rows are refused', () => {
  expect(() => start({height: 13})).toThrow(
    'height must be a whole number from 0 to 12, not 13',
  );
});
