/** @fileoverview The strong player at the buttons of a real game. */

import {
  type GameAction,
  UserAction,
} from '../../../../src/games/core/actions.ts';
import {LoggedGame} from '../../../../src/games/core/logged_game.ts';
import {resolveOptions} from '../../../../src/games/core/setup.ts';
import {modeNamed} from '../../../../src/games/modes.ts';
import {attackOf} from '../../../../src/games/tetris/garbage.ts';
import {rehearse} from '../../../../src/games/tetris/pilot/moves.ts';
import {routeTo} from '../../../../src/games/tetris/pilot/routes.ts';
import {
  bestLine,
  type Question,
  type Turn,
} from '../../../../src/games/tetris/strong/judge.ts';

/**
 * Yields the rows that each piece of a Zen game would send. It throws if a move
 * does not leave the stack that was expected, as after topping out.
 */
export function* rowsSent(
  seed: number,
  question: Question,
): Generator<number, never> {
  const mode = modeNamed('tetris-zen');
  const game = LoggedGame.ready({mode, options: resolveOptions(mode), seed});
  game.run([]);
  const see = (): Turn => game.see(0) as Turn;
  const tap = (action: GameAction): void => {
    game.input({player: 0, action}, 'press');
    game.input({player: 0, action}, 'release');
  };
  for (;;) {
    const [step] = bestLine(see(), question).steps;
    if (step.hold) tap(UserAction.HoldPiece);
    const seen = see();
    const {rules, stack, position} = seen;
    const {moves} = routeTo(rules, stack, position, step.place)!;
    rehearse(stack, position, moves)!.taps.forEach(tap);
    tap(UserAction.Down);
    if (`${see().stack}` !== `${step.stack}`) {
      throw new Error(`Piece ${seen.pieces} of seed ${seed} went astray`);
    }
    yield attackOf(seen, step);
  }
}
