import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {UserAction} from '../../../src/games/core/actions.ts';
import {puzzleDrill} from '../../../src/games/drills/puzzle.ts';
import {faultIn, puzzlesFrom} from '../../../src/games/drills/puzzle_judge.ts';
import {modeNamed} from '../../../src/games/modes.ts';
import {finishedReview} from '../../../src/games/review/review.ts';
import {begun, dropping, playOn, tap} from '../review/games.ts';

function played(setup, actions, time = 0) {
  const game = LoggedGame.ready(setup);
  game.run([]);
  for (const action of actions) {
    game.input({player: 0, action}, 'press');
    game.input({player: 0, action}, 'release');
    game.advance(game.time + 450);
  }
  game.advance(game.time + time);
  return game;
}

function puzzlesOf(game) {
  const recording = game.recording();
  const puzzles = puzzlesFrom(recording, 0, finishedReview(recording).moves);
  return JSON.parse(JSON.stringify(puzzles));
}

test.each(['tetris-ultra', 'tetris-sprint', 'tetris-versus'])(
  'a mistake in %s is wrong again as a puzzle, and its cure by Hold is right',
  id => {
    const mode = modeNamed(id);
    const practice = {board: Array(12).fill('####..####'), pieces: 'IOOTTL'};
    const setup = {mode, options: resolveOptions(mode, practice), seed: 1};
    const game = LoggedGame.ready(setup);
    game.run([]);
    game.advance(id === 'tetris-versus' ? 2500 : 0);
    game.input({player: 0, action: UserAction.Down}, 'press');
    const [puzzle] = puzzlesOf(game);
    const same = played(puzzleDrill(puzzle), [UserAction.Down]);
    // Longer than Ultra lasts.
    const cure = played(puzzleDrill(puzzle), [], 600_000);
    tap(cure, UserAction.HoldPiece, UserAction.Down);
    expect(faultIn(puzzle, same.recording())).not.toBeNull();
    expect(faultIn(puzzle, cure.recording())).toBeNull();
  },
);

test("a daily game's puzzle has the rules of its day", () => {
  const game = begun('daily-tetris', 1, {day: '2027-01-05'});
  playOn(game, dropping(3), 4);
  const [puzzle] = puzzlesOf(game);
  expect(played(puzzleDrill(puzzle), []).see(0).rules.previews).toBe(1);
});

test('the step into a trap becomes a puzzle, which any way out solves', () => {
  // A pocket of four cells, beside the open field.
  const field = [
    '..........',
    'v<<<<<<<<<',
    '>>v......^',
    '..v......^',
    '..H.>>>>>^',
  ];
  const drill = puzzleDrill({field, way: '<'.repeat(99)});
  const {Left, Right, Up} = UserAction;
  const [puzzle] = puzzlesOf(played(drill, [Left], 5000));
  expect(puzzle).toMatchObject({field, way: expect.stringMatching(/^>/)});
  const create = () => {
    const state = drill.mode.create();
    state.world.snakes[0].length++;
    return state;
  };
  const coiled = {...drill, mode: {...drill.mode, create}};
  expect(puzzlesOf(played(coiled, [Left], 5000))).toEqual([]);
  const shown = LoggedGame.automatic(puzzleDrill(puzzle));
  shown.advance(60_000);
  const other = played(puzzleDrill({field, way: '>>>'}), [Right, Up, Right]);
  const same = played(puzzleDrill(puzzle), [Left], 5000);
  expect([shown, other, same].map(({status}) => status)).toEqual([
    'won',
    'won',
    'lost',
  ]);
});
