import type {Context} from '../context.ts';
import type {Item} from '../panel/items.ts';
import type {WaitingGame} from '../ports/store.ts';
import {SERVER} from '../settings/profile.ts';
import {row} from './page.ts';

export function testRow(context: Context): Item {
  return row(context, 'testServer', () => void testServer(context));
}

async function testServer(context: Context): Promise<void> {
  const {t, settings, notices, outbox, ports} = context;
  const server = settings.get(SERVER);
  if (server === '') return notices.reply(t('notice.noServer'));
  notices.reply(t('table.asking'));
  const trouble = await ports.scoreServer.check(server);
  if (server !== settings.get(SERVER)) return;
  notices.reply(
    trouble
      ? t('notice.serverFails', {why: t(`trouble.${trouble}`)})
      : t('notice.serverWorks', {server}),
  );
  context.refresh();
  if (!trouble) await outbox.flush();
}

/** The scores that wait for another address than the one that is set. */
export function strays(
  {settings}: Context,
  waiting: readonly WaitingGame[],
): WaitingGame[] {
  const server = settings.get(SERVER);
  return waiting.filter(game => server !== '' && game.server !== server);
}

/** The way out for scores that wait for a mistyped or retired address. */
export function redirect(
  context: Context,
  games: readonly WaitingGame[],
): void {
  const server = context.settings.get(SERVER);
  for (const {id, nickname} of games) {
    void context.ports.store.redirect(id, {nickname, server});
  }
  void context.outbox.flush();
}
