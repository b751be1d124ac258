import {isDaily} from '../../games/core/record.ts';
import {formatPace} from '../../online/text/format.ts';
import type {App} from '../app.ts';
import type {PanelContent} from '../panel/items.ts';
import {resultFigures} from '../play/figure_groups.ts';
import type {GamePresenter} from '../play/game_presenter.ts';
import {isSendable} from '../records/stored_games.ts';
import type {Translate} from '../texts/catalogue.ts';
import {medalsView, nextMedalLines} from '../texts/medals.ts';
import {
  noRecordLines,
  outcomeLines,
  verdict,
  viewpointOf,
} from '../texts/results.ts';
import type {Medals} from '../view.ts';
import {
  againRows,
  hindsightRows,
  isOwnGame,
  leavingRows,
  nameRow,
  onwardRows,
  type Restart,
} from './result_rows.ts';

/** What a result needs to know, that its game does not. */
interface Context {
  /** Each side's wins since the first of these games. */
  readonly tally: readonly number[];
  readonly isInTopTen: boolean;
  readonly restart: Restart;
}

function splitLines(t: Translate, {splits, session}: GamePresenter): string[] {
  if (splits?.latest === undefined || session.scene.status !== 'won') return [];
  const quarters = [...splits.quarters.values()].map(behind =>
    formatPace(behind),
  );
  return [
    t('againstBest', {difference: formatPace(splits.latest, 3)}),
    ...(quarters.length > 0
      ? [t('splits', {differences: quarters.join(' ')})]
      : []),
  ];
}

/** The medal that this game has earned, if no other had. */
function newMedal({t, games}: App, game: GamePresenter): Medals | undefined {
  const count = games.medals(game.session.setup.mode);
  const isNew = game.record !== undefined && count > game.formerMedals;
  return isNew ? medalsView(t, count) : undefined;
}

function titleOf(t: Translate, {session, ending}: GamePresenter): string {
  const {setup, scene, bots} = session;
  if (scene.players.length > 1) {
    return verdict(t, setup, scene, viewpointOf(session));
  }
  const bot = scene.status === 'won' && bots?.names[0];
  if (bot) return t('verdict.winner', {name: bot});
  return t(ending!.kind === 'record' ? 'newRecord' : `title.${scene.status}`);
}

/** A record that the `title` leaves untold, and the next medal to play for. */
function standingLines(
  {t, games}: App,
  game: GamePresenter,
  title: string,
): string[] {
  const {setup} = game.session;
  // A day's one attempt has beaten no other.
  if (!isOwnGame(game.session) || isDaily(setup.mode)) return [];
  const record = t(game.ending!.kind === 'record' ? 'newRecord' : 'bestSoFar');
  const sentences = [
    ...(game.record !== undefined && title !== record ? [record] : []),
    ...nextMedalLines(t, setup, games.medals(setup.mode)),
  ];
  return sentences.length > 0 ? [sentences.join(' ')] : [];
}

/** How a game ended, the figures that matter in its mode, and what to do next. */
export function resultPanel(
  app: App,
  game: GamePresenter,
  {tally, isInTopTen, restart}: Context,
): PanelContent {
  const {t, deliveryLog, outbox} = app;
  const {session} = game;
  const {id, scene, setup} = session;
  const isMatch = scene.players.length > 1;
  const isSeries = isMatch && tally.reduce((sum, wins) => sum + wins) > 1;
  const isOwnDaily = isOwnGame(session) && isDaily(setup.mode);
  const daily = isOwnDaily ? app.daily?.forResult(session) : undefined;
  const room = session.online?.afterwards();
  const awaitsName =
    outbox.awaitsNickname && isSendable(session.recording(), scene);
  const asksName = isInTopTen || awaitsName || deliveryLog.isTaken(id);
  const medals = newMedal(app, game);
  const title = medals && !isMatch ? medals.label : titleOf(t, game);
  const items = [
    ...onwardRows(app, session, restart),
    ...(room?.items ?? againRows(app, session, restart)),
    ...(daily?.items ?? []),
    ...hindsightRows(app, game),
    ...(asksName ? [nameRow(app, session)] : []),
    ...leavingRows(app, game),
  ];
  return {
    kind: game.ending!.kind,
    title,
    medals,
    lines: [
      ...outcomeLines(t, setup, scene, viewpointOf(session)),
      ...splitLines(t, game),
      ...(isSeries ? [t('tally', {wins: tally.join(' : ')})] : []),
      ...(session.race ? [session.race.outcome()] : []),
      ...(daily?.lines ?? standingLines(app, game, title)),
      ...noRecordLines(t, session),
      ...(awaitsName ? [t('delivery.unnamed')] : []),
      ...deliveryLog.lines(id),
      ...(room?.lines ?? []),
    ],
    figures: resultFigures(t, game),
    groups: [{items, halved: isMatch && app.frontEnd.can.handheld}],
  };
}
