/** @fileoverview Try again from here: a practice game that begins inside a replay. */

import {LoggedGame} from '../../games/core/logged_game.ts';
import type {Recording} from '../../games/core/recording.ts';
import type {App} from '../app.ts';
import {GameScreen} from '../screens/game.ts';
import {LocalSession} from '../session/local_session.ts';
import type {Session} from '../session/session.ts';
import {playSounds} from '../session/sessions.ts';

/** Milliseconds to go back from a game's end, where nothing is left to play. */
const RUN_UP = 3000;

/** Nothing listens to it that would store it, or send it. */
class RetrySession extends LocalSession {
  constructor(
    private readonly app: App,
    private readonly start: Recording,
  ) {
    super(app.clock, app.newId(), LoggedGame.resume(start), app);
    playSounds(app, this);
  }

  retry(): Session {
    return new RetrySession(this.app, this.start);
  }
}

export function retry(app: App, recording: Recording, moment: number): void {
  const {mode, options, seed} = recording;
  const time = moment < recording.time ? moment : Math.max(0, moment - RUN_UP);
  const inputs = recording.inputs.filter(input => input.time <= time);
  // The player knows what is coming, so no server may rank its replay either.
  const start = {mode, options, seed, inputs, time, assisted: true};
  app.screens.open(new GameScreen(app, new RetrySession(app, start), true));
}
