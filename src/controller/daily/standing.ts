/** @fileoverview How the player stands with a day's game, and the words for it. */

import {addDays, dayAt, weekdayOf} from '../../games/core/day.ts';
import type {Mode} from '../../games/core/mode.ts';
import type {Choice} from '../../games/core/setup.ts';
import {DAILIES} from '../../games/daily/modes.ts';
import type {App} from '../app.ts';
import {button, type Item} from '../panel/items.ts';
import {copyText, shareText} from '../sharing.ts';
import {dailyTexts} from '../texts/daily.ts';
import {modeName} from '../texts/phrases.ts';
import {type Attempt, attemptAt} from './attempts.ts';

export function choiceOn({selection}: App, mode: Mode, day: string): Choice {
  return {mode, options: {...selection.choiceFor(mode).options, day}};
}

/** The days in a row, up to `last`, on which either game was played. */
function streakUntil(app: App, last: string): number {
  const isKept = (day: string): boolean =>
    DAILIES.some(mode => attemptAt(app, choiceOn(app, mode, day))?.isOnTime);
  let count = 0;
  while (isKept(addDays(last, -count))) count++;
  return count;
}

/** A streak lives on until a whole day has been missed. */
export function streakLine(app: App): string {
  const today = dayAt(app.clock.date());
  const count = streakUntil(app, today) || streakUntil(app, addDays(today, -1));
  return dailyTexts(app.t)('streak', {count});
}

/** In the player's own time zone. */
export function nextLine({t, clock}: App): string {
  const midnight = new Date(addDays(dayAt(clock.date()), 1));
  const time = midnight.toTimeString().slice(0, 'HH:MM'.length);
  return dailyTexts(t)('next', {time});
}

export function twistOf(
  {t}: App,
  {mode, options}: Choice,
): {name: string; line: string} {
  const words = dailyTexts(t);
  const key = `twist.${mode.id}.${weekdayOf(`${options.day}`)}`;
  const [name, value] = words.list(key);
  return {name, line: t('labelled', {label: name, value})};
}

/** A result as it is passed on. It names no player or server, and shows no move. */
export function sharedLines(
  app: App,
  choice: Choice,
  {score, isOnTime}: Attempt,
): string[] {
  const words = dailyTexts(app.t);
  const day = `${choice.options.day}`;
  return [
    `BrickGame · ${modeName(app.t, choice.mode)} · ${day}`,
    words('scored', {twist: twistOf(app, choice).name, count: score}),
    isOnTime ? words('streak', {count: streakUntil(app, day)}) : words('late'),
  ];
}

export function sharingRows(app: App, choice: Choice, result: Attempt): Item[] {
  const paired = app.frontEnd.share !== undefined;
  const ways = {copy: copyText, ...(paired && {share: shareText})};
  return Object.entries(ways).map(([id, pass]) =>
    button({id, label: dailyTexts(app.t)(id), paired}, () =>
      pass(app, sharedLines(app, choice, result).join('\n')),
    ),
  );
}
