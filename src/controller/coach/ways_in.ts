import type {App} from '../app.ts';
import type {Coaching} from './coaching.ts';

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
