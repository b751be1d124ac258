import {playBots} from '../../../src/games/bots/play.ts';
import {advanceSeats, BotSeat} from '../../../src/games/bots/seat.ts';
import {placeAt} from '../../../src/games/bots/srs.ts';
import {offersFrom} from '../../../src/games/bots/tetris_places.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {createGame} from '../../../src/games/index.ts';
import {CLASSIC} from '../../../src/games/tetris/rule_sets.ts';
import {botOf, sensible, setupOf} from './players.ts';
import strong from './strong_games.json';

const EMPTY = '..........';

/** The well that a move promises, from the top, without its empty rows. */
function promised({above, field}, {cells, piece}) {
  const rows = [...Array(8).fill(EMPTY), ...above, ...field].map(row => [
    ...row,
  ]);
  for (const {x, y} of cells) rows.at(y - 20)[x] = piece;
  return rows
    .map(row => row.join(''))
    .filter(row => row !== EMPTY && row.includes('.'));
}

function wellOf({above, field}) {
  return [...above, ...field].filter(row => row !== EMPTY);
}

test.each(strong.games)(
  "each of Cold Clear 2's moves on seed $seed is on offer, and does as it says",
  ({seed, moves, pieces}) => {
    const game = createGame('tetris-zen', {seed});
    let question = game.nextDecision();
    expect([question.piece, ...question.queue].join('')).toBe(
      pieces.slice(0, 6),
    );
    for (const text of moves) {
      const [type, orientation, x, y, spin, lines] = text.split(' ');
      const move = placeAt(question, {type, orientation, x: +x, y: +y}, spin);
      expect([text, move?.lines, move?.spin]).toEqual([text, +lines, spin]);
      const next = game.play(move);
      expect(wellOf(next)).toEqual(promised(question, move));
      expect(next.stats.lines - question.stats.lines).toBe(+lines);
      question = next;
    }
  },
);

test.each([
  {type: 'Q', orientation: 'north', x: 4, y: 0},
  {type: 'T', orientation: 'up', x: 4, y: 0},
  {type: 'T', orientation: 'north', x: 4, y: 5},
  {type: 'L', orientation: 'north', x: 4, y: 0},
])('there is no place at %j', location => {
  const question = createGame('tetris-zen', {pieces: 'TO'}).nextDecision();
  expect(placeAt(question, location)).toBeUndefined();
});

test('a place that needs an upward kick is not offered once they are used up', () => {
  const game = LoggedGame.ready(setupOf('tetris', {pieces: 'I'}));
  game.run([]);
  // It lies on the floor, so only a kick can stand it up.
  game.advance(18 * 800);
  const seen = game.see(0);
  const count = lifts => offersFrom({...seen, lifts}, seen.position).length;
  expect([count(0), count(CLASSIC.lifts)]).toEqual([7 + 10, 7]);
});

describe('every place on offer is reached', () => {
  const board = [
    '##.....###',
    '#...#...##',
    '#.###.#..#',
    '#..##...##',
    '#.####.###',
  ];
  test.each([
    ['tetris', {level: 10, pace: 0.1}],
    ['tetris', {level: 1, pace: 1000}],
    ['tetris-marathon', {level: 1}],
    ['tetris-marathon', {level: 9, pace: 0.5}],
    ['tetris-marathon', {level: 20}],
    ['tetris-marathon', {level: 12, rules: 1, das: 0, arr: 0, softDrop: 0}],
  ])('in %s with %j', (mode, options) => {
    for (const pieces of ['TI', 'SL', 'JZ']) {
      const game = createGame(mode, {seed: 1, board, pieces, ...options});
      const question = game.nextDecision();
      for (const move of question.moves) {
        expect(wellOf(game.copy().play(move))).toEqual(
          promised(question, move),
        );
      }
    }
  });
});

test('a place has the figures of the well that it leaves, and its spin scores', () => {
  const board = ['####......', '###...####', '####.#####', '#.########'];
  const game = createGame('tetris-zen', {board, pieces: 'TT'});
  const move = game.nextDecision().moves.find(({lines}) => lines === 2);
  expect(move).toMatchObject({
    spin: 'full',
    hold: false,
    holes: 1,
    height: 2,
    bumpiness: 1,
  });
  const next = game.play(move);
  expect(next).toMatchObject({combo: 1, backToBack: true});
  expect(next.score).toBeGreaterThanOrEqual(1200);
});

test.each([
  [undefined, 10_000],
  [0.5, 40_000],
  [100, 200],
])('at a pace of %s, 20 pieces take %d ms', async (pace, time) => {
  const {replay} = await playBots(setupOf('tetris-sprint'), [botOf()], {
    pace,
    maxPieces: 20,
  });
  expect(replay.time).toBe(time);
});

test('the bag is what a player can count', async () => {
  const bot = botOf(({moves}) =>
    sensible({game: 'tetris', moves: moves.filter(({hold}) => !hold)}),
  );
  await playBots(setupOf('tetris-zen'), [bot], {maxPieces: 20});
  const dealt = bot.questions.map(({piece}) => piece);
  bot.questions.forEach(({queue, bag}, turn) => {
    const seen = [...dealt.slice(0, turn + 1), ...queue];
    const gone = seen.slice(seen.length - (seen.length % 7));
    expect(bag).toEqual([...'IOTSZJL'].filter(kind => !gone.includes(kind)));
  });
});

describe('in live play', () => {
  function live(options) {
    const setup = setupOf('tetris-marathon', {pieces: 'OI', ...options});
    const game = LoggedGame.ready(setup);
    game.run([]);
    const seat = new BotSeat(setup.mode, 0);
    const question = seat.ask(game);
    const next = () => {
      let asked;
      while (!(asked = seat.ask(game))) advanceSeats(game, [seat]);
      return asked;
    };
    const leftmost = question.moves.find(({cells}) => cells[0].x === 0);
    return {game, seat, question, leftmost, next};
  }

  test('a late answer is played from where the piece has fallen to', () => {
    const {game, seat, question, leftmost, next} = live({level: 5});
    game.advance(3000);
    expect(seat.ask(game)).toBeUndefined();
    expect(seat.answer(game, leftmost)).toBe(true);
    expect(wellOf(next())).toEqual(promised(question, leftmost));
  });

  test('the bot is asked again if its place has gone out of reach', () => {
    const board = Array(6).fill('..#.......');
    const {game, seat, leftmost, next} = live({level: 20, board});
    game.advance(100);
    expect(seat.answer(game, leftmost)).toBe(false);
    const {piece, moves} = next();
    expect(piece).toBe('O');
    expect(moves.filter(({hold, cells}) => !hold && cells[0].x === 0)).toEqual(
      [],
    );
  });

  test('an answer for a piece that has locked is not used on the next', () => {
    const {game, seat, leftmost, next} = live({level: 20});
    game.advance(600);
    expect(seat.answer(game, leftmost)).toBe(false);
    expect(seat.keys(game)).toEqual([]);
    expect(next().piece).toBe('I');
  });

  test('the bot is asked again if a correction changes the well', () => {
    const {seat, game, leftmost} = live({});
    seat.answer(game, leftmost);
    const corrected = live({board: ['#########.']}).game;
    corrected.advance(400);
    expect(seat.keys(corrected)).toEqual([]);
    expect(seat.ask(corrected).field[19]).toBe('GGGGGGGGG.');
  });

  test('keys that are fetched late still reach the place', () => {
    const {game, seat, question, leftmost, next} = live({level: 8});
    seat.answer(game, leftmost);
    game.advance(900);
    expect(wellOf(next())).toEqual(promised(question, leftmost));
  });
});
