/** @fileoverview A race against a ghost: an ordinary game, on a replay's seed. */

import {isDaily} from '../../games/core/record.ts';
import type {Replay} from '../../games/core/replay.ts';
import type {App} from '../app.ts';
import {nextAttempt, resultOf} from '../daily/attempts.ts';
import {Ghost} from '../play/ghost.ts';
import {replayOf} from '../records/stored_games.ts';
import {beginGame} from '../screens/new_game.ts';
import type {Session} from '../session/session.ts';
import {beginSession} from '../session/sessions.ts';
import {sameChoiceAgain} from '../settings/mode_options.ts';
import {lastRace} from './coaching.ts';

function addGhost(
  app: App,
  session: Session,
  replay: Replay,
  id: string,
): void {
  const ghost = new Ghost(app.t, replay, session.scene);
  session.listen(ghost);
  session.race = {
    beside: display => ghost.beside(display),
    outcome: () => ghost.outcome,
    again: () => beginRace(app, replay, id),
  };
}

function beginRace(app: App, replay: Replay, id: string): Session {
  const {mode, options, seed} = replay;
  const choice = sameChoiceAgain(app.settings, mode.id, options);
  const session = beginSession(app, choice, seed);
  app.settings.set(lastRace(mode), [session.id, id]);
  addGhost(app, session, replay, id);
  return session;
}

/** Acts on a stored game's replay, unless the player has gone elsewhere. */
function withStored(app: App, id: string, act: (replay: Replay) => void): void {
  const {t, store, screens, notices} = app;
  const {top} = screens;
  app.whenDone(store.game(id), game => {
    const replay = game && replayOf(game);
    if (!replay) notices.reply(t('ghost.gone'));
    else if (screens.shows(top)) act(replay);
  });
}

export function race(app: App, id: string, replay?: Replay): void {
  if (!replay) return withStored(app, id, stored => race(app, id, stored));
  const choice = sameChoiceAgain(app.settings, replay.mode.id, replay.options);
  // A daily game is raced only as practice, after the attempt that counts.
  if (isDaily(choice.mode) && !resultOf(app, choice)) {
    return app.notices.reply(app.t('ghost.daily'));
  }
  beginGame(app, nextAttempt(app, choice), () => beginRace(app, replay, id));
}

export function resumeRace(app: App, session: Session, id: string): void {
  withStored(app, id, replay => addGhost(app, session, replay, id));
}
