/** @fileoverview The two ways into a game. */

import type {Mode} from '../../games/core/mode.ts';
import {LoggedGame} from '../../games/core/logged_game.ts';
import type {Context} from '../context.ts';
import {replayOf} from '../records/stored_games.ts';
import {optionsOf} from '../settings/mode_options.ts';
import {GameScreen} from './game.ts';

export function startGame(context: Context, mode: Mode): void {
  const {settings, shelf, screens, ports} = context;
  if (shelf.isTaking) return;
  const options = optionsOf(settings, mode);
  const setup = {mode, options, seed: context.takeSeed()};
  screens.home();
  const replaced = shelf.predecessor(mode, options);
  if (replaced) shelf.abandon(replaced.id);
  screens.push(new GameScreen(context, LoggedGame.ready(setup), ports.newId()));
}

export async function continueGame(
  context: Context,
  id: string,
): Promise<void> {
  const {shelf, screens, notices, ports, t} = context;
  if (shelf.isTaking) return;
  const asker = screens.top;
  const game = await shelf.take(id);
  const recording = game && replayOf(game);
  if (recording && screens.shows(asker)) {
    screens.push(new GameScreen(context, LoggedGame.resume(recording), id));
  } else if (game) {
    ports.store.release(id);
    if (!recording) notices.reply(t('notice.unreadable'));
  } else {
    notices.reply(t('notice.taken'));
    await context.reload();
  }
  context.refresh();
}
