/**
 * @fileoverview All that the coach's worker can be asked, a function each.
 * Arguments and answers are plain data. A long job is a generator, which yields
 * its whole answer so far. Others import only the type, so that none of this
 * loads outside the worker.
 */

import {faultIn, puzzlesFrom} from '../../games/drills/puzzle_judge.ts';
import {reviewOf} from '../../games/review/review.ts';
import type {Move} from '../../games/review/types.ts';
import {bestLine, STRONG, type Turn} from '../../games/tetris/strong/judge.ts';
import {received, type SentRecording} from './sent_recording.ts';

export const JOBS = {
  review: (recording: SentRecording, seat: number) =>
    reviewOf(received(recording), seat),
  puzzles: (recording: SentRecording, seat: number, moves: readonly Move[]) =>
    puzzlesFrom(received(recording), seat, moves),
  faultIn,
  /** A hint is for the piece in play, so it never holds. */
  hint: (seen: Turn) =>
    bestLine(seen, {...STRONG, holds: false}).steps[0].place,
};

export type Jobs = typeof JOBS;
