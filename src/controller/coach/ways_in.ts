import type {App} from '../app.ts';
import {type Coaching, lastRace} from './coaching.ts';

/** Each screen is loaded when it is first wanted. */
export function coachingOf(app: App): Coaching {
  const {screens, whenLoaded} = app;
  return {
    review: (replay, owner) =>
      whenLoaded(import('./review_screen.ts'), ({ReviewScreen}) =>
        screens.open(new ReviewScreen(app, replay, owner)),
      ),
    retry: (recording, time) =>
      whenLoaded(import('./retry.ts'), ({retry}) =>
        retry(app, recording, time),
      ),
    race: (id, replay) =>
      whenLoaded(import('./race.ts'), ({race}) => race(app, id, replay)),
    resumeRace(session): void {
      const [id, ghost] = app.settings.get(lastRace(session.setup.mode));
      if (id !== session.id) return;
      whenLoaded(import('./race.ts'), ({resumeRace}) =>
        resumeRace(app, session, ghost),
      );
    },
    drills: () =>
      whenLoaded(import('../drills/drills_page.ts'), ({DrillsPage}) =>
        screens.open(new DrillsPage(app)),
      ),
    fumen: game =>
      whenLoaded(import('../drills/fumen_page.ts'), ({FumenPage}) =>
        screens.open(new FumenPage(app, game)),
      ),
  };
}
