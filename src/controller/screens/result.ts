import type {Options} from '../../games/core/options.ts';
import {nextLevel} from '../../games/core/seats.ts';
import {isDaily} from '../../games/daily/modes.ts';
import {formatPace} from '../../online/text/format.ts';
import type {App} from '../app.ts';
import {canReview} from '../coach/coaching.ts';
import {raceRecordRows} from '../coach/race_rows.ts';
import {button, type Item, type PanelContent, row} from '../panel/items.ts';
import {textRow} from '../panel/setting_rows.ts';
import {resultFigures} from '../play/figure_groups.ts';
import type {GamePresenter} from '../play/game_presenter.ts';
import {checkName} from '../players/check_name.ts';
import {cardRows} from '../players/ways_in.ts';
import {isSendable} from '../records/stored_games.ts';
import {setOption} from '../settings/mode_options.ts';
import {NICKNAME} from '../settings/profile.ts';
import type {Translate} from '../texts/catalogue.ts';
import {medalsView, nextMedalLines} from '../texts/medals.ts';
import {
  noRecordLines,
  outcomeLines,
  verdict,
  viewpointOf,
} from '../texts/results.ts';
import type {Medals} from '../view.ts';
import {ReplayScreen} from './replay.ts';

/** What a result needs to know, that its game does not. */
interface Context {
  /** Each side's wins since the first of these games. */
  readonly tally: readonly number[];
  readonly isInTopTen: boolean;
  restart(changes?: Options): void;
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

/** It is no `sequel`, which would also move a player who only asks for Again. */
function levelRows(
  {t, settings}: App,
  {session: {setup, scene, online}}: GamePresenter,
  restart: Context['restart'],
): Item[] {
  const next = nextLevel(setup.mode, setup.options);
  if (!next || online || scene.status !== 'won') return [];
  const climb = (): void => {
    for (const [name, value] of Object.entries(next)) {
      setOption(settings, setup.mode, name, value);
    }
    restart(next);
  };
  return [row(t, 'nextLevel', climb)];
}

/** The medal that this game has earned, and the next to play for. */
function medalsOf(
  {t, games}: App,
  game: GamePresenter,
): {earned?: Medals; next: string[]} {
  const {setup} = game.session;
  const count = games.medals(setup.mode);
  const isNew = game.record !== undefined && count > game.formerMedals;
  return {
    earned: isNew ? medalsView(t, count) : undefined,
    next: nextMedalLines(t, setup, count),
  };
}

/** The ways to look back on the game. */
function hindsightRows(app: App, game: GamePresenter): Item[] {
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

/** How a game ended, the figures that matter in its mode, and what to do next. */
export function resultPanel(
  app: App,
  game: GamePresenter,
  {tally, isInTopTen, restart}: Context,
): PanelContent {
  const {t, screens, deliveryLog, outbox} = app;
  const {session} = game;
  const {id, scene, setup, online} = session;
  const {sequel, result, players, status} = scene;
  const {kind} = game.ending!;
  const viewpoint = viewpointOf(session);
  const room = online?.afterwards();
  const isOwn = !(online ?? session.bots ?? session.retry);
  const daily =
    isOwn && isDaily(setup.mode) ? app.daily?.forResult(session) : undefined;
  const awaitsName =
    outbox.awaitsNickname && isSendable(session.recording(), scene);
  const onward = {id: 'sequel', label: t(`sequel.${result?.reason}`)};
  const onwards = [
    ...(sequel ? [button(onward, () => restart(sequel))] : []),
    ...levelRows(app, game, restart),
  ];
  const card = isOwn ? cardRows(app, id, game.record !== undefined) : [];
  const menu = {id: 'menu', label: t('row.menu'), paired: card.length > 0};
  const items = [
    ...(session.retry ? [] : onwards),
    ...(room?.items ?? [row(t, daily ? 'practise' : 'again', restart)]),
    ...(daily?.items ??
      (isOwn && !session.race ? raceRecordRows(app, setup) : [])),
    ...hindsightRows(app, game),
    ...(isInTopTen || awaitsName || deliveryLog.isTaken(id)
      ? [
          textRow(app, NICKNAME, () => {
            outbox.sign(id);
            void checkName(app);
          }),
        ]
      : []),
    ...card,
    button(menu, () => screens.home()),
  ];
  const isMatch = players.length > 1;
  const isSeries = isMatch && tally.reduce((sum, wins) => sum + wins) > 1;
  const bot = status === 'won' && session.bots?.names[0];
  const medals = isOwn ? medalsOf(app, game) : {next: []};
  const soloTitle = bot
    ? t('verdict.winner', {name: bot})
    : (medals.earned?.label ??
      t(kind === 'record' ? 'newRecord' : `title.${status}`));
  const title = isMatch ? verdict(t, setup, scene, viewpoint) : soloTitle;
  const record = t(kind === 'record' ? 'newRecord' : 'bestSoFar');
  const isUntold = game.record !== undefined && title !== record;
  const standing = [...(isUntold ? [record] : []), ...medals.next];
  return {
    kind,
    title,
    medals: medals.earned,
    lines: [
      ...outcomeLines(t, setup, scene, viewpoint),
      ...splitLines(t, game),
      ...(isSeries ? [t('tally', {wins: tally.join(' : ')})] : []),
      ...(session.race ? [session.race.outcome()] : []),
      ...(daily?.lines ?? (standing.length > 0 ? [standing.join(' ')] : [])),
      ...noRecordLines(t, session),
      ...(awaitsName ? [t('delivery.unnamed')] : []),
      ...deliveryLog.lines(id),
      ...(room?.lines ?? []),
    ],
    figures: resultFigures(t, game),
    groups: [{items, halved: isMatch && app.frontEnd.can.handheld}],
  };
}
