/** @fileoverview The ways to the player card, which loads when it is opened. */

import type {App} from '../app.ts';
import {button, type Item} from '../panel/items.ts';
import {nicknameOf, SERVER} from '../settings/profile.ts';
import {CARD_SEEN} from './secrets.ts';

/** With the `secret` from a QR code, it asks whether to use that card. */
export function openCard(app: App, secret?: string, server?: string): void {
  app.whenLoaded(import('./card_page.ts'), ({CardPage}) => {
    // It would cover the page that answers it.
    if (app.notices.current === app.t('name.taken')) app.notices.dismiss();
    const page = new CardPage(app, server);
    app.screens.open(page);
    if (secret) page.offer(secret);
  });
}

/** For the result of a player whose name is taken, or who has not seen their card. */
export function cardRows(app: App, game: string, isRecord: boolean): Item[] {
  const {t, settings, deliveryLog} = app;
  const id = deliveryLog.isTaken(game) ? 'itsMe' : 'card';
  const hasCard = settings.get(SERVER) && nicknameOf(settings);
  if (id === 'card' && !(isRecord && hasCard && !settings.get(CARD_SEEN)))
    return [];
  return [
    button({id, label: t(`row.${id}`), paired: true}, () => openCard(app)),
  ];
}
