import {LoggedGame} from '../games/core/logged_game.ts';
import type {Setup} from '../games/core/setup.ts';

export const DEFAULT_MAX_PIECES = 10_000;
export const DEFAULT_MAX_MINUTES = 600;
const MINUTE = 60_000;

export interface Bounds {
  /** The first player's, in a game that counts them. */
  readonly maxPieces: number;
  /** Of game time. */
  readonly maxMinutes?: number;
}

/** The pieces played so far, in a game that counts them. */
function piecesOf(game: LoggedGame): number | undefined {
  return game.view().players[0].stats.pieces;
}

/**
 * Lets the autopilot play to the end, or to a bound. The one on time holds in
 * every mode, even where no piece ever falls. `onProgress` is told, at each
 * step, what share of the nearer bound is used, and the game time.
 */
export function autoplay(
  setup: Setup,
  {maxPieces, maxMinutes}: Bounds,
  onProgress: (share: number, time: number) => void,
): LoggedGame {
  const game = LoggedGame.automatic(setup);
  const hasPieces = piecesOf(game) !== undefined;
  // Whoever asks for more pieces needs the time to play them.
  const stretch = hasPieces ? Math.max(1, maxPieces / DEFAULT_MAX_PIECES) : 1;
  const end = Math.ceil(maxMinutes ?? DEFAULT_MAX_MINUTES * stretch) * MINUTE;
  let share = 0;
  while (game.status === 'playing' && share < 1) {
    game.advance(Math.min(game.deadline, end));
    const pieces = hasPieces ? piecesOf(game)! : 0;
    share = Math.max(pieces / maxPieces, game.time / end);
    onProgress(share, game.time);
  }
  return game;
}
