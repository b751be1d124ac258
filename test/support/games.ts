import {createGame} from '../../src/games/index.ts';

/** A game on a clock that only the test moves. */
export function clockedGame(mode, options = {}) {
  let time = 0;
  const game = createGame(mode, {seed: 1, ...options, now: () => time});
  return {
    ...game,
    state: game.updateCurrentState,
    wait: milliseconds => (time += milliseconds),
    tap: (action, player = 0) => game.userInput(action, false, player),
    press: (action, player = 0) => game.userInput(action, true, player),
    release: (action, player = 0) => game.userInput(action, false, player),
  };
}

/** Whether a game that is left alone comes to an end. */
export function hasEnd(mode) {
  return mode !== 'tetris-zen';
}
