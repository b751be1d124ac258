import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {finishedReview, reviewOf} from '../../../src/games/review/review.ts';
import {placeOf, wayTo} from '../../../src/games/snake/geometry.ts';
import {SNAKE} from '../../../src/games/snake/modes.ts';
import {buttonFor} from '../../../src/games/snake/steering.ts';
import {beginner} from '../snake/beginner.ts';
import {cyclesOn, duelOn, snakeOn} from '../snake/pictures.ts';

/** The bad steps of a drawn game, each as its number, grade, reason and values. */
function faultsOf(gameOn, picture, ...drives) {
  const game = gameOn(picture);
  game.drive(...drives);
  const replay = game.play.replay();
  const mode = {...replay.mode, create: () => gameOn(picture).start};
  return finishedReview({...replay, mode}).moves.flatMap(
    ({grade, advice}, i) =>
      advice
        ? [
            i + 1,
            grade,
            advice.reason.key,
            ...Object.values(advice.reason.values ?? {}),
          ].join(' ')
        : [],
  );
}

/** As it was before it started. */
const ready = gameOn => picture => {
  const game = gameOn(picture);
  return {...game, start: {...game.state, phase: 'ready'}};
};
const [solo, duel, cycles] = [snakeOn, duelOn, cyclesOn].map(ready);

test('a crash with a free turn beside it is blamed on that step', () => {
  const picture = `
    .....
    >>H..
    #####`;
  expect(faultsOf(solo, picture, '...')).toEqual(['3 blunder hitsWall up']);
  expect(faultsOf(solo, picture.replace('H.', 'HX'), '.')).toEqual([
    '1 blunder hitsBomb up',
  ]);
});

test('a trap is blamed on the step into it, and on no later one', () => {
  const coil = `
    .v<<<<<<<
    .v.H.....
    .v.^.....
    .v.^.....
    .>>^.....`;
  expect(faultsOf(solo, coil, '<v..')).toEqual(['1 blunder shutIn right 2']);
});

test('a pocket that the tail opens in time is no trap', () => {
  const picture = `
    #v<..
    #v.H.
    #v.^.
    #>>^.`;
  expect(faultsOf(solo, picture, '<^.')).toEqual([
    expect.stringMatching(/^3 blunder hitsWall/),
  ]);
});

test('a dead end is named', () => {
  const picture = `
    ...##
    >>H.#
    ...##`;
  expect(faultsOf(solo, picture, '..')).toEqual([
    expect.stringMatching(/^1 blunder deadEnd (up|down)$/),
  ]);
});

test('meeting a rival head on is a mistake, and no blunder', () => {
  const picture = `
    .......
    .......
    >>H.R<<
    #######`;
  expect(faultsOf(duel, picture, '.')).toEqual(['1 mistake meetsRival up']);
});

test('a light cycle is told where there was more room', () => {
  const fork = `
    ..v.........
    ..H.........
    ..#.........
    ############
    >R..........`;
  expect(faultsOf(cycles, fork, '<v<^..')).toEqual([
    '1 blunder lessRoom right 5',
  ]);
});

/** Beginners in every seat. */
function played(mode, seed, time = 60_000) {
  let seat = 0;
  const engine = {...mode.engine, pilot: () => beginner(seed + seat++)};
  const setup = {mode: {...mode, engine}, options: resolveOptions(mode), seed};
  const game = LoggedGame.automatic(setup);
  game.advance(time);
  return {...game.replay(), mode};
}

test.each(SNAKE.modes)(
  '$id $rules: each seat has a move for each step',
  mode => {
    const replay = played(mode, 1);
    replay.standings.players.forEach(({stats}, seat) => {
      const {moves} = finishedReview(replay, seat);
      const crashes = moves.filter(({advice}) => advice).length;
      expect(moves.length).toBe(stats.steps + crashes);
      for (const review of reviewOf(replay, seat)) {
        expect(
          review.moves.every(
            (move, i) => !move.grade || move.grade === moves[i].grade,
          ),
        ).toBe(true);
      }
    });
  },
);

test.each([1, 2, 3, 4, 5, 6])('the way out of game %i can be played', seed => {
  const replay = played(SNAKE.modes[0], seed, Infinity);
  const {from, advice} = finishedReview(replay).moves.find(move => move.advice);
  const inputs = replay.inputs.filter(({time}) => time < from);
  const game = LoggedGame.resume({...replay, inputs, time: from});
  for (const point of advice.better) {
    const {terrain, own} = game.see(0);
    const way = wayTo(terrain, own.head, placeOf(terrain, point));
    const action = buttonFor('arrows', own.heading, way);
    if (action) game.input({player: 0, action}, 'press');
    game.advance(game.deadline);
  }
  expect([game.status, game.describe(0).head]).toEqual([
    'playing',
    advice.better.at(-1),
  ]);
});

test('detours cost nothing', () => {
  const [mode] = SNAKE.modes;
  const game = LoggedGame.automatic({
    mode,
    options: resolveOptions(mode),
    seed: 1,
  });
  game.advance(120_000);
  const {accuracy, moves} = finishedReview(game.replay());
  expect(accuracy).toBe(100);
  expect(new Set(moves.map(({grade}) => grade))).toEqual(
    new Set(['best', 'good']),
  );
});
