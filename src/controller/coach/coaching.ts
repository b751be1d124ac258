/** @fileoverview What other screens know of the coach's, which lead back to them. */

import type {Mode} from '../../games/core/mode.ts';
import {isMatch} from '../../games/core/record.ts';
import type {Recording} from '../../games/core/recording.ts';
import type {Replay} from '../../games/core/replay.ts';
import {peopleIn} from '../../games/core/seats.ts';
import {isReviewable} from '../../games/review/reviewable.ts';
import type {Session} from '../session/session.ts';
import type {Setting} from '../settings/settings.ts';
import type {GameEntry} from '../store/types.ts';

export const REVIEW_KEY = 'KeyY';
export const RETRY_KEY = 'KeyT';
export const RACE_KEY = 'KeyR';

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
  /** Begins a race against the ghost of a stored game, or of its replay. */
  race(id: string, replay?: Replay): void;
  /** Gives a game that is continued its ghost back, if it had one. */
  resumeRace(session: Session): void;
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

export function canRace(
  {coaching}: {coaching?: Coaching},
  mode: Mode,
): boolean {
  return coaching !== undefined && !isMatch(mode);
}

/** The ids of the mode's latest race, and of the game that is its ghost. */
export function lastRace({id}: Mode): Setting<readonly string[]> {
  return {name: `race.${id}`, fallback: [], accepts: Array.isArray};
}

export function ownerOf({id, assisted, online}: GameEntry): Owner {
  const isOwn = !assisted && (!online || online.seat !== undefined);
  return {seat: online?.seat, ...(isOwn && {id})};
}
