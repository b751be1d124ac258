/** @fileoverview A recording in, and a grade for each of a seat's moves out. */

import type {Recording} from '../core/recording.ts';
import {finish} from '../tetris/strong/search.ts';
import {gameOf} from './reviewable.ts';
import {reviewSnake} from './snake_review.ts';
import {reviewTetris} from './tetris_review.ts';
import type {Review} from './types.ts';

/**
 * Yields the whole review as it stands, after each short stretch of work, and
 * returns the finished one. A grade, once given, stays. The mode must be one
 * that `isReviewable`.
 */
export function reviewOf(
  recording: Recording,
  seat = 0,
): Generator<Review, Review> {
  const isSnake = gameOf(recording.mode) === 'snake';
  return (isSnake ? reviewSnake : reviewTetris)(recording, seat);
}

export function finishedReview(recording: Recording, seat = 0): Review {
  return finish(reviewOf(recording, seat));
}
