import {writeFileSync} from 'node:fs';
import {join} from 'node:path';

import {UserAction} from '../../../src/games/core/actions.ts';
import {formatReplay} from '../../../src/games/core/replay_writer.ts';
import {begun} from '../../games/review/games.ts';
import {scratchFolder} from '../../support/clean_up.ts';
import {run} from './run.ts';

const {Left, Down} = UserAction;

function review(game, flags = '') {
  const home = scratchFolder();
  writeFileSync(join(home, 'r'), formatReplay(game.replay()));
  return run(`brickgame review r ${flags}`, home);
}

function crashed() {
  const game = begun('snake', 1);
  game.advance(Infinity);
  return game;
}

test('--json has a move for each step, and a sentence for the bad one', async () => {
  const {accuracy, moves, ...rest} = JSON.parse(
    (await review(crashed(), '--json')).stdout,
  );
  expect([accuracy, moves.length, rest]).toEqual([21, 9, {}]);
  expect(moves[0]).toEqual({time: 350, grade: expect.any(String), reason: ''});
  expect(moves[8]).toEqual({
    time: 3150,
    grade: 'blunder',
    reason: expect.stringMatching(
      /^Runs into the wall\. Going \w+ was safe\.$/,
    ),
  });
});

test('a bad move is printed with its reason, its keys and its board', async () => {
  const game = begun('tetris-sprint', 1, {pieces: 'O'});
  for (const action of [Left, Left, Left, Left, Down]) {
    game.input({player: 0, action}, 'press');
    game.advance(game.time + 20);
    game.input({player: 0, action}, 'release');
  }
  expect((await review(game)).stdout).toContain(
    [
      'Move 1 at 0:00.0: Inaccuracy',
      'Takes 4 keys where 1 would do. Pressed: Left ×4. Needed: Left (keep down).',
      '  x x . . . . . . . .',
    ].join('\n'),
  );
  expect((await review(game, '--lang ru')).stdout).toContain('4 нажатия');
});

test('another game, or a player who is not there, is refused in a line', async () => {
  expect(await review(begun('racing', 1))).toEqual({
    code: 1,
    stdout: '',
    stderr:
      'brickgame: r: only Snake and Tetris games can be reviewed, and this is racing\n',
  });
  expect(await review(crashed(), '--player 2')).toMatchObject({
    code: 2,
    stderr: 'brickgame: --player must be 1 in this game, not 2\n',
  });
});
