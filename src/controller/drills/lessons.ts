/** @fileoverview The course and the finesse drill, as exercises. */

import {freshSeed} from '../../games/core/random.ts';
import {COURSE, type Lesson} from '../../games/drills/course.ts';
import {
  finesseDrill,
  type Progress,
  ROUND,
} from '../../games/drills/finesse_drill.ts';
import {pressesOf} from '../../games/review/tetris_turns.ts';
import type {App} from '../app.ts';
import {EARNED} from '../settings/mode_options.ts';
import type {Setting} from '../settings/settings.ts';
import {keysText} from '../texts/coach.ts';
import {drillTexts} from '../texts/drills.ts';
import {type Exercise, preferencesOf} from './exercise.ts';

const LESSONS = Object.values(COURSE).flat();

export function solvedSetting({id}: Lesson): Setting<boolean> {
  return {
    name: `${EARNED}lesson.${id}`,
    fallback: false,
    accepts: stored => stored === true,
  };
}

export function lessonExercise(app: App, lesson: Lesson): Exercise {
  const words = drillTexts(app.t);
  const following = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  const goal = words(`lesson.${lesson.id}.goal`);
  return {
    title: words(`lesson.${lesson.id}.name`),
    goal,
    drill: () => lesson.drill(preferencesOf(app)),
    async judge({isWon}) {
      if (isWon) app.settings.set(solvedSetting(lesson), true);
      return {isSolved: isWon, lines: isWon ? [] : [goal]};
    },
    reveal() {},
    next: () => following && lessonExercise(app, following),
  };
}

export function finesseExercise(app: App): Exercise {
  const {t, environment, frontEnd} = app;
  const words = drillTexts(t);
  const hasRuns = (): boolean =>
    !environment.hasKeyboard || !frontEnd.can.handheld;
  return {
    title: words('finesse.name'),
    goal: words('finesse.goal'),
    drill: () =>
      finesseDrill(freshSeed(), preferencesOf(app).handling, hasRuns()),
    async judge({seen}) {
      const right = ROUND - (seen as Progress).repeated;
      const line = words('finesse.result', {right, all: ROUND});
      return {isSolved: true, lines: [line]};
    },
    remark(seen) {
      const {fault} = seen as Progress;
      if (!fault) return undefined;
      const keys = keysText(t, pressesOf(fault.needed));
      return words(`finesse.${fault.kind}`, {keys});
    },
  };
}
