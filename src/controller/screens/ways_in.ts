/** @fileoverview The ways to screens that are loaded when they are first opened. */

import {gridOf} from '../../games/core/grid.ts';
import type {Recording} from '../../games/core/recording.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {App} from '../app.ts';
import {canRace} from '../coach/coaching.ts';
import type {DataPage} from '../data/data_page.ts';
import {type Item, row, tile} from '../panel/items.ts';

const TARGET = `
  ...#...
  .#####.
  .#...#.
  ##.#.##
  .#...#.
  .#####.
  ...#...`;

export function drillsRows({t, coaching}: App): Item[] {
  return coaching ? [row(t, 'drills', coaching.drills)] : [];
}

export function drillsTiles(app: App): Item[] {
  return drillsRows(app).map(({row: {id, label}, choose}) =>
    tile({id, label, picture: gridOf(TARGET), value: ''}, choose!),
  );
}

/** `game` gives the Tetris game whose last position can be copied. */
export function fumenRows({t, coaching}: App, game?: () => Recording): Item[] {
  return coaching ? [row(t, 'fumen', () => coaching.fumen(game?.()))] : [];
}

/** The way to race the record of these rules, if there is one. */
export function raceRecordRows(app: App, choice: Choice): Item[] {
  const record = app.games.record(choice);
  if (!record || !canRace(app, choice.mode)) return [];
  return [row(app.t, 'raceRecord', () => app.coaching!.race(record.holder))];
}

/** With the `secret` from a QR code, it asks whether to use that card. */
export function openCard(app: App, secret?: string, server?: string): void {
  app.whenLoaded(import('../players/card_page.ts'), ({CardPage}) => {
    // It would cover the page that answers it.
    if (app.notices.current === app.t('name.taken')) app.notices.dismiss();
    const page = new CardPage(app, server);
    app.screens.open(page);
    if (secret) page.offer(secret);
  });
}

export function openData(app: App, act?: (page: DataPage) => void): void {
  app.whenLoaded(import('../data/data_page.ts'), ({DataPage}) => {
    const {top} = app.screens;
    const page = top instanceof DataPage ? top : new DataPage(app);
    if (page !== top) app.screens.open(page);
    act?.(page);
  });
}
