/** @fileoverview What is kept of the reviews of the player's own games. */

import * as v from 'valibot';

import type {Mode} from '../../games/core/mode.ts';
import type {Recording} from '../../games/core/recording.ts';
import {isMistake, type Review} from '../../games/review/types.ts';
import type {App} from '../app.ts';
import {keepMistakes} from '../drills/puzzle_book.ts';
import {EARNED} from '../settings/mode_options.ts';
import type {Setting} from '../settings/settings.ts';

/** For each mode. One that is dropped can be made again from its game. */
export const MOST_SUMMARIES = 60;

const SUMMARY = v.object({
  id: v.string(),
  accuracy: v.number(),
  mistakes: v.number(),
  /** How many moves had each reason. */
  reasons: v.record(v.string(), v.number()),
});
export type Summary = v.InferOutput<typeof SUMMARY>;

/** A game of the history that the player played, with no help. */
export interface OwnGame {
  readonly id: string;
  readonly recording: Recording;
  readonly seat: number;
}

/** The latest to be reviewed comes last. */
export function summariesOf(mode: Mode): Setting<Summary[]> {
  return {
    name: `${EARNED}reviews.${mode.id}`,
    fallback: [],
    accepts: value => v.is(v.array(SUMMARY), value),
  };
}

/** Hears of every finished review of the player's own game, and acts once on each. */
export function keepReview(app: App, game: OwnGame, review: Review): void {
  const {id, recording} = game;
  const setting = summariesOf(recording.mode);
  const kept = app.settings.get(setting);
  if (kept.some(summary => summary.id === id)) return;
  const {accuracy, moves} = review;
  const mistakes = moves.filter(({grade}) => isMistake(grade)).length;
  const reasons: Summary['reasons'] = {};
  for (const {advice} of moves) {
    const key = advice?.reason.key;
    if (key) reasons[key] = (reasons[key] ?? 0) + 1;
  }
  const summaries = [...kept, {id, accuracy, mistakes, reasons}];
  app.settings.set(setting, summaries.slice(-MOST_SUMMARIES));
  if (mistakes > 0) keepMistakes(app, recording, game.seat, moves);
}
