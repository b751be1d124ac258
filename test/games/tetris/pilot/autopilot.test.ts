import fc from 'fast-check';
import {playThrough} from '../../../../src/games/core/recording.ts';
import {UserAction} from '../../../../src/games/index.ts';
import {
  classic,
  drawn,
  marathon,
  MODE_IDS,
  rows,
  started,
  VERSIONS,
} from '../well.ts';

/** Lets the autopilot play on to the end, or until `pieces` have landed. */
function flown(game, pieces = Infinity) {
  game.play.handOver(0);
  while (game.play.status === 'playing' && game.sight().pieces < pieces) {
    game.play.advance(game.play.deadline);
  }
  return game;
}

const inputsOf = game => game.play.recording().inputs;

/** The bottom of the field, with `*` for each square of the hint. */
function hinted(game, count) {
  const picture = drawn(game.scene().fields[0].grid).map(row => [...row]);
  for (const {x, y} of game.play.hint()) picture[y][x] = '*';
  return picture.slice(-count).map(row => row.join(''));
}

describe('the autopilot', () => {
  test('plays the classic for four-row clears', () => {
    const game = flown(classic(), 500);
    expect(game.scene()).toMatchObject({status: 'playing', level: 10});
    expect(game.score() / game.stats().lines).toBeGreaterThanOrEqual(300);
  });

  test.each([1, 2])(
    'finishes Marathon from level 20 in rules %i, with hold',
    rules => {
      const game = flown(marathon({level: 20, rules}));
      expect(game.scene().result.reason).toBe('allLines');
      expect(inputsOf(game).map(({action}) => action)).toContain(
        UserAction.HoldPiece,
      );
    },
  );

  test.each([
    {rules: 1},
    {rules: 2, das: 0, arr: 0, softDrop: 0},
    {rules: 2, das: 500, arr: 200, softDrop: 500},
  ])('makes a T-spin with %j', options => {
    const board = rows('##........ #...###### ##.#######');
    const game = marathon({...options, board, pieces: 'OTOOO'});
    game.tap('c');
    expect(flown(game, 1).banners()).toEqual(['tSpinDouble']);
  });

  test('finishes Sprint with few pieces to spare', () => {
    const game = flown(started('tetris-sprint'));
    expect(game.scene().status).toBe('won');
    expect(game.stats().pieces).toBeLessThanOrEqual(104);
  });

  test('finishes Dig in under four pieces a row', () => {
    const game = flown(started('tetris-dig', {lines: 18}));
    expect(game.scene().status).toBe('won');
    expect(game.stats().pieces).toBeLessThan(4 * 18);
  });

  test('keeps the stack low in Zen, and takes over after an undo', () => {
    const game = flown(started('tetris-zen'), 20);
    game.play.takeBack(0);
    game.play.input({player: 0, action: UserAction.Undo}, 'press');
    expect(game.stats().pieces).toBe(19);
    expect(flown(game, 100).stats().lines).toBeGreaterThan(30);
  });

  test('lasts through Ultra, and leaves a recording that plays the same', () => {
    const game = flown(started('tetris-ultra'));
    expect(game.scene().result.reason).toBe('timeUp');
    expect(playThrough(game.play.recording()).view()).toEqual(game.scene());
  });

  test.each(['tetris', 'tetris-marathon'])('digs out a mess in %s', id => {
    const board = rows(`
      ##...#..#.
      #.####.###
      ####.#####
      .#######.#
      ###.######
      ######.###
      #.########
      #####.###.
      ##.#######
      #######.##
      .#########
      ####.#####`);
    const game = flown(started(id, {board}), 120);
    expect(game.scene().status).toBe('playing');
    expect(game.top(10).join('')).not.toContain('#');
  });

  test('steers one tap at a time while gravity allows', () => {
    const times = inputsOf(flown(started('tetris-sprint'), 20))
      .filter(({edge}) => edge === 'press')
      .filter(({action}) => action !== UserAction.SoftDrop)
      .map(({time}) => time);
    const gaps = times.slice(1).map((time, i) => time - times[i]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(50);
  });

  test.each([
    ['tetris', 'TSZOLJ'],
    ['tetris-marathon', 'TSZOLJITSZ'],
  ])('knows no more of %s than the pieces on show', (id, pieces) => {
    const [one, other] = [1, 2].map(seed => {
      const game = started(id, {seed, pieces});
      game.tap('<<<! >>>! ! x!');
      return game.sight();
    });
    expect(one).toEqual(other);
  });

  test.each(VERSIONS)('takes over %s, rules %i, at any moment', (id, rules) => {
    const check = (seed, taps, wait) => {
      const game = started(id, {seed, rules, board: ['###....###']});
      game.tap(taps);
      game.wait(wait);
      expect(flown(game, 15).scene().status).toBe('playing');
    };
    const taps = fc.stringMatching(/^[<>vxzac]{0,30}!?$/);
    fc.assert(fc.property(fc.nat(), taps, fc.nat(600), check), {
      seed: 1,
      numRuns: 5,
    });
  });

  test('plays a lost position to its end', () => {
    const board = new Array(18).fill('.#.#.#.#.#');
    const game = flown(classic({board, pieces: 'O'.repeat(20)}));
    expect(game.scene().status).toBe('lost');
  });
});

describe('the hint', () => {
  const WELL = new Array(4).fill('#########.');

  test.each(MODE_IDS)('in %s shows a place for the piece in play', id => {
    expect(hinted(started(id, {pieces: 'IOLJT', board: WELL}), 5)).toEqual(
      rows(`
        ..........
        #########*
        #########*
        #########*
        #########*`),
    );
  });

  test('stays put while the player steers', () => {
    const game = marathon({pieces: 'L'});
    const first = hinted(game, 4);
    game.tap('x << vv z >');
    expect(hinted(game, 4)).toEqual(first);
  });

  test('moves when its place is out of reach', () => {
    const board = new Array(8).fill('......###.');
    const game = classic({pieces: 'I', board: [...board, ...WELL]});
    expect(game.play.hint().map(({x}) => x)).toEqual([9, 9, 9, 9]);
    game.tap('<<<' + 'v'.repeat(12));
    expect(Math.max(...game.play.hint().map(({x}) => x))).toBeLessThan(6);
  });

  test("is the autopilot's own plan while that plays", () => {
    const game = classic({pieces: 'LO'});
    game.play.handOver(0);
    game.wait(1);
    const planned = hinted(game, 4).map(row => row.replaceAll('*', 'L'));
    expect(flown(game, 1).bottom(4)).toEqual(planned);
  });

  test('shows nothing while rows blink', () => {
    const game = classic({pieces: 'I', board: ['###....###']});
    game.tap('!');
    expect(game.play.hint()).toEqual([]);
  });
});
