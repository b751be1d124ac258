/** @fileoverview Where a headless game stops, if it does not end by itself. */

import {LoggedGame} from '../core/logged_game.ts';
import type {Setup} from '../core/setup.ts';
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

/** Is told what share of the nearer bound is used, and the game time. */
export type OnProgress = (share: number, time: number) => void;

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

/** Lets the autopilot play to the end, or to a bound. */
export function autoplay(
  setup: Setup,
  bounds: Bounds,
  onProgress: OnProgress,
): LoggedGame {
  const game = LoggedGame.automatic(setup);
  const limit = limitOf(game, bounds);
  let share = 0;
  while (game.status === 'playing' && share < 1) {
    game.advance(Math.min(game.deadline, limit.end));
    share = limit.share();
    onProgress(share, game.time);
  }
  return game;
}
