/** @fileoverview Between games as the rules know them and as they are stored. */

import {checksum} from '../../games/core/checksum.ts';
import {decodeInputs, encodeInputs} from '../../games/core/input_log.ts';
import type {Mode} from '../../games/core/mode.ts';
import {
  achievement,
  isDaily,
  isMatch,
  isPractice,
  type LeaderboardKey,
  leaderboardOf,
} from '../../games/core/record.ts';
import {playThrough, type Recording} from '../../games/core/recording.ts';
import {outcomeOf, type Replay} from '../../games/core/replay.ts';
import {isOver, type Scene} from '../../games/core/scene.ts';
import {type Choice, resolveOptions} from '../../games/core/setup.ts';
import {findMode} from '../../games/modes.ts';
import type {GameEntry, StoredGame} from '../store/types.ts';

/** A game, less who played it and when. */
export type BareGame = Omit<StoredGame, 'id' | 'nickname' | 'date'>;

export function isSameLeaderboard(
  a: LeaderboardKey,
  b: LeaderboardKey,
): boolean {
  return a.mode === b.mode && a.variant === b.variant;
}

/** A listed game's kind, in terms of a version of its mode that may be later. */
export function choiceOf(mode: Mode, {options}: GameEntry): Choice {
  return {mode, options: {...resolveOptions(mode), ...options}};
}

/** What a game competes with: nothing if helped, practised, or not yet begun. */
export function personalBest(
  recording: Recording,
  scene: Scene,
): number | null {
  const {mode, options, assisted} = recording;
  if (assisted || isPractice(recording)) return null;
  const value = achievement(recording, scene);
  return value === mode.startingScore?.(options) ? null : value;
}

/** Whether a score server would rank the game. A day's first attempt always counts. */
export function isSendable(
  recording: Recording,
  scene: Scene,
  isGivenUp = false,
): boolean {
  if (isDaily(recording.mode)) {
    const isOwn = !recording.assisted && !isPractice(recording);
    return isOwn && (isGivenUp || isOver(scene.status));
  }
  return (
    isOver(scene.status) &&
    !isMatch(recording.mode) &&
    personalBest(recording, scene) !== null
  );
}

/** All that a game says of itself, with its inputs from index `fromInput` on. */
export function storedGameOf(
  recording: Recording,
  scene: Scene,
  fromInput: number,
): BareGame {
  const {mode, seed, options, inputs, assisted} = recording;
  return {
    ...leaderboardOf(recording),
    ...outcomeOf(scene),
    ...(scene.result && {result: scene.result}),
    achievement: personalBest(recording, scene),
    assisted,
    rules: mode.rules,
    seed,
    options,
    inputs: encodeInputs(inputs, fromInput),
  };
}

/** Is equal for copies of one game, whatever their ids and whoever keeps them. */
export function fingerprintOf(game: BareGame): string {
  const {mode, variant, seed, stats, inputs} = game;
  return [mode, variant, seed, stats.time, checksum(inputs)].join();
}

/** `undefined` for a game that is damaged, or that a later release stored. */
export function replayOf(game: StoredGame): Replay | undefined {
  const {seed, assisted, score, stats} = game;
  const mode = findMode(game.mode, game.rules);
  if (!mode) return undefined;
  const status = game.status === 'abandoned' ? 'playing' : game.status;
  try {
    const options = resolveOptions(mode, game.options);
    const inputs = decodeInputs(game.inputs);
    const recording = {mode, seed, assisted, options, inputs, time: stats.time};
    // A replay claims the first seat's outcome, whoever keeps it.
    const claim = game.online
      ? outcomeOf(playThrough(recording).view())
      : {status, score, stats};
    const {names, program} = game.online ?? {};
    return {...recording, claim, names, program};
  } catch {
    return undefined;
  }
}
