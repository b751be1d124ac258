/**
 * @fileoverview Opens games with bots. Only a command line leads here: nothing in
 * the controller imports this, and nothing that it stores can start a bot.
 */

import type {Bot} from '../../games/bots/bot.ts';
import {nextSeed} from '../../games/core/random.ts';
import {isOver} from '../../games/core/scene.ts';
import {peopleIn} from '../../games/core/seats.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {LiveOptions} from '../../online/match/live_bot.ts';
import type {App} from '../app.ts';
import {isSendable, storedGameOf} from '../records/stored_games.ts';
import {GameScreen} from '../screens/game.ts';
import {sameChoiceAgain} from '../settings/mode_options.ts';
import {SERVER} from '../settings/profile.ts';
import {BotSession} from './bot_session.ts';
import {playSounds} from './sessions.ts';

export interface Lineup extends LiveOptions {
  /** New ones for each game, so that a program that was edited is read again. */
  open(): Bot[];
}

/** It is listed as abandoned, since that counts for no win and no Continue. */
function save(app: App, session: BotSession): void {
  const {games, outbox, settings, clock} = app;
  const {id, scene, bots} = session;
  const replay = bots.replay();
  const isRanked = scene.result !== undefined && isSendable(replay, scene);
  const server = (isRanked && settings.get(SERVER)) || undefined;
  const stored = games.save({
    ...storedGameOf(replay, scene, 0),
    id,
    nickname: bots.names.filter(Boolean).join(', '),
    server,
    date: clock.date(),
    status: 'abandoned',
    achievement: null,
    online: {names: bots.names, program: true},
  });
  if (server) void stored.then(() => outbox.post(id, server));
}

/** As with a person's game, one that is left is kept if it has a score. */
function keepInHistory(app: App, session: BotSession): void {
  let isKept = false;
  const keepIf = (isWorthIt: boolean): void => {
    if (isKept || !isWorthIt) return;
    isKept = true;
    save(app, session);
  };
  session.listen({
    changed: ({status}) =>
      keepIf(isOver(status) && session.recording().time > 0),
    closed: () => keepIf(session.scene.players[0].score > 0),
  });
}

function beginSession(app: App, choice: Choice, lineup: Lineup): BotSession {
  const {mode, options} = choice;
  const bots = lineup.open();
  const hasPerson = peopleIn(mode.seats(options)).length > bots.length;
  const setup = {
    ...(hasPerson ? sameChoiceAgain(app.settings, mode.id, options) : choice),
    seed: app.seed,
  };
  app.seed = nextSeed(app.seed);
  const session = new BotSession(app, setup, bots, lineup, changes =>
    beginSession(app, {mode, options: {...options, ...changes}}, lineup),
  );
  app.log?.('info', `${mode.id} began with bots, seed ${setup.seed}`);
  keepInHistory(app, session);
  playSounds(app, session);
  app.lastSession = session;
  return session;
}

export function beginBotGame(app: App, choice: Choice, lineup: Lineup): void {
  app.screens.open(
    new GameScreen(app, beginSession(app, choice, lineup), true),
  );
}
