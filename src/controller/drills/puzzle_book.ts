/**
 * @fileoverview The player's own mistakes, and when each is due. Each is a setting
 * of its own, named for its content, so that no program can undo another's.
 */

import * as v from 'valibot';

import {checksum} from '../../games/core/checksum.ts';
import type {Recording} from '../../games/core/recording.ts';
import {type Puzzle, PUZZLE} from '../../games/drills/puzzle.ts';
import type {Move} from '../../games/review/types.ts';
import type {App} from '../app.ts';
import {sent} from '../coach/sent_recording.ts';
import {EARNED} from '../settings/mode_options.ts';
import type {Setting} from '../settings/settings.ts';
import {drillTexts} from '../texts/drills.ts';

const PREFIX = `${EARNED}puzzle.`;
/** A learned puzzle leaves a mark, or an older export would bring it back. */
const LEARNED = `${EARNED}learned.`;
/** Beyond these, the one that has waited longest makes room. */
export const MOST_PUZZLES = 30;

/** `due` is in milliseconds since 1970. */
const ENTRY = v.object({due: v.pipe(v.number(), v.finite()), puzzle: PUZZLE});
type Stored = v.InferOutput<typeof ENTRY>;

export interface Entry extends Stored {
  readonly name: string;
}

function settingNamed(name: string): Setting<Stored | undefined> {
  return {name, fallback: undefined, accepts: value => v.is(ENTRY, value)};
}

function markOf(puzzle: string): Setting<boolean> {
  const name = puzzle.replace(PREFIX, LEARNED);
  return {name, fallback: false, accepts: value => value === true};
}

/** The longest due comes first. One that is damaged or learned is left out. */
function entriesIn({settings}: App): Entry[] {
  return settings
    .namesUnder(PREFIX)
    .flatMap(name => {
      const stored = settings.get(settingNamed(name));
      return stored && !settings.get(markOf(name)) ? [{...stored, name}] : [];
    })
    .sort((a, b) => a.due - b.due || a.name.localeCompare(b.name));
}

export function duePuzzles(app: App): Entry[] {
  return entriesIn(app).filter(({due}) => due <= app.clock.date());
}

export function laterPuzzles(app: App): Entry[] {
  return entriesIn(app).filter(({due}) => due > app.clock.date());
}

/** It comes up from the next midnight on. */
export function putOff(
  {settings, clock}: App,
  puzzle: Puzzle,
  name: string,
): void {
  const due = new Date(clock.date()).setHours(24, 0, 0, 0);
  settings.set(settingNamed(name), {due, puzzle});
}

export function forget({settings}: App, name: string): void {
  settings.set(markOf(name), true);
  settings.clear(settingNamed(name));
}

function keepPuzzles(app: App, puzzles: readonly Puzzle[]): void {
  for (const puzzle of puzzles) {
    putOff(app, puzzle, PREFIX + checksum(JSON.stringify(puzzle)));
  }
  const kept = entriesIn(app)
    .slice(-MOST_PUZZLES)
    .map(({name}) => name);
  for (const name of app.settings.namesUnder(PREFIX)) {
    if (!kept.includes(name)) app.settings.clear(settingNamed(name));
  }
}

/** Keeps the clearest mistakes among the `moves` of a finished review. */
export function keepMistakes(
  app: App,
  recording: Recording,
  seat: number,
  moves: readonly Move[],
): void {
  const {t, coach, notices, log, whenDone} = app;
  const fail = (error: unknown): Puzzle[] => {
    log?.('warn', String(error));
    notices.warn(drillTexts(t)('mistakes.notKept'));
    return [];
  };
  const asked = coach!.ask('puzzles', sent(recording), seat, moves);
  whenDone(asked.catch(fail), puzzles => keepPuzzles(app, puzzles));
}
