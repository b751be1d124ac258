import {Cell, UserAction} from '../../../src/games/index.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {Playback} from '../../../src/games/core/playback.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {finishedReview, reviewOf} from '../../../src/games/review/review.ts';
import {verdictOn} from '../../../src/games/review/tetris_judge.ts';
import {choicesInReach} from '../../../src/games/review/tetris_reach.ts';
import {MOST_PIECES} from '../../../src/games/review/tetris_review.ts';
import {turnsOf} from '../../../src/games/review/tetris_turns.ts';
import {isMistake} from '../../../src/games/review/types.ts';
import {TETRIS} from '../../../src/games/tetris/modes.ts';
import {squaresOf} from '../../../src/games/tetris/pieces.ts';
import {withoutFullRows, withPiece} from '../../../src/games/tetris/stack.ts';
import {choicesIn, lineAmong} from '../../../src/games/tetris/strong/judge.ts';
import {finish} from '../../../src/games/tetris/strong/search.ts';
import {randomBelow, seededRandom} from '../../../src/games/core/random.ts';
import {begun, dropping, playOn, searching, tap} from './games.ts';

const {Left, Right, Down, Action, HoldPiece, Undo} = UserAction;

/** Presses and releases keys at random, and lets some pieces fall by themselves. */
function mashed(mode, seed) {
  const options = resolveOptions(mode);
  const game = LoggedGame.ready({mode, options, seed});
  const random = seededRandom(seed);
  const [controls] = mode.controls(options).players;
  game.run([]);
  for (let i = 0; i < 400; i++) {
    const {action} = controls[randomBelow(random, controls.length)];
    const isRare = action === Undo && i % 4 > 0;
    if (!isRare)
      game.input(
        {player: 0, action},
        randomBelow(random, 2) ? 'press' : 'release',
      );
    game.advance(game.time + (i % 90 ? 5 + randomBelow(random, 200) : 20_000));
  }
  return game.replay();
}

test.each(TETRIS.modes)('$id $rules: the turns rebuild the game', mode => {
  const replay = mashed(mode, mode.rules);
  const turns = turnsOf(replay);
  const {pieces, faults = 0} = replay.claim.stats;
  expect(turns.length).toBe(pieces);
  expect(turns.filter(({finesse}) => finesse).length).toBe(faults);
  if (turns[0].seen.rules.attacks || turns[0].seen.rules.digs) return;
  turns.slice(1).forEach(({seen: {stack}}, i) => {
    const {seen, choice} = turns[i];
    const left = withoutFullRows(withPiece(seen.stack, choice.place.piece));
    // Zen empties a well that has topped out.
    expect(stack).toEqual(stack.length > 0 ? left : []);
  });
});

test('each seat of a match has its own pieces, through all the rounds', () => {
  const game = begun('tetris-versus', 1, {wins: 2, opponent: 'easy'});
  const replay = playOn(game, dropping(1), Infinity);
  const {players} = replay.standings;
  expect(players[0].stats.round).toBe(2);
  expect([0, 1].map(seat => turnsOf(replay, seat).length)).toEqual(
    players.map(({stats}) => stats.pieces),
  );
});

test('a piece that Undo took back is not judged', () => {
  const game = begun('tetris-zen', 1, {pieces: 'OI'});
  tap(game, Down, Undo, HoldPiece, Down);
  const [turn, ...others] = turnsOf(game.replay());
  expect([turn.seen.position.piece.kind, turn.choice.hold]).toEqual([
    Cell.O,
    true,
  ]);
  expect(others).toEqual([]);
});

describe('a classic game of random drops', () => {
  const replay = playOn(begun('tetris', 2), dropping(2), Infinity);
  const reviews = [];
  for (let steps = reviewOf(replay), step; !step?.done;) {
    step = steps.next();
    reviews.push(step.value);
  }
  const {moves, accuracy, progress} = reviews.at(-1);
  const count = test => moves.filter(({grade}) => test(grade)).length;

  test('is mostly mistakes, of which few are blunders', () => {
    expect(count(isMistake)).toBeGreaterThan(moves.length / 2);
    expect(count(grade => grade === 'blunder')).toBeLessThanOrEqual(4);
    expect(accuracy).toBeLessThan(50);
    expect(progress).toBe(1);
  });

  test('never has a grade changed, and shows its first mistake first', () => {
    for (const review of reviews) {
      const given = review.moves.filter(({grade}) => grade);
      expect(moves).toEqual(expect.arrayContaining(given));
    }
    const firstIn = moves => moves.findIndex(({grade}) => isMistake(grade));
    const found = reviews.map(({moves}) => firstIn(moves));
    expect(found.slice(0, 4).find(at => at >= 0)).toBe(firstIn(moves));
  });

  test('is advised of moves that the judge itself accepts', () => {
    const turns = turnsOf(replay);
    moves.forEach(({advice}, i) => {
      if (!advice) return;
      const {seen} = turns[i];
      const better = choicesIn(seen).find(({place}) =>
        squaresOf(place.piece).every(([x, y]) =>
          advice.better.some(point => point.x === x && point.y === 19 - y),
        ),
      );
      expect([i, verdictOn(seen, better).advice]).toEqual([i, undefined]);
    });
  });
});

test('seeking to where a move is from shows its piece in play', () => {
  const game = begun('tetris-marathon', 1);
  game.advance(90_000);
  const playback = new Playback(game.replay());
  const placed = turnsOf(game.replay()).map(({from}) => {
    playback.seek(from);
    return playback.view().players[0].stats.pieces;
  });
  expect(placed).toEqual([0, 1, 2, 3, 4]);
});

test('clean stacking with no T-spins is no mistake in Marathon', () => {
  const tidy = searching({budget: 200, depth: 2, aim: 'sprint', tucks: false});
  const {moves} = finishedReview(playOn(begun('tetris-marathon', 3), tidy, 12));
  expect(moves.filter(({grade}) => isMistake(grade))).toEqual([]);
});

test('a far place is out of reach once pieces fall fast on a high stack', () => {
  const board = Array(14).fill('.#########');
  const reachesWell = level =>
    choicesInReach(begun('tetris', 1, {level, board, pieces: 'I'}).see(0)).some(
      ({place}) => squaresOf(place.piece).every(([x]) => x === 0),
    );
  expect([reachesWell(1), reachesWell(10)]).toEqual([true, false]);
});

test('a hold that would have cleared four rows is advised', () => {
  const board = Array(8).fill('#########.');
  const game = begun('tetris-ultra', 1, {board, pieces: 'OI'});
  tap(game, Right, Right, Right, Right, Down);
  const [{grade, advice}] = finishedReview(game.replay()).moves;
  expect(isMistake(grade)).toBe(true);
  expect(['missesTetris', 'blocksWell']).toContain(advice.reason.key);
  expect(advice.hold ?? false).toBe(advice.betterCell === Cell.I);
});

test('with one piece on show, a first hold is judged like any move', () => {
  const game = begun('daily-tetris', 1, {day: '2027-01-05'});
  const [first] = turnsOf(playOn(game, holding, 1));
  expect([first.seen.queue.length, first.choice.hold]).toEqual([1, true]);
  expect(verdictOn(first.seen, first.choice).advice).toBeUndefined();

  function holding(seen) {
    const holds = choicesIn(seen).filter(({hold}) => hold);
    return finish(lineAmong(seen, holds, {budget: 3000})).steps[0];
  }
});

describe('four taps to the wall', () => {
  function moveIn(id, keyTime = 40) {
    const game = begun(id, 1, {pieces: 'O'});
    for (const action of [Left, Left, Left, Left, Down]) {
      game.input({player: 0, action}, 'press');
      game.advance(game.time + keyTime);
      game.input({player: 0, action}, 'release');
    }
    return finishedReview(game.replay()).moves[0];
  }

  test('are an inaccuracy in Sprint, with the keys', () => {
    const {grade, advice} = moveIn('tetris-sprint');
    expect([grade, advice.reason.key]).toEqual(['inaccuracy', 'finesse']);
    expect(advice.finesse).toEqual({
      pressed: Array(4).fill({control: 'left', held: false}),
      needed: [{control: 'left', held: true}],
    });
  });

  test('are nothing if they are the columns of one drag', () => {
    expect(moveIn('tetris-sprint', 0).advice?.finesse).toBeUndefined();
  });

  test('are nothing in a mode that is not about speed', () => {
    expect(moveIn('tetris-marathon').advice?.finesse).toBeUndefined();
  });
});

test('a long game says what it leaves out', () => {
  const game = begun('tetris-zen', 1);
  for (let i = 0; i < MOST_PIECES + 7; i++) tap(game, Action, Down);
  const [, {moves, leftOut}] = reviewOf(game.replay());
  expect([moves.length, leftOut]).toEqual([MOST_PIECES + 7, 7]);
  expect(moves.slice(0, 7).filter(({grade}) => grade)).toEqual([]);
});

test('a game with no move has nothing wrong', () => {
  expect(finishedReview(begun('tetris', 1).replay())).toEqual({
    moves: [],
    accuracy: 100,
    progress: 1,
    leftOut: 0,
  });
});

test('a clear that makes no hole is no mistake, whatever else was on offer', () => {
  const board = `
    ....##....
    ...###....
    ....##....
    ....##....
    #...##....
    #...#...##
    ######.###
    ######.###
    ##.####.##
    ##..##.###`
    .trim()
    .split(/\s+/);
  const game = begun('tetris-marathon', 1, {board, pieces: 'I'});
  tap(game, Action, Right, Down);
  const [{grade}] = finishedReview(game.replay()).moves;
  expect([game.view().events.at(-1).kind, isMistake(grade)]).toEqual([
    'clear',
    false,
  ]);
});
