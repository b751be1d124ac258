/** @fileoverview What a player can do after a game. */

import type {Options} from '../../games/core/options.ts';
import {isDaily} from '../../games/core/record.ts';
import {nextLevel} from '../../games/core/seats.ts';
import type {App} from '../app.ts';
import {canReview} from '../coach/coaching.ts';
import {button, type Item, row} from '../panel/items.ts';
import {textRow} from '../panel/setting_rows.ts';
import type {GamePresenter} from '../play/game_presenter.ts';
import {checkName} from '../players/check_name.ts';
import {CARD_SEEN} from '../players/secrets.ts';
import type {Session} from '../session/session.ts';
import {setOption} from '../settings/mode_options.ts';
import {NICKNAME, nicknameOf, SERVER} from '../settings/profile.ts';
import {ReplayScreen} from './replay.ts';
import {openCard, raceRecordRows} from './ways_in.ts';

export type Restart = (changes?: Options) => void;

/** Whether it is a game on this machine that can set the player's record. */
export function isOwnGame({online, bots, retry}: Session): boolean {
  return !(online ?? bots ?? retry);
}

/** The ways on to another stage, or to a stronger computer. */
export function onwardRows(
  {t, settings}: App,
  {setup, scene, online, retry}: Session,
  restart: Restart,
): Item[] {
  if (retry) return [];
  const {sequel, result, status} = scene;
  const rows: Item[] = [];
  if (sequel) {
    const label = t(`sequel.${result?.reason}`);
    rows.push(button({id: 'sequel', label}, () => restart(sequel)));
  }
  // It is no `sequel`, which would also move a player who only asks for Again.
  const next = nextLevel(setup.mode, setup.options);
  if (!next || online || status !== 'won') return rows;
  const climb = (): void => {
    for (const [name, value] of Object.entries(next)) {
      setOption(settings, setup.mode, name, value);
    }
    restart(next);
  };
  return [...rows, row(t, 'nextLevel', climb)];
}

/** The ways to play the same game again, outside a room. */
export function againRows(
  app: App,
  session: Session,
  restart: Restart,
): Item[] {
  const {setup, scene, race} = session;
  const isOwn = isOwnGame(session);
  if (isOwn && isDaily(setup.mode)) return [row(app.t, 'practise', restart)];
  // The next stage is the better goal, and a small phone has no room for both.
  const offersRace = isOwn && !race && !scene.sequel;
  const races = offersRace ? raceRecordRows(app, setup) : [];
  return [row(app.t, 'again', restart), ...races];
}

/** The ways to look back on the game. */
export function hindsightRows(app: App, game: GamePresenter): Item[] {
  const {t, screens, coaching} = app;
  const {id, seats, setup, bots} = game.session;
  const isAlone = seats.length === 1;
  const isOwn = !bots && !game.session.recording().assisted;
  const owner = isAlone ? {seat: seats[0], ...(isOwn && {id})} : {};
  const review = (): void => coaching!.review(game.replay(), owner);
  const watch = (): void =>
    screens.open(new ReplayScreen(app, game.replay(), owner));
  if (!canReview(app, setup.mode)) return [row(t, 'replay', watch)];
  return Object.entries({review, replay: watch}).map(([id, choose]) =>
    button({id, label: t(`row.${id}`), paired: true}, choose),
  );
}

/** A new name signs this game, and sends it if it waited for one. */
export function nameRow(app: App, {id}: Session): Item {
  return textRow(app, NICKNAME, () => {
    app.outbox.sign(id);
    void checkName(app);
  });
}

/** For a player whose name is taken, or who has a record and has not seen their card. */
function cardRows(app: App, {session, record}: GamePresenter): Item[] {
  const {t, settings, deliveryLog} = app;
  const isTaken = deliveryLog.isTaken(session.id);
  const hasCard = settings.get(SERVER) !== '' && nicknameOf(settings) !== '';
  const isOffered = record !== undefined && hasCard && !settings.get(CARD_SEEN);
  if (!isOwnGame(session) || !(isTaken || isOffered)) return [];
  const id = isTaken ? 'itsMe' : 'card';
  const label = t(`row.${id}`);
  return [button({id, label, paired: true}, () => openCard(app))];
}

/** The way to the menu, and beside it any to the player card. */
export function leavingRows(app: App, game: GamePresenter): Item[] {
  const card = cardRows(app, game);
  const menu = {id: 'menu', label: app.t('row.menu'), paired: card.length > 0};
  return [...card, button(menu, () => app.screens.home())];
}
