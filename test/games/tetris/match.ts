import {Simulation} from '../../../src/games/core/simulation.ts';
import {BUTTONS, drawn, setupOf} from './well.ts';

/** Rows that each I clears four of, when turned and dropped where it appears. */
export function shaft(depth) {
  return [...new Array(depth).fill('#####.####'), '.#########'];
}
export const FOUR_LINES = 'x!';

/** A match under way, with its state laid open. */
export function match(options = {}) {
  const setup = setupOf('tetris-versus', options);
  const state = setup.mode.create(setup.seed, setup.options);
  const simulation = new Simulation(setup, state);
  const send = (player, letter, edge) =>
    simulation.apply({
      time: simulation.time,
      player,
      action: BUTTONS[letter],
      edge,
    });
  simulation.signal('start');
  const game = {
    state,
    simulation,
    send,
    tap(player, letters) {
      for (const letter of letters.replaceAll(' ', '')) {
        send(player, letter, 'press');
        send(player, letter, 'release');
      }
    },
    topOut: player => game.tap(player, '!'.repeat(30)),
    wait: milliseconds => simulation.advance(simulation.time + milliseconds),
    scene: () => simulation.view(),
    stats: player => game.scene().players[player].stats,
    scores: () => game.scene().players.map(({score}) => score),
    meters: () => game.scene().fields.map(({meter}) => meter.rows),
    banners: () => game.scene().fields.map(({banners}) => banners[0]?.key),
    bottom: (player, count) =>
      drawn(game.scene().fields[player].grid).slice(-count),
  };
  return game;
}
