import fc from 'fast-check';

import {started as simulated} from '../../../src/games/core/recording.ts';
import {Cell, UserAction} from '../../../src/games/index.ts';
import {distance, lineAhead} from '../../../src/games/snake/geometry.ts';
import {bodyOf} from '../../../src/games/snake/snake.ts';
import {createState} from '../../../src/games/snake/state.ts';
import {beginner} from './beginner.ts';
import {piloted} from './contest.ts';
import {setupOf, started} from './pictures.ts';

const {Left, Right, Up, Down} = UserAction;
const HALF_TURN = {[Left]: Right, [Right]: Left, [Up]: Down, [Down]: Up};
const seeds = fc.integer({min: 0, max: 0xffffffff});

function check(numRuns, ...parts) {
  fc.assert(fc.property(...parts), {seed: 20, numRuns});
}

/** Beginners play a game, and then again from the seats that `seatOf` gives. */
function expectSameGame(id, given, seed, {seatOf, actionOf, rulesOf}) {
  const pilots = Array.from({length: given.players}, (_, i) =>
    beginner(seed + i),
  );
  const play = piloted(id, seed, pilots, given);
  play.advance(Infinity);
  const setup = setupOf(id, {...given, rules: 2, seed});
  const {rules} = setup.mode.create(seed, setup.options);
  const create = () => createState(seed, rulesOf(rules));
  const again = simulated({...setup, mode: {...setup.mode, create}});
  for (const input of play.recording().inputs) {
    again.apply({
      ...input,
      player: seatOf(input.player),
      action: actionOf(input.action),
    });
  }
  again.advance(play.time);
  const {players, result} = play.view();
  const swapped = again.view();
  expect(players.map((_, player) => swapped.players[seatOf(player)])).toEqual(
    players,
  );
  expect(swapped.result).toEqual({
    reason: result.reason,
    winner: result.winner === null ? null : seatOf(result.winner),
  });
}

describe.each([
  ['snake-duel', {lives: 3}],
  ['snake-cycles', {}],
])('in %s, the result follows the players', (id, given) => {
  test('when two swap sides, and turn their moves about', () => {
    check(10, seeds, seed =>
      expectSameGame(id, {...given, players: 2}, seed, {
        seatOf: player => 1 - player,
        actionOf: action => HALF_TURN[action],
        rulesOf: rules => rules,
      }),
    );
  });

  test.each([3, 4])(
    'when %i move on by a seat, keeping their places',
    players => {
      check(6, seeds, seed =>
        expectSameGame(id, {...given, players}, seed, {
          seatOf: player => (player + 1) % players,
          actionOf: action => action,
          rulesOf: rules => ({
            ...rules,
            openings: rules.openings.map(starts =>
              starts.map((_, i) => starts.at(i - 1)),
            ),
          }),
        }),
      );
    },
  );
});

test('a respawn is safe, prompt, and overlaps nothing', () => {
  let respawns = 0;
  check(15, seeds, fc.integer({min: 2, max: 4}), (seed, players) => {
    const game = started('snake-duel', {
      rules: 2,
      players,
      seed,
      lives: 5,
      opponent: 'easy',
    });
    const {terrain, snakes, apples, bombs} = game.state.world;
    while (game.play.status === 'playing' && game.play.time < 30_000) {
      const before = [...snakes];
      game.step();
      const back = snakes.filter(snake => !before.includes(snake));
      for (const snake of back) {
        respawns++;
        const runway = lineAhead(terrain, snake, 6);
        const gaps = snakes
          .filter(rival => !rival.crash && !back.includes(rival))
          .map(({head}) => distance(terrain, head, snake.head));
        const taken = [
          ...apples,
          ...bombs,
          ...snakes.flatMap(each => bodyOf(terrain, each)),
        ];
        const lit = [...terrain.cells.keys()].filter(at => terrain.cells[at]);
        expect(runway.map(at => terrain.cells[at])).toEqual(
          Array(6).fill(Cell.Empty),
        );
        expect(Math.min(...gaps)).toBeGreaterThanOrEqual(5);
        expect(taken.sort((a, b) => a - b)).toEqual(lit);
        expect(game.play.time - before[snake.player].steppedAt).toBeLessThan(
          4000,
        );
      }
    }
  });
  expect(respawns).toBeGreaterThan(50);
});
