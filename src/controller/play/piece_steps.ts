/** @fileoverview Steps through a replay: by piece if it has pieces, else by change. */

import type {Playback} from '../../games/core/playback.ts';
import type {Scene} from '../../games/core/scene.ts';

function piecesOf({players}: Scene): string {
  return players.map(({stats}) => stats.pieces).join();
}

function hasPieces(playback: Playback): boolean {
  return 'pieces' in playback.view().players[0].stats;
}

export function stepForward(playback: Playback): void {
  playback.stepForward(hasPieces(playback) ? piecesOf : undefined);
}

/** It stops where stepping forward does: as a piece has just locked. */
export function stepBack(playback: Playback): void {
  if (!hasPieces(playback)) return playback.stepBack();
  playback.seek(playback.time - 1);
  const pieces = piecesOf(playback.view());
  playback.stepBack(piecesOf);
  if (piecesOf(playback.view()) !== pieces) playback.stepForward(piecesOf);
}
