/** @fileoverview Joins a command line's bots to the desktop app or the terminal game. */

import type {App} from '../../controller/app.ts';
import {beginBotGame} from '../../controller/session/bot_games.ts';
import {modeNamed} from '../../games/modes.ts';
import type {BotGame} from '../desktop_launch.ts';
import {printable} from '../printable.ts';
import {openBot} from './open.ts';

/** `print` hears each line that is meant for the command's error output. */
export function beginWith(
  {specs, mode, options, deadline, think, pace}: BotGame,
  print: (line: string) => void,
): (app: App) => void {
  const tell = (name: string, message: string): void =>
    print(printable(`brickgame: ${name} ${message}`));
  const pass = (name: string, line: string): void => print(`${name} | ${line}`);
  return app => {
    const note = (name: string, message: string): void => {
      tell(name, message);
      const game = app.lastSession;
      app.notices.warn(`${name} ${message}.`, () => app.lastSession === game);
    };
    beginBotGame(
      app,
      {mode: modeNamed(mode), options},
      {
        pace,
        note,
        fault(name, {message, output}) {
          for (const line of output ? output.split('\n') : []) pass(name, line);
          tell(name, message);
        },
        open: () =>
          specs.map(spec =>
            openBot(spec, {
              deadline,
              think,
              onNote: message => tell(spec.name, message),
              onOutput: line => pass(spec.name, line),
            }),
          ),
      },
    );
  };
}
