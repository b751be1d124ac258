/** @fileoverview The attempt at each daily game that counts: the first. */

import {dayAt} from '../../games/core/day.ts';
import {isDaily, isPractice} from '../../games/core/record.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {App} from '../app.ts';
import type {Session} from '../session/session.ts';
import {EARNED} from '../settings/mode_options.ts';
import type {Setting} from '../settings/settings.ts';
import type {GameEntry} from '../store/types.ts';

export interface Attempt {
  /** Its game's. */
  readonly id: string;
  /** When it last stood still, or else when it took help. */
  readonly score: number;
  /** Whether it began on its own day, which a streak needs. */
  readonly isOnTime: boolean;
}

export function attemptSetting(name: string): Setting<Attempt | undefined> {
  return {
    name,
    fallback: undefined,
    accepts: value => Number.isInteger((value as Attempt | null)?.score),
  };
}

function settingOf({mode, options}: Choice): Setting<Attempt | undefined> {
  return attemptSetting(`${EARNED}${mode.id}.${options.day}`);
}

export function attemptAt(app: App, choice: Choice): Attempt | undefined {
  return app.settings.get(settingOf(choice));
}

/** The first attempt, unless it can still be continued. */
export function resultOf(
  app: App,
  {mode, options}: Choice,
): Attempt | undefined {
  const first = {mode, options: {...options, practice: false}};
  return app.games.predecessor(first) ? undefined : attemptAt(app, first);
}

/** Counts a game that a player card brings back, if its day has no attempt here. */
export function restoreAttempt(
  app: App,
  choice: Choice,
  {id, score, date}: Pick<GameEntry, 'id' | 'score' | 'date'>,
): void {
  if (!isDaily(choice.mode) || attemptAt(app, choice)) return;
  const isOnTime = dayAt(date) === choice.options.day;
  app.settings.set(settingOf(choice), {id, score, isOnTime});
}

/** Marks a daily game as practice, unless it is the first of a day that has come. */
export function nextAttempt(app: App, choice: Choice): Choice {
  if (!isDaily(choice.mode)) return choice;
  const isEarly = choice.options.day > dayAt(app.clock.date());
  const practice = isEarly || attemptAt(app, choice) !== undefined;
  return {...choice, options: {...choice.options, practice}};
}

/**
 * Notes a first attempt once it is saved, as a crash before that would leave
 * nothing to continue, and its score whenever it stops.
 */
export function keepAttempt(app: App, session: Session): void {
  const {settings, clock, games} = app;
  const {id, setup} = session;
  if (!isDaily(setup.mode) || isPractice(setup)) return;
  const setting = settingOf(setup);
  const isOnTime = setup.options.day === dayAt(clock.date());
  let score = settings.get(setting)?.score ?? 0;
  const note = (hasStopped: boolean): void => {
    const {time, inputs, assisted} = session.recording();
    const kept = settings.get(setting);
    if (!assisted) score = session.scene.players[0].score;
    if (kept) {
      const isNews = kept.id === id && kept.score !== score;
      if (isNews && (hasStopped || assisted))
        settings.set(setting, {...kept, score});
    } else if (time > 0 || inputs.length > 0) {
      const isSaved = hasStopped || games.predecessor(setup)?.id === id;
      if (isSaved) settings.set(setting, {id, isOnTime, score});
    }
  };
  session.listen({
    changed: ({status}) => note(status !== 'playing'),
    closed: () => note(true),
  });
}
