import {APP_SCHEME} from '../../../src/controller/input/bindings.ts';
import {createGame} from '../../../src/games/index.ts';
import {FOUR_LINES, match, shaft} from './match.ts';
import {setupOf} from './well.ts';

const ARMED = {pieces: 'I'.repeat(40), board: shaft(12)};
const holesIn = rows => new Set(rows.map(row => row.indexOf('.'))).size;

describe('garbage', () => {
  test('waits 500 ms on the meter, and rises with a piece that clears nothing', () => {
    const game = match(ARMED);
    game.tap(0, FOUR_LINES);
    game.wait(499);
    game.tap(1, '!');
    expect(game.scene().fields[1].meter).toEqual({rows: 4, ripe: 0});
    expect(game.simulation.deadline).toBe(500);
    game.wait(1);
    expect(game.scene().fields[1].meter).toEqual({rows: 4, ripe: 4});
    expect(game.simulation.see(1).waiting).toBe(4);
    game.tap(1, '!');
    expect([game.meters(), game.stats(1).received]).toEqual([[0, 0], 4]);
    expect(game.bottom(1, 5)[0]).toBe('.#########');
    expect(holesIn(game.bottom(1, 4))).toBe(1);
    expect(game.scene().events.at(-1)).toMatchObject({kind: 'rise', player: 1});
  });

  test('is cancelled oldest first, and does not rise on a clear', () => {
    const game = match(ARMED);
    game.tap(0, FOUR_LINES);
    game.wait(400);
    game.tap(0, FOUR_LINES);
    game.wait(200);
    expect(game.scene().fields[1].meter).toEqual({rows: 9, ripe: 4});
    game.tap(1, FOUR_LINES);
    game.wait(1);
    expect(game.scene().fields[1].meter).toEqual({rows: 5, ripe: 0});
    game.tap(1, FOUR_LINES.repeat(2));
    game.wait(1);
    expect(game.meters()).toEqual([6, 0]);
    expect(game.stats(1)).toMatchObject({attack: 15, received: 0});
  });

  test('rises eight rows at a time, each attack with a hole of its own', () => {
    const game = match({...ARMED, board: shaft(8)});
    game.tap(0, FOUR_LINES.repeat(2));
    game.wait(500);
    game.tap(1, '!');
    expect([game.meters()[1], holesIn(game.bottom(1, 8))]).toEqual([1, 2]);
    game.tap(1, '!');
    expect(holesIn(game.bottom(1, 5))).toBe(1);
  });

  test('crosses when both attack in one millisecond', () => {
    const game = match(ARMED);
    game.tap(0, FOUR_LINES);
    game.tap(1, FOUR_LINES);
    game.wait(1);
    expect(game.meters()).toEqual([4, 4]);
  });

  test('goes to each surviving rival in turn', () => {
    const game = match({...ARMED, players: 4});
    game.topOut(3);
    game.tap(1, FOUR_LINES.repeat(3));
    game.wait(1);
    expect(game.meters()).toEqual([5, 0, 4 + 6, 0]);
    expect(game.banners()[3]).toBe('toppedOut');
  });

  test('grows late in a round, though the attack figure does not', () => {
    const game = match({pieces: 'I'.repeat(40), board: shaft(4)});
    game.state.sides[0].well.startedAt -= 120_000;
    game.tap(0, FOUR_LINES);
    game.wait(1);
    expect([game.meters()[1], game.stats(0).attack]).toEqual([8, 4]);
  });
});

describe('a round', () => {
  test('goes to the survivor, and the next has new pieces, the same for all', () => {
    const game = match();
    const {queue} = game.simulation.describe(0);
    game.tap(0, '!');
    game.topOut(1);
    game.wait(1);
    expect(game.scores()).toEqual([1, 0]);
    expect(game.banners()).toEqual(['lastStanding', 'toppedOut']);
    expect(game.scene().events.at(-1)).toMatchObject({
      kind: 'crash',
      player: 1,
    });
    game.wait(2998);
    game.tap(0, '!');
    expect(game.banners()).toEqual(['getReady', 'getReady']);
    game.wait(1);
    const [first, second] = game.scene().fields;
    expect(second).toEqual({...first, piece: expect.anything()});
    expect(game.simulation.describe(0).queue).not.toEqual(queue);
    expect(game.stats(0)).toMatchObject({round: 2, pieces: 1, time: 3000});
  });

  test('is drawn when both top out in one millisecond, and only then', () => {
    const scores = [0, 1].map(gap => {
      const game = match();
      game.topOut(0);
      game.wait(gap);
      game.topOut(1);
      game.wait(1);
      return game.scores();
    });
    expect(scores).toEqual([
      [0, 0],
      [0, 1],
    ]);
  });

  test.each([
    [2000, 0],
    [10, 2],
  ])('begins with Left down for %i ms, and the I at column %i', (early, x) => {
    const game = match({pieces: 'I', das: 500, arr: 0});
    game.topOut(0);
    game.wait(3000 - early);
    game.send(0, '<', 'press');
    game.wait(early + 40);
    expect(game.simulation.describe(0).piece.cells[0].x).toBe(x);
  });

  test.each([100, 2000, 3100])('can be paused %i ms after the last', time => {
    const game = match();
    game.topOut(0);
    game.wait(time);
    const before = game.scene();
    game.simulation.signal('pause');
    expect(game.scene()).toEqual({...before, status: 'paused'});
    game.simulation.signal('resume');
    expect(game.scene()).toEqual(before);
  });
});

describe('a match', () => {
  test.each([
    [1, 'won', 0],
    [0, 'lost', 1],
  ])('in which player %i keeps topping out is %s', (loser, status, winner) => {
    const game = match({wins: 2});
    game.topOut(loser);
    game.wait(3000);
    game.topOut(loser);
    game.wait(1);
    const result = {reason: 'enoughRounds', winner};
    expect(game.scene()).toMatchObject({status, result});
  });

  test('that nobody plays ends in a draw', () => {
    const game = match();
    game.wait(3_600_000);
    expect(game.scene().result).toEqual({reason: 'threeDraws', winner: null});
  });

  test('leaves the breaks out of its rates', () => {
    const game = match(ARMED);
    game.tap(0, FOUR_LINES);
    game.wait(1000);
    game.topOut(0);
    game.wait(4000);
    const {pieces, piecesPerSecond, attackPerMinute} = game.stats(0);
    expect([piecesPerSecond, attackPerMinute]).toEqual([pieces / 2, 120]);
  });

  test('gives each seat its own handling', () => {
    const game = match({players: 3, pieces: 'I', das: 100, das2: 300, arr3: 0});
    for (const player of [0, 1, 2]) game.send(player, '<', 'press');
    game.wait(100);
    const columns = [0, 1, 2].map(
      player => game.simulation.describe(player).piece.cells[0].x,
    );
    expect(columns).toEqual([1, 2, 0]);
  });

  test.each([{wins: 0}, {wins: 8}, {players: 5}, {das3: 10}])(
    'refuses %j',
    options => {
      expect(() => createGame('tetris-versus', options)).toThrow(
        Object.keys(options)[0],
      );
    },
  );
});

describe('the keys', () => {
  function schemeOf(given) {
    const {mode, options} = setupOf('tetris-versus', given);
    return mode.controls(options);
  }

  test('against the computer are the usual ones', () => {
    expect(schemeOf({players: 4, opponent: 'easy'}).name).toBe('tetris-modern');
  });

  test.each([2, 3, 4])('of %i people clash with nothing', players => {
    const people = schemeOf({players}).players;
    const keys = [...people, ...APP_SCHEME.players]
      .flat()
      .flatMap(({keys}) => keys);
    expect(people.map(({length}) => length)).toEqual(
      new Array(players).fill(8),
    );
    expect(new Set(keys).size).toBe(keys.length);
  });

  test('of two suit a laptop and a terminal', () => {
    const keys = schemeOf({})
      .players.flat()
      .flatMap(({keys}) => keys);
    expect(keys.join()).not.toMatch(
      /Numpad|Shift|Control|Alt|Space|Enter|KeyQ/,
    );
  });
});
