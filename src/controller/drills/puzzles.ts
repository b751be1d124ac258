/** @fileoverview The player's own mistakes, as exercises. */

import {puzzleDrill} from '../../games/drills/puzzle.ts';
import {modeNamed} from '../../games/modes.ts';
import type {App} from '../app.ts';
import {adviceText} from '../texts/coach.ts';
import {drillTexts} from '../texts/drills.ts';
import {modeName} from '../texts/phrases.ts';
import {type Attempt, type Exercise, preferencesOf} from './exercise.ts';
import {duePuzzles, type Entry, forget, putOff} from './puzzle_book.ts';

function puzzleExercise(app: App, {name, puzzle}: Entry): Exercise {
  const {t, coach} = app;
  const words = drillTexts(t);
  const preferences = preferencesOf(app);
  const goal =
    'field' in puzzle
      ? words('mistakes.snake', {count: puzzle.way.length})
      : words('mistakes.tetris', {mode: modeName(t, modeNamed(puzzle.mode))});
  /** Only the first answer, with no help, says whether it is learned. */
  let verdict: 'learned' | 'again' | undefined;
  const decide = (isRight: boolean): void => {
    if (verdict) return;
    verdict = isRight ? 'learned' : 'again';
    if (isRight) forget(app, name);
    else putOff(app, puzzle, name);
  };
  async function faultIn(attempt: Attempt): Promise<string | null> {
    if ('field' in puzzle) return attempt.isWon ? null : goal;
    const {inputs, time, assisted} = attempt.recording;
    const answer = {inputs, time, assisted};
    const advice = await coach!.ask('faultIn', puzzle, answer, preferences);
    return advice && adviceText(t, advice);
  }
  return {
    title: words('mistakes.title'),
    goal,
    drill: () => puzzleDrill(puzzle, preferences),
    async judge(attempt) {
      const fault = await faultIn(attempt);
      decide(!fault);
      const isTold = !fault || verdict === 'again';
      const lines = [fault, isTold && words(`mistakes.${verdict}`)];
      return {isSolved: !fault, lines: lines.flatMap(line => line || [])};
    },
    reveal: () => decide(false),
    next: () => nextPuzzle(app),
  };
}

export function nextPuzzle(app: App): Exercise | undefined {
  const [first] = duePuzzles(app);
  return first && puzzleExercise(app, first);
}
