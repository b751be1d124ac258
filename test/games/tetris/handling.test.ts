import {classic, marathon, VERSIONS, rows, SINK, started} from './well.ts';

/** The I's column after each of these waits. It appears in column 3. */
function columnsAfter(game, ...waits) {
  return waits.map(wait => {
    game.wait(wait);
    return game.corner('I').x;
  });
}

test('the classic repeats a held direction after 170 ms, every 50', () => {
  const game = classic({pieces: 'I'});
  game.press('>');
  expect(columnsAfter(game, 0, 169, 1, 49, 1)).toEqual([4, 4, 5, 5, 6]);
});

test('DAS and ARR are kept to the millisecond, until the release', () => {
  const game = marathon({pieces: 'I', das: 83, arr: 7});
  game.press('<');
  expect(columnsAfter(game, 82, 1, 6)).toEqual([2, 1, 1]);
  game.release('<');
  expect(columnsAfter(game, 500)).toEqual([1]);
});

test('ARR 0 goes straight to the wall, and keeps the piece there', () => {
  const game = marathon({pieces: 'I', das: 100, arr: 0});
  game.press('>');
  expect(columnsAfter(game, 99, 1)).toEqual([4, 6]);
  game.tap('x');
  expect(game.corner('I').x).toBe(9);
});

test('with DAS 0 a tap is still one column', () => {
  const game = marathon({pieces: 'I', das: 0, arr: 0});
  game.tap('<');
  expect(columnsAfter(game, 100)).toEqual([2]);
  game.press('>');
  expect(columnsAfter(game, 0, 1)).toEqual([3, 6]);
});

test('with Right held and Left tapped, Left acts and Right repeats again', () => {
  const game = marathon({pieces: 'I', das: 100, arr: 0});
  game.press('>');
  game.wait(200);
  game.tap('<');
  expect(columnsAfter(game, 0, 99, 1)).toEqual([5, 5, 6]);
});

test('the newest direction wins, and outlasts the older one', () => {
  const game = marathon({pieces: 'I', das: 100, arr: 20});
  game.press('>');
  game.wait(50);
  game.press('<');
  expect(columnsAfter(game, 0, 100)).toEqual([3, 2]);
  game.release('>');
  expect(columnsAfter(game, 20)).toEqual([1]);
  game.release('<');
  expect(columnsAfter(game, 500)).toEqual([1]);
});

test.each([
  [0, [0, 0]],
  [20, [3, 1]],
])('a charged repeat carries over to the next piece at ARR %i', (arr, xs) => {
  const game = marathon({pieces: 'OI', das: 100, arr});
  game.press('<');
  game.wait(200);
  game.tap('!');
  expect(columnsAfter(game, 0, 40)).toEqual(xs);
});

test('buttons pressed during a pause skip their act, then repeat', () => {
  const game = marathon({pieces: 'I', arr: 20, softDrop: 10});
  game.play.pause();
  game.resume('<vx!c');
  expect(game.top(1)).toEqual(['...IIII...']);
  game.wait(21);
  expect(game.corner('I')).toEqual({x: 1, y: 2});
});

test('a soft drop goes at its own speed, for a point a row', () => {
  const game = marathon({pieces: 'I', softDrop: 25});
  game.press('v');
  game.wait(99);
  expect([game.corner('I').y, game.score()]).toEqual([4, 4]);
});

test('a slow soft drop does not hold gravity back', () => {
  const game = marathon({pieces: 'I', softDrop: 500, level: 11});
  game.press('v');
  game.wait(10 * 43);
  expect(game.corner('I').y).toBe(11);
});

test('an instant soft drop lands the piece, and follows it down a step', () => {
  const game = marathon({pieces: 'O', softDrop: 0, board: ['#####.....']});
  game.tap('v');
  expect(game.corner('O').y).toBe(0);
  game.press('v');
  game.wait(1);
  game.tap('>');
  expect(game.bottom(2)).toEqual(rows('.....OO... #####OO...'));
  expect([game.stats().pieces, game.score()]).toEqual([0, 19]);
});

describe.each(VERSIONS)('in %s, rules %i', (id, rules) => {
  test('the drop key, held, drops one piece', () => {
    const game = started(id, {rules});
    game.press('!');
    game.wait(3000);
    expect(game.stats().pieces).toBe(1);
  });

  test('a drop within 100 ms of a piece locking by itself is ignored', () => {
    const game = started(id, {rules});
    game.tap(SINK);
    game.play.advance(game.play.deadline);
    game.wait(100);
    game.tap('!');
    expect(game.stats().pieces).toBe(1);
    game.wait(1);
    game.tap('!!');
    expect(game.stats().pieces).toBe(3);
  });

  test('gravity goes on while a piece pushes the wall and turns', () => {
    const game = started(id, {rules, pieces: 'T'});
    const {speed} = game.scene();
    game.press('<');
    while (game.play.time < 6 * speed) {
      game.tap('x');
      game.wait(10);
    }
    expect(game.corner('T').y).toBeGreaterThanOrEqual(5);
  });

  /** Repeats the taps until the first piece locks, for a minute at most. */
  function fidget(game, taps, interval) {
    game.tap(SINK);
    for (let i = 0; game.stats().pieces === 0 && game.play.time < 60_000; i++) {
      game.wait(interval);
      game.tap(taps[i % taps.length]);
    }
    return game.play.time;
  }

  test.each([...'IOTSZJL'])('%s locks, though it turns for ever', pieces => {
    for (const taps of ['x', 'z', 'a', 'xz', 'xxa']) {
      for (const interval of [50, 199, 400]) {
        const lifetime = fidget(started(id, {rules, pieces}), taps, interval);
        expect(lifetime).toBeLessThan(20_000);
      }
    }
  });

  test('a piece locks, though it goes left and right over a gap', () => {
    for (const interval of [10, 100, 250]) {
      const game = started(id, {rules, pieces: 'O', board: ['#####..###']});
      expect(fidget(game, '><', interval)).toBeLessThan(20_000);
    }
  });
});

describe('the lock delay', () => {
  function landedO(board = []) {
    const game = marathon({pieces: 'OT', board});
    game.tap(SINK);
    return game;
  }

  function expectLockAfter(game, milliseconds) {
    game.wait(milliseconds - 1);
    expect(game.stats().pieces).toBe(0);
    game.wait(1);
    expect(game.stats().pieces).toBe(1);
  }

  test('is 500 ms', () => expectLockAfter(landedO(), 500));

  test('is restarted by 15 moves or turns, and no more', () => {
    const game = landedO();
    for (const tap of '<>x'.repeat(5) + '<') {
      game.wait(400);
      game.tap(tap);
    }
    expectLockAfter(game, 100);
  });

  test('is not restarted by a move that fails', () => {
    const game = landedO();
    game.tap('<<<<');
    game.wait(400);
    game.tap('< v');
    expectLockAfter(game, 100);
  });

  test('loses no restart to moves before the landing', () => {
    const game = marathon({pieces: 'OT'});
    game.tap('<>'.repeat(10) + SINK);
    game.wait(400);
    game.tap('<');
    expectLockAfter(game, 500);
  });

  test('has all its restarts again on a new lowest row', () => {
    const game = landedO(['#####.....']);
    game.tap('<>'.repeat(10));
    game.wait(400);
    game.tap('> v');
    for (const tap of 'x'.repeat(15)) {
      game.wait(400);
      game.tap(tap);
    }
    expectLockAfter(game, 500);
  });

  test('stands still while the piece hangs over a gap', () => {
    const game = landedO(['#####.....']);
    game.tap('<>'.repeat(10));
    game.wait(400);
    game.tap('>');
    game.wait(300);
    game.tap('<');
    expectLockAfter(game, 100);
  });
});
