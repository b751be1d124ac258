/** @fileoverview Where a headless game stops, if it does not end by itself. */

import type {LoggedGame} from '../core/logged_game.ts';
import type {Observation} from '../tetris/pilot/observation.ts';

export const DEFAULT_MAX_PIECES = 10_000;
export const DEFAULT_MAX_MINUTES = 600;
const MINUTE = 60_000;

export interface Bounds {
  /** The first player's, in a game that counts them. */
  readonly maxPieces?: number;
  /** Of game time. It holds in every mode, even where no piece ever falls. */
  readonly maxMinutes?: number;
}

interface Limit {
  /** The game time at which to stop. */
  readonly end: number;
  /** How much of the nearer bound is used; the game stops at 1. */
  share(): number;
}

export function limitOf(
  game: LoggedGame,
  {maxPieces = DEFAULT_MAX_PIECES, maxMinutes}: Bounds,
): Limit {
  const hasPieces = 'pieces' in game.view().players[0].stats;
  // A scene at every step would cost more than the game does.
  const pieces = (): number => (game.see(0) as Observation).pieces;
  // Whoever asks for more pieces needs the time to play them.
  const stretch = hasPieces ? Math.max(1, maxPieces / DEFAULT_MAX_PIECES) : 1;
  const end = Math.ceil(maxMinutes ?? DEFAULT_MAX_MINUTES * stretch) * MINUTE;
  return {
    end,
    share: () =>
      Math.max(hasPieces ? pieces() / maxPieces : 0, game.time / end),
  };
}
