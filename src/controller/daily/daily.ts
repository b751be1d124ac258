/** @fileoverview What the daily games add to the menu, a launch and a result. */

import {dayAt, isDay} from '../../games/core/day.ts';
import {quote} from '../../games/core/options.ts';
import type {Choice} from '../../games/core/setup.ts';
import {DAILIES} from '../../games/daily/modes.ts';
import {familyOf} from '../../games/modes.ts';
import type {App} from '../app.ts';
import type {Launch} from '../commands.ts';
import {button, type Item, row} from '../panel/items.ts';
import type {Session} from '../session/session.ts';
import {dailyTexts} from '../texts/daily.ts';
import {attemptAt, resultOf} from './attempts.ts';
import {CalendarPage} from './calendar.ts';
import {DayPage, play} from './day_page.ts';
import {
  choiceOn,
  nextLine,
  sharingRows,
  streakLine,
  twistOf,
} from './standing.ts';
import type {Additions, Daily} from './types.ts';

/** It starts today's game, and once that is played it opens its page. */
function gameRow(app: App, choice: Choice): Item {
  const {t, games, screens} = app;
  const result = resultOf(app, choice);
  const waiting = games.predecessor(choice)
    ? dailyTexts(t)('paused')
    : twistOf(app, choice).name;
  const label = t(`mode.${familyOf(choice.mode)}.name`);
  return button(
    {id: choice.mode.id, label, value: `${result?.score ?? waiting}`},
    () => (result ? screens.open(new DayPage(app, choice)) : play(app, choice)),
  );
}

function forMenu(app: App): Additions {
  const {selection, screens} = app;
  const {choice} = selection;
  const words = dailyTexts(app.t);
  const outlook = resultOf(app, choice) ? nextLine(app) : words('counts');
  return {
    lines: [twistOf(app, choice).line, `${streakLine(app)} · ${outlook}`],
    items: [
      ...DAILIES.map(mode => gameRow(app, selection.choiceFor(mode))),
      row(words, 'calendar', () => screens.open(new CalendarPage(app))),
    ],
  };
}

function forResult(app: App, {id, setup, scene}: Session): Additions {
  const attempt = attemptAt(app, setup);
  if (!attempt) return {lines: [], items: []};
  const words = dailyTexts(app.t);
  const {score, isOnTime} = attempt;
  const isShown = attempt.id === id && score === scene.players[0].score;
  const streak = `${streakLine(app)} · ${nextLine(app)}`;
  return {
    lines: [
      isShown ? (isOnTime ? streak : words('late')) : words('counted', {score}),
    ],
    items: sharingRows(app, setup, attempt),
  };
}

/** The menu shows today's game, so another day's gets its page. */
function launch(app: App, {options, start}: Launch): void {
  const today = dayAt(app.clock.date());
  const day = options?.day ?? today;
  if (!isDay(day) || day > today) {
    return app.notices.reply(
      dailyTexts(app.t)('noDay', {day: quote(day), today}),
    );
  }
  const choice = choiceOn(app, app.selection.mode, day);
  if (start) play(app, choice);
  else if (day !== today) app.screens.open(new DayPage(app, choice));
}

export function createDaily(app: App): Daily {
  return {
    forMenu: () => forMenu(app),
    forResult: session => forResult(app, session),
    launch: request => launch(app, request),
  };
}
