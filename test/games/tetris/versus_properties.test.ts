import fc from 'fast-check';
import {fits} from '../../../src/games/tetris/stack.ts';
import {FOUR_LINES, match, shaft} from './match.ts';

const RUNS = {seed: 16, numRuns: 25};
const MOVES = [
  FOUR_LINES,
  FOUR_LINES,
  FOUR_LINES,
  '!',
  '<<<!',
  '>>>!',
  'x',
  'vvv',
  'c',
];

function games(players) {
  const step = fc.record({
    wait: fc.oneof(fc.constant(0), fc.nat(3), fc.nat(700)),
    player: fc.nat(players - 1),
    taps: fc.constantFrom(...MOVES),
  });
  return fc.record({
    options: fc.record({
      seed: fc.nat(),
      players: fc.constant(players),
      pieces: fc.constantFrom('IIIIIIII', 'IOIIT'),
      board: fc.constantFrom(shaft(4), shaft(8), shaft(12)),
    }),
    script: fc.array(step, {minLength: 40, maxLength: 70}),
  });
}

const ANY_GAME = fc.oneof(games(2), games(3), games(4));

function play({options, script}, check = () => {}) {
  const game = match(options);
  for (const {wait, player, taps} of script) {
    game.wait(wait);
    game.tap(player, taps);
    check(game);
  }
  game.wait(1);
  return game;
}

const sum = numbers => numbers.reduce((total, each) => total + each, 0);

test('garbage is conserved: sent = cancelled + risen + waiting', () => {
  const totals = {cancelled: 0, risen: 0};
  const property = fc.property(ANY_GAME, ({options, script}) => {
    const game = match(options);
    const total = name =>
      sum(game.scene().players.map(({stats}) => stats[name]));
    let cancelled = 0;
    for (const {wait, player, taps} of script) {
      const [{attack}, waiting] = [game.stats(player), game.meters()[player]];
      game.tap(player, taps);
      // Each cancelled row uses up one of the attack and one that was waiting.
      cancelled += 2 * Math.min(game.stats(player).attack - attack, waiting);
      game.wait(wait + 1);
      if (game.state.phase !== 'playing') break;
      expect(total('attack')).toBe(
        cancelled + total('received') + sum(game.meters()),
      );
    }
    totals.cancelled += cancelled;
    totals.risen += total('received');
  });
  fc.assert(property, RUNS);
  expect(Math.min(totals.cancelled, totals.risen)).toBeGreaterThan(0);
});

test.each([2, 3, 4])('moving all %i along a seat moves the result', players => {
  const next = player => (player + 1) % players;
  const property = fc.property(games(players), ({options, script}) => {
    const moved = script.map(step => ({...step, player: next(step.player)}));
    const [first, second] = [script, moved].map(script =>
      play({options, script}).scene(),
    );
    first.players.forEach((standing, player) => {
      expect(second.players[next(player)]).toEqual(standing);
      expect(second.fields[next(player)]).toEqual(first.fields[player]);
    });
    const winner = first.result?.winner ?? null;
    expect(second.result?.winner ?? null).toBe(
      winner === null ? null : next(winner),
    );
  });
  fc.assert(property, RUNS);
});

test('nothing ever overlaps, and the next timer lies ahead', () => {
  const check = ({state, simulation}) => {
    expect(simulation.deadline).toBeGreaterThan(simulation.time);
    for (const {well} of state.sides) {
      if (well.phase !== 'moving') continue;
      expect(fits(well.stack, well.falling.piece)).toBe(true);
      const lit = well.colours.map(row =>
        sum(row.map((cell, x) => (cell ? 1 << x : 0))),
      );
      expect(lit).toEqual(well.stack);
    }
  };
  fc.assert(
    fc.property(ANY_GAME, game => void play(game, check)),
    RUNS,
  );
});

test('a well owes nothing to what its rivals did in the last 499 ms', () => {
  const property = fc.property(
    ANY_GAME,
    fc.nat(30),
    ({options, script}, cut) => {
      const late = script
        .slice(cut, cut + 10)
        .map(step => ({...step, wait: step.wait % 50}));
      const alone = late.map(step =>
        step.player === 0 ? step : {...step, taps: ''},
      );
      const [heard, unheard] = [late, alone].map(end => {
        const game = play({
          options: {...options, wins: 7},
          script: [...script.slice(0, cut), ...end],
        });
        const {grid, above, marks, queue, held} = game.scene().fields[0];
        return {grid, above, marks, queue, held};
      });
      expect(heard).toEqual(unheard);
    },
  );
  fc.assert(property, RUNS);
});
