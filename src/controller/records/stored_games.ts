/** @fileoverview Between games as the rules know them and as they are stored. */

import {decodeInputs} from '../../games/core/input_log.ts';
import type {Mode} from '../../games/core/mode.ts';
import type {Options} from '../../games/core/options.ts';
import {
  isPractice,
  type LeaderboardKey,
  variantOf,
} from '../../games/core/record.ts';
import type {Replay} from '../../games/core/replay.ts';
import {resolveOptions} from '../../games/core/setup.ts';
import {findMode} from '../../games/modes.ts';
import type {GameEntry, StoredGame} from '../ports/store.ts';

export function boardOf(mode: Mode, options: Options): LeaderboardKey {
  return {
    mode: mode.id,
    variant: variantOf(mode, options),
    metric: mode.metric,
  };
}

export function isSameBoard(a: LeaderboardKey, b: LeaderboardKey): boolean {
  return a.mode === b.mode && a.variant === b.variant;
}

export function wasPractice(mode: Mode, {options}: GameEntry): boolean {
  return isPractice({mode, options: {...resolveOptions(mode), ...options}});
}

/** `undefined` for a game that is damaged, or that a later release stored. */
export function replayOf(game: StoredGame): Replay | undefined {
  const {seed, assisted, score, stats} = game;
  const mode = findMode(game.mode, game.rules);
  if (!mode) return undefined;
  const status = game.status === 'abandoned' ? 'playing' : game.status;
  try {
    return {
      mode,
      seed,
      assisted,
      options: resolveOptions(mode, game.options),
      inputs: decodeInputs(game.inputs),
      time: stats.time,
      claim: {status, score, stats},
    };
  } catch {
    return undefined;
  }
}
