/**
 * @fileoverview Loads the coach's, the daily games' and the rooms' screens when
 * they are first wanted. They lead back to games and replays, so those reach
 * them through the `App`: to import them would make a circle.
 */

import type {App} from './app.ts';
import {type Coaching, lastRace} from './coach/coaching.ts';
import type {Daily} from './daily/types.ts';

export function coachingOf(app: App): Coaching {
  const {screens, whenLoaded} = app;
  return {
    review: (replay, owner) =>
      whenLoaded(import('./coach/review_screen.ts'), ({ReviewScreen}) =>
        screens.open(new ReviewScreen(app, replay, owner)),
      ),
    retry: (recording, time) =>
      whenLoaded(import('./coach/retry.ts'), ({retry}) =>
        retry(app, recording, time),
      ),
    race: (id, replay) =>
      whenLoaded(import('./coach/race.ts'), ({race}) => race(app, id, replay)),
    resumeRace(session): void {
      const [id, ghost] = app.settings.get(lastRace(session.setup.mode));
      if (id !== session.id) return;
      whenLoaded(import('./coach/race.ts'), ({resumeRace}) =>
        resumeRace(app, session, ghost),
      );
    },
    drills: () =>
      whenLoaded(import('./drills/drills_page.ts'), ({DrillsPage}) =>
        screens.open(new DrillsPage(app)),
      ),
    fumen: game =>
      whenLoaded(import('./drills/fumen_page.ts'), ({FumenPage}) =>
        screens.open(new FumenPage(app, game)),
      ),
  };
}

export function loadDaily(app: App, act?: (daily: Daily) => void): void {
  app.whenLoaded(import('./daily/daily.ts'), ({createDaily}) => {
    app.daily = createDaily(app);
    act?.(app.daily);
  });
}

/** With a room's code, the page goes on into that room. */
export function openOnline(app: App, room?: string, watch?: boolean): void {
  app.whenLoaded(import('./screens/online.ts'), ({OnlinePage}) =>
    app.screens.open(new OnlinePage(app, room, watch)),
  );
}
