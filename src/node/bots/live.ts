/** @fileoverview Joins a command line's bots to the desktop app or the terminal game. */

import type {App} from '../../controller/app.ts';
import {beginBotGame, type Lineup} from '../../controller/session/bot_games.ts';
import {modeNamed} from '../../games/modes.ts';
import type {BotGame} from '../desktop_launch.ts';
import {openBot} from './open.ts';
import {Reports} from './reports.ts';

/** `print` hears each line that is meant for the command's error output. */
export function beginWith(
  {specs, mode, options, pace, ...timing}: BotGame,
  print: (line: string) => void,
): (app: App) => void {
  const reports = new Reports(print);
  return app => {
    const lineup: Lineup = {
      pace,
      note(name, message) {
        reports.note(name, message);
        const game = app.lastSession;
        app.notices.warn(`${name} ${message}.`, () => app.lastSession === game);
      },
      fault: (name, error) => reports.fault(name, error),
      open: () =>
        specs.map(spec => openBot(spec, reports.heard(spec.name, timing))),
    };
    beginBotGame(app, {mode: modeNamed(mode), options}, lineup);
  };
}
