/** @fileoverview Opens games, each with all that listens to it. */

import {LoggedGame} from '../../games/core/logged_game.ts';
import {nextSeed} from '../../games/core/random.ts';
import type {Recording} from '../../games/core/recording.ts';
import {isOver} from '../../games/core/scene.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {App} from '../app.ts';
import {keepAttempt, nextAttempt} from '../daily/attempts.ts';
import {advanceTo} from '../settings/mode_options.ts';
import {nicknameOf} from '../settings/profile.ts';
import {SoundCues} from '../sounds.ts';
import {Autosave} from './autosave.ts';
import {LocalSession} from './local_session.ts';
import type {Session} from './session.ts';

export function beginSession(
  app: App,
  choice: Choice,
  seed = app.seed,
): Session {
  const game = LoggedGame.ready({...nextAttempt(app, choice), seed});
  app.seed = nextSeed(app.seed);
  return openLocal(app, app.newId(), game, 'began');
}

export function resumeSession(
  app: App,
  id: string,
  recording: Recording,
): Session {
  return openLocal(app, id, LoggedGame.resume(recording), 'continued');
}

function openLocal(
  app: App,
  id: string,
  game: LoggedGame,
  how: string,
): Session {
  const session = new LocalSession(app.clock, id, game, app);
  app.log?.('info', `${game.setup.mode.id} ${how}, seed ${game.setup.seed}`);
  session.listen(new Autosave(app, session));
  playSounds(app, session);
  feedSpectator(app, session);
  noteEnd(app, session);
  keepAttempt(app, session);
  app.lastSession = session;
  return session;
}

/** Sounds a game's events, and cheers as it passes another game's record. */
export function playSounds({games, sounds}: App, session: Session): void {
  const {id, setup} = session;
  const cues = new SoundCues(session.scene, session.seats);
  const record = games.record(setup);
  let mayCheer = record !== undefined && record.holder !== id;
  session.listen({
    changed(scene) {
      const kinds = cues.since(scene);
      if (mayCheer && games.record(setup)?.holder === id) {
        mayCheer = false;
        kinds.push('record');
      }
      sounds.play(kinds);
    },
  });
}

/** Shows a game to a spectator until it ends, is left or takes help. */
function feedSpectator(app: App, session: Session): void {
  if (session.recording().assisted) return;
  let spectator = app.spectate?.(
    session.setup,
    nicknameOf(app.settings),
    (server, delivery) => app.deliveryLog.note(session.id, server, delivery),
  );
  if (!spectator) return;
  spectator.show(session.scene);
  const close = (): void => {
    const closing = spectator?.close();
    if (closing) app.closings = app.closings.then(() => closing);
    spectator = undefined;
  };
  session.listen({
    changed(scene) {
      if (session.recording().assisted) close();
      spectator?.show(scene);
      if (isOver(scene.status)) close();
    },
    closed: close,
  });
}

/** Logs the game's end, and unlocks the stage that a win leads to. */
function noteEnd({settings, log}: App, session: Session): void {
  const {mode} = session.setup;
  let hasEnded = false;
  session.listen({
    changed({status, players, sequel}) {
      if (hasEnded || !isOver(status)) return;
      hasEnded = true;
      if (sequel) advanceTo(settings, mode, sequel);
      log?.('info', `${mode.id} ${status}, score ${players[0].score}`);
    },
  });
}
