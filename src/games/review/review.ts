/** @fileoverview A recording in, and a grade for each of a seat's moves out. */

import type {Recording} from '../core/recording.ts';
import {finish} from '../tetris/strong/search.ts';
import {gameOf} from './reviewable.ts';
import {reviewSnake} from './snake_review.ts';
import {reviewTetris} from './tetris_review.ts';
import type {Review} from './types.ts';

/**
 * Yields the whole review as it stands, after each short stretch of work, and
 * returns the finished one. A grade, once given, stays. Throws a `RangeError` for
 * a mode that has no judge, or a seat that is not there.
 */
export function reviewOf(
  recording: Recording,
  seat = 0,
): Generator<Review, Review> {
  const {mode, options} = recording;
  const game = gameOf(mode);
  if (!game) {
    throw new RangeError(
      `only Snake and Tetris games can be reviewed, and this is ${mode.id}`,
    );
  }
  if (!mode.seats(options)[seat]) {
    throw new RangeError(`this game has no player ${seat + 1}`);
  }
  return (game === 'snake' ? reviewSnake : reviewTetris)(recording, seat);
}

export function finishedReview(recording: Recording, seat = 0): Review {
  return finish(reviewOf(recording, seat));
}
