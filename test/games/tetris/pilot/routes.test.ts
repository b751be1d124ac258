import fc from 'fast-check';
import {rehearse} from '../../../../src/games/tetris/pilot/moves.ts';
import {routesFrom} from '../../../../src/games/tetris/pilot/routes.ts';
import {spinOf} from '../../../../src/games/tetris/scoring.ts';
import {
  withoutFullRows,
  withPiece,
} from '../../../../src/games/tetris/stack.ts';
import {BUTTONS, marathon} from '../well.ts';
import {BOARDS, PIECES} from './boards.ts';

const routesIn = ({rules, stack, position}) => [
  ...routesFrom(rules, stack, position),
];

describe('routes', () => {
  test('reach every drop in an empty well, each once', () => {
    const counts = [...'IOTSZJL'].map(
      pieces => routesIn(marathon({pieces}).sight()).length,
    );
    expect(counts).toEqual([17, 9, 34, 17, 17, 34, 34]);
  });

  test('end where the engine puts the piece, with the same spin', () => {
    const letters = Object.keys(BUTTONS);
    const letterOf = tap => letters.find(letter => BUTTONS[letter] === tap);
    const check = (pieces, board, softDrop) => {
      const options = {pieces, board, softDrop, das: 0, arr: 0};
      const sight = marathon(options).sight();
      const {stack, position} = sight;
      // The last are the tucks and spins.
      for (const {moves, place} of routesIn(sight).slice(-4)) {
        const game = marathon(options);
        game.tap(rehearse(stack, position, moves).taps.map(letterOf).join(''));
        game.tap('!');
        const filled = withPiece(stack, place.piece);
        expect(game.sight().stack).toEqual(withoutFullRows(filled));
        const spins = game.banners().flatMap(key => key.match(/.*Spin/) ?? []);
        expect(spins[0]).toBe(spinOf(stack, place));
      }
    };
    fc.assert(fc.property(PIECES, BOARDS, fc.constantFrom(0, 500), check), {
      seed: 1,
      numRuns: 60,
    });
  });
});
