import {LoggedGame} from '../games/core/logged_game.ts';
import type {Setup} from '../games/core/setup.ts';

export const DEFAULT_MAX_PIECES = 10_000;
export const MAX_HOURS = 10;
const MAX_TIME = MAX_HOURS * 60 * 60 * 1000;

/** The pieces played so far, in a game that counts them. */
function piecesOf(play: LoggedGame): number | undefined {
  return play.view().players[0].stats.pieces;
}

/**
 * Lets the autopilot play to the end, or to a bound: `maxPieces` in a game of
 * pieces, and `MAX_HOURS` of game time in any other. `onProgress` is told, at
 * each step, what share of that bound is used.
 */
export function autoplay(
  setup: Setup,
  maxPieces: number,
  onProgress: (share: number) => void,
): LoggedGame {
  const play = LoggedGame.automatic(setup);
  const hasPieces = piecesOf(play) !== undefined;
  const end = hasPieces ? Infinity : MAX_TIME;
  let share = 0;
  while (play.status === 'playing' && share < 1) {
    play.advance(Math.min(play.deadline, end));
    share = hasPieces ? piecesOf(play)! / maxPieces : play.time / end;
    onProgress(share);
  }
  return play;
}
