/** @fileoverview What other screens know of the coach's, which lead back to them. */

import type {Mode} from '../../games/core/mode.ts';
import type {Recording} from '../../games/core/recording.ts';
import type {Replay} from '../../games/core/replay.ts';
import {peopleIn} from '../../games/core/seats.ts';
import {isReviewable} from '../../games/review/reviewable.ts';
import type {GameEntry} from '../store/types.ts';

export const REVIEW_KEY = 'KeyY';
export const RETRY_KEY = 'KeyT';

/** What a replay does not say: whose game it was. */
export interface Owner {
  /** The player's seat, where the replay has several people. */
  readonly seat?: number;
  /** Its id in the history, if the player played it all alone and unhelped. */
  readonly id?: string;
}

export interface Coaching {
  review(replay: Replay, owner: Owner): void;
  /** Begins a practice game at that game time. */
  retry(recording: Recording, time: number): void;
  drills(): void;
  /** Offers to paste a position, and to copy the one that a game has reached. */
  fumen(game?: Recording): void;
}

export function canReview(
  {coaching}: {coaching?: Coaching},
  mode: Mode,
): boolean {
  return coaching !== undefined && isReviewable(mode);
}

/** Whether the one person in it sat first, with nobody else but the computer. */
export function canRetry({mode, options, names}: Replay): boolean {
  const seats = mode.seats(options);
  return seats.length === 1 || (!names && `${peopleIn(seats)}` === '0');
}

export function ownerOf({id, assisted, online}: GameEntry): Owner {
  const isOwn = !assisted && (!online || online.seat !== undefined);
  return {seat: online?.seat, ...(isOwn && {id})};
}
