/**
 * @fileoverview The five games as pictures. `P` is the player, `e` an enemy, `*`
 * a shot or the ball, `=` a brick, `#` a wall and `~` an explosion.
 */

import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {Cell, UserAction} from '../../../src/games/index.ts';
import {modeNamed} from '../../../src/games/modes.ts';

const CELLS = {
  '.': Cell.Empty,
  P: Cell.Player,
  e: Cell.Enemy,
  '*': Cell.Shot,
  '=': Cell.Brick,
  '#': Cell.Wall,
  '~': Cell.Blast,
};
const BUTTONS = {
  '^': UserAction.Up,
  '>': UserAction.Right,
  v: UserAction.Down,
  '<': UserAction.Left,
  '!': UserAction.Action,
};
/** Milliseconds that a lost life's explosion takes. */
export const EXPLOSION = 840;

function rows(picture) {
  return picture.trim().split(/\s+/);
}

/** A whole field, with the picture's first row at `top`. */
export function gridOf(picture, top = 0) {
  const cells = new Uint8Array(200);
  cells.set(
    [...rows(picture).join('')].map(sign => CELLS[sign]),
    top * 10,
  );
  return {width: 10, height: 20, cells};
}

/** The cells of one kind in a grid, alone. */
export function only(grid, kind) {
  return {...grid, cells: grid.cells.map(cell => (cell === kind ? kind : 0))};
}

function drawn({cells}) {
  const signOf = cell => Object.keys(CELLS).find(sign => CELLS[sign] === cell);
  return [...cells].map(signOf).join('').match(/.{10}/g);
}

/** A game under way, whose state begins with `changes`. */
export function started(id, changes = {}, {seed = 1, ...given} = {}) {
  const mode = modeNamed(id);
  const options = resolveOptions(mode, given);
  const state = Object.assign(mode.create(seed, options), changes);
  const play = LoggedGame.ready({
    mode: {...mode, create: () => state},
    options,
    seed,
  });
  const send = (sign, edge) =>
    play.input({player: 0, action: BUTTONS[sign]}, edge);
  const game = {
    play,
    state,
    press: sign => send(sign, 'press'),
    release: sign => send(sign, 'release'),
    /** Taps each sign, and waits `gap` milliseconds after each. */
    tap(signs, gap = 0) {
      for (const sign of signs) {
        game.press(sign);
        game.release(sign);
        game.wait(gap);
      }
    },
    wait: milliseconds => play.advance(play.time + milliseconds),
    /** Runs to the next timer, again and again until `isDone`. */
    until(isDone) {
      while (!isDone()) {
        if (play.status !== 'playing') throw new Error('The game ended first');
        play.advance(play.deadline);
      }
    },
    scene: () => play.view(),
    stats: () => play.view().players[0].stats,
    picture: () => drawn(play.view().fields[0].grid),
    /** Checks the rows from `top` on. */
    shows(top, picture) {
      const wanted = rows(picture);
      expect(game.picture().slice(top, top + wanted.length)).toEqual(wanted);
    },
  };
  play.run([]);
  return game;
}
