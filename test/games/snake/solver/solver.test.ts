import {LoggedGame} from '../../../../src/games/core/logged_game.ts';
import {resolveOptions} from '../../../../src/games/core/setup.ts';
import {modeNamed} from '../../../../src/games/modes.ts';
import {createSolver} from '../../../../src/games/snake/solver/solver.ts';
import {anywhere, moved, playOut, position} from './table.ts';

/** Three cells up the second column, as the streets run. */
function opening(width, height) {
  const body = [1, 2, 3].map(y => y * width + 1);
  return {size: {width, height}, body, apple: 0};
}

describe('from the start', () => {
  test('it wins the real classic game, within the mean allowed', () => {
    const mode = modeNamed('snake');
    const play = LoggedGame.ready({
      mode,
      options: resolveOptions(mode),
      seed: 1,
    });
    play.run([]);
    play.handOver(0);
    play.advance(3_600_000);
    expect(play.status).toBe('won');
    expect(play.view().players[0].stats.steps).toBeLessThanOrEqual(3250);
  });

  test.each([
    [2, 4],
    [4, 4],
    [8, 4],
    [6, 6],
  ])('it wins on %i × %i, wherever the apples fall', (width, height) => {
    const drops = [
      anywhere(1),
      anywhere(2),
      free => free[0],
      free => free.at(-1),
      (free, [head]) =>
        free.toSorted((a, b) => Math.abs(b - head) - Math.abs(a - head))[0],
    ];
    for (const drop of drops) {
      expect(playOut(opening(width, height), drop).outcome).toBe('won');
    }
  });

  test('the same apples give the same game', () => {
    const game = seed => playOut(opening(6, 6), anywhere(seed)).trail;
    expect(game(3)).toEqual(game(3));
    expect(game(3)).not.toEqual(game(4));
  });
});

describe('as a hint', () => {
  const start = position(`
    ......
    .H....
    .^....
    .^....
    ....*.
    ......`);
  const {size, body, apple} = start;

  function follow(from, path) {
    return path.reduce((body, cell) => moved({...start, body}, cell), from);
  }

  test('it shows the whole way, and the same way when asked again', () => {
    const solver = createSolver(size);
    const path = solver.plan(body, apple);
    expect(follow(body, path)[0]).toBe(apple);
    expect(solver.plan(body, apple)).toEqual(path);
  });

  test('it keeps to a way that the player follows', () => {
    const solver = createSolver(size);
    const [first, ...rest] = solver.plan(body, apple);
    expect(solver.plan(moved(start, first), apple)).toEqual(rest);
  });

  test('it finds a new way for a player who strays', () => {
    const solver = createSolver(size);
    expect(solver.plan(body, apple)[0]).not.toBe(6);
    const strayed = moved(start, 6);
    expect(follow(strayed, solver.plan(strayed, apple))[0]).toBe(apple);
  });

  test('it lets the streets run the way that the snake is going', () => {
    const {size, body, apple} = position(`
      ..*...
      ......
      ......
      ..H...
      ..^...
      ..^...`);
    expect(createSolver(size).plan(body, apple)).toEqual([14, 8, 2]);
  });
});
