import type {Recording} from '../../games/core/recording.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {Preferences} from '../../games/drills/course.ts';
import {modeNamed} from '../../games/modes.ts';
import type {App} from '../app.ts';

/** How a try went. */
export interface Outcome {
  readonly isSolved: boolean;
  readonly lines: readonly string[];
}

/** A try that has ended. */
export interface Attempt {
  readonly isWon: boolean;
  readonly recording: Recording;
  /** What the drill's `see` gives. */
  readonly seen: unknown;
}

/** A drill, with its words, and what comes of solving it. */
export interface Exercise {
  readonly title: string;
  readonly goal: string;
  /** Called for each try. */
  drill(): Setup;
  /** Rejects if the coach cannot be asked. */
  judge(attempt: Attempt): Promise<Outcome>;
  /** Present if it has a solution to show, and called when that is asked for. */
  reveal?(): void;
  /** What to say beside the field, in place of the title. */
  remark?(seen: unknown): string | undefined;
  next?(): Exercise | undefined;
}

export function preferencesOf({selection}: App): Preferences {
  const {das, arr, softDrop, steering} = {
    ...selection.choiceFor(modeNamed('tetris-zen')).options,
    ...selection.choiceFor(modeNamed('snake')).options,
  };
  return {handling: {das, arr, softDrop}, steering} as Preferences;
}
