/** @fileoverview What the menu needs of the daily games before they are loaded. */

import {DAILIES} from '../../games/daily/modes.ts';
import type {App} from '../app.ts';
import {attemptAt} from './attempts.ts';
import type {Daily} from './types.ts';

/** The tab has a mark until one of today's games is played and none is left open. */
export function dailyLabel(app: App): string {
  const {t, selection, games} = app;
  const choices = DAILIES.map(mode => selection.choiceFor(mode));
  const isDone =
    choices.some(choice => attemptAt(app, choice)) &&
    !choices.some(choice => games.predecessor(choice));
  return isDone ? t('daily.tab') : `${t('daily.tab')}*`;
}

export function loadDaily(app: App, act?: (daily: Daily) => void): void {
  app.whenLoaded(import('./daily.ts'), ({createDaily}) => {
    app.daily = createDaily(app);
    act?.(app.daily);
  });
}
