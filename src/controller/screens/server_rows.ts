import {type Item, row} from '../panel/items.ts';
import type {WaitingGame} from '../ports/store.ts';
import type {Services} from '../services.ts';
import {SERVER} from '../settings/profile.ts';

export type ServerUses =
  | 't'
  | 'settings'
  | 'notices'
  | 'outbox'
  | 'scoreServer'
  | 'store'
  | 'onAnswer';
type Needs = Pick<Services, ServerUses>;

export function testRow(needs: Needs): Item {
  return row(needs.t, 'testServer', () => testServer(needs));
}

function testServer({
  t,
  settings,
  notices,
  outbox,
  scoreServer,
  onAnswer,
}: Needs): void {
  const server = settings.get(SERVER);
  if (server === '') return notices.reply(t('notice.noServer'));
  notices.reply(t('table.asking'));
  onAnswer(scoreServer.check(server), trouble => {
    if (server !== settings.get(SERVER)) return;
    notices.reply(
      trouble
        ? t('notice.serverFails', {why: t(`trouble.${trouble}`)})
        : t('notice.serverWorks', {server}),
    );
    if (!trouble) void outbox.flush();
  });
}

/** The scores that wait for another address than the one that is set. */
export function strays(
  {settings}: Needs,
  waiting: readonly WaitingGame[],
): WaitingGame[] {
  const server = settings.get(SERVER);
  return waiting.filter(game => server !== '' && game.server !== server);
}

/** The way out for scores that wait for a mistyped or retired address. */
export function redirect(
  {settings, store, outbox}: Needs,
  games: readonly WaitingGame[],
): void {
  const server = settings.get(SERVER);
  for (const {id} of games) void store.redirect(id, server);
  void outbox.flush();
}
