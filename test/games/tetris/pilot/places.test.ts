import fc from 'fast-check';

import {KINDS} from '../../../../src/games/tetris/pieces.ts';
import {
  after,
  dropped,
  effectOf,
  SINK,
} from '../../../../src/games/tetris/pilot/moves.ts';
import {placesOf} from '../../../../src/games/tetris/pilot/places.ts';
import {CLASSIC, ZEN} from '../../../../src/games/tetris/rule_sets.ts';
import {spawned, STEERING} from '../../../../src/games/tetris/rules.ts';

/** Tries every move from everywhere, with no table. */
function effectsInReach({actions}, stack, start) {
  const moves = [...STEERING.filter(move => actions.includes(move)), SINK];
  const seen = new Map([[JSON.stringify(start), start]]);
  for (const from of seen.values()) {
    for (const move of moves) {
      const to = after(stack, from, move);
      if (to) seen.set(JSON.stringify(to), to);
    }
  }
  return new Set(
    [...seen.values()].map(at => effectOf(stack, dropped(stack, at))),
  );
}

test('the places are those that trying every move finds, each once', () => {
  const rows = fc.tuple(fc.nat(1023), fc.nat(1023)).map(([a, b]) => a & b);
  fc.assert(
    fc.property(
      fc.array(rows, {maxLength: 16, size: 'max'}),
      fc.constantFrom(...KINDS),
      fc.constantFrom(CLASSIC, ZEN),
      (stack, kind, rules) => {
        const start = {piece: spawned(rules, kind), lastMove: 'step'};
        const effects = placesOf(rules, stack, start).map(({position}) =>
          effectOf(stack, position),
        );
        expect(effects.sort()).toEqual(
          [...effectsInReach(rules, stack, start)].sort(),
        );
      },
    ),
    {numRuns: 80},
  );
});
