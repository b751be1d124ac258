/** @fileoverview Real games, for the benchmarks that store and replay them. */

import type {Checkpoint} from '../../src/controller/store/types.ts';
import {encodeInputs} from '../../src/games/core/input_log.ts';
import {LoggedGame} from '../../src/games/core/logged_game.ts';
import {leaderboardOf} from '../../src/games/core/record.ts';
import type {Replay} from '../../src/games/core/replay.ts';
import {resolveOptions} from '../../src/games/core/setup.ts';
import {modeNamed} from '../../src/games/modes.ts';

export function startPlay(id: string, seed = 1, given = {}): LoggedGame {
  const mode = modeNamed(id);
  const play = LoggedGame.ready({
    mode,
    options: resolveOptions(mode, given),
    seed,
  });
  play.run([]);
  return play;
}

export function checkpointOf(id: string, replay: Replay): Checkpoint {
  const {mode, options, seed, assisted, claim} = replay;
  return {
    ...leaderboardOf({mode, options}),
    ...claim,
    id,
    date: Date.now(),
    achievement: null,
    assisted,
    rules: mode.rules,
    seed,
    options,
    inputs: encodeInputs(replay.inputs),
    nickname: '',
  };
}
