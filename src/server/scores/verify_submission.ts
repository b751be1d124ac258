import {createHash} from 'node:crypto';

import {dayAt} from '../../games/core/day.ts';
import {
  achievement,
  isDaily,
  isMatch,
  isPractice,
  type LeaderboardKey,
  leaderboardOf,
} from '../../games/core/record.ts';
import {type Replay, ReplayError, verify} from '../../games/core/replay.ts';
import {formatReplay} from '../../games/core/replay_writer.ts';
import {isOver, type Scene} from '../../games/core/scene.ts';
import {parseReplay} from '../../games/replay_file.ts';
import type {Ranking} from '../../online/api.ts';
import type {ApiError} from '../errors.ts';
import {rankingOf} from './ranking.ts';

/** Milliseconds by which a player's clock may run ahead of the server's. */
const CLOCK_SLACK = 15 * 60_000;

export interface VerifiedGame {
  readonly board: LeaderboardKey;
  readonly ranking: Ranking;
  readonly best: number;
  readonly fingerprint: string;
  /** Written afresh, so that nothing else in the sender's file is kept. */
  readonly replay: string;
}

export type Verdict = VerifiedGame | ApiError;

/**
 * Names a game by how it began and ended, not by its file: another layout, a
 * padding of idle key presses, another handling option or a program's mark taken
 * off is the same game.
 */
function fingerprintOf(
  board: LeaderboardKey,
  replay: Replay,
  scene: Scene,
): string {
  const scores = scene.players.map(player => player.score);
  const facts = [board.mode, board.variant, replay.seed, replay.time, scores];
  return createHash('sha256')
    .update(JSON.stringify(facts))
    .update(Buffer.concat(scene.fields.map(({grid}) => grid.cells)))
    .digest('hex');
}

function verifyReplay(replay: Replay): Verdict {
  if (isMatch(replay.mode)) {
    const message =
      'matches are not ranked, as nothing shows who played the other seats';
    return {error: 'match', message};
  }
  if (replay.assisted) {
    return {error: 'assisted', message: 'a hint or the autopilot helped'};
  }
  if (isPractice(replay)) {
    return {
      error: 'practice',
      message: 'it is practice, or began from a prepared position',
    };
  }
  // A day's first attempt counts even if it was given up, or scored nothing.
  const counts = isDaily(replay.mode);
  if (counts && replay.options.day > dayAt(Date.now() + CLOCK_SLACK)) {
    return {error: 'early', message: `${replay.options.day} has not come yet`};
  }
  const {scene, outcome, error} = verify(replay);
  if (error) return {error: 'edited', message: error.message};
  if (!isOver(scene.status) && !counts) {
    return {error: 'unfinished', message: 'the game has not ended'};
  }
  const best = achievement(replay, scene) ?? (counts ? 0 : null);
  if (best === null) {
    return {
      error: 'unranked',
      message: 'the game has no score or time to rank',
    };
  }
  const board = leaderboardOf(replay);
  return {
    board,
    ranking: rankingOf(replay),
    best,
    fingerprint: fingerprintOf(board, replay, scene),
    // The entry's nickname is the only name that the server's owner can see.
    replay: formatReplay({
      ...replay,
      claim: outcome,
      standings: undefined,
      names: undefined,
    }),
  };
}

/** Plays a replay file through. That may take any time: see `Verifier`. */
export function verifySubmission(file: string): Verdict {
  try {
    const replay = parseReplay(file);
    // A daily game's seed decides nothing, and must not make it another game.
    return verifyReplay(isDaily(replay.mode) ? {...replay, seed: 0} : replay);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const {fault, message} = error;
    const isNamed = fault === 'tooLarge' || fault === 'edited';
    return {error: isNamed ? fault : 'unreadable', message};
  }
}
