import type {Options} from '../../games/core/options.ts';
import {leaderboardOf} from '../../games/core/record.ts';
import {formatPace} from '../../online/text/format.ts';
import type {App} from '../app.ts';
import {DoubleClickGuard} from '../panel/double_click_guard.ts';
import {Form} from '../panel/form.ts';
import {button, type PanelContent, row} from '../panel/items.ts';
import {textRow} from '../panel/setting_rows.ts';
import type {GamePresenter} from '../play/game_presenter.ts';
import {isSendable} from '../records/stored_games.ts';
import {NICKNAME} from '../settings/profile.ts';
import type {Translate} from '../texts/catalogue.ts';
import {
  recordLines,
  resultLines,
  verdict,
  viewpointOf,
} from '../texts/results.ts';
import {exitRows} from './page.ts';
import {ReplayScreen} from './replay.ts';

/** What becomes of a game that is given up with this score. */
export function givingUpLine(t: Translate, score: number): string {
  return t(score > 0 ? 'givingUp.kept' : 'givingUp.scoreless');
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

/** The dialog over one game: its pause, a question, or its result. */
export class GameDialog {
  readonly form = new Form(() => this.content());
  private readonly guard: DoubleClickGuard;
  /** While the player is asked about giving the game up: what a yes does. */
  private giveUp?: () => void;
  private isInTopTen?: boolean;

  /** `wins` are each side's in the games before this one. */
  constructor(
    private readonly app: App,
    private readonly game: GamePresenter,
    private readonly restart: (changes?: Options) => void,
    private readonly wins: readonly number[],
  ) {
    this.guard = new DoubleClickGuard(app.clock);
  }

  get isOpen(): boolean {
    const {phase} = this.game;
    return phase === 'paused' || phase === 'result';
  }

  /** Each side's wins, this game's included. */
  get tally(): number[] {
    const {players, result} = this.game.session.scene;
    return players.map(
      (_, side) => (this.wins[side] ?? 0) + Number(result?.winner === side),
    );
  }

  update(): void {
    if (this.game.ending && this.isInTopTen === undefined) this.findPlace();
    if (this.isOpen) return;
    this.form.resetCursor();
    this.close();
  }

  /** Stops play, and asks whether to give the game up. */
  ask(giveUp: () => void): void {
    this.game.setPaused(true);
    this.giveUp = giveUp;
    this.enter();
  }

  /** It asks only where there is a game to lose. */
  askToRestart(): void {
    if (this.game.session.recording().time === 0) this.restart();
    else this.ask(() => this.restart());
  }

  enter(): void {
    if (!this.giveUp || this.game.ending) return;
    this.form.resetCursor();
    this.guard.lock();
  }

  close(): void {
    this.giveUp = undefined;
    this.guard.release();
  }

  private findPlace(): void {
    const {store, whenDone} = this.app;
    const {id, setup, online} = this.game.session;
    this.isInTopTen = false;
    if (online || setup.mode.insteadOfRecord) return;
    whenDone(store.history(leaderboardOf(setup)), ({top}) => {
      this.isInTopTen = top.some(game => game.id === id);
    });
  }

  private content(): PanelContent {
    if (this.game.ending) return this.result();
    return this.giveUp ? this.question(this.giveUp) : this.paused();
  }

  private paused(): PanelContent {
    const {t, screens} = this.app;
    const items = [
      row(t, 'resume', () => this.game.resume()),
      row(t, 'menu', () => screens.home()),
      row(t, 'restart', () => this.askToRestart()),
      ...exitRows(this.app),
    ];
    return {kind: 'paused', title: t('title.paused'), groups: [{items}]};
  }

  /** Online, where others play on, it asks about leaving and stands for a pause. */
  private question(giveUp: () => void): PanelContent {
    const {t} = this.app;
    const {online, seats, scene} = this.game.session;
    const id = online ? 'leave' : 'restart';
    const items = [
      row(t, online ? 'stay' : 'resume', () => this.game.resume()),
      this.guard.button({id, label: t(`row.${id}`)}, giveUp),
    ];
    const loss = online
      ? t('online.forfeit')
      : givingUpLine(t, scene.players[0].score);
    return {
      kind: 'question',
      title: t(`question.${id}`),
      lines: seats.length > 0 ? [loss] : [],
      groups: [{items}],
    };
  }

  private result(): PanelContent {
    const {app, game, restart, tally} = this;
    const {t, games, deliveryLog, outbox} = app;
    const {session} = game;
    const {id, scene, setup, online} = session;
    const {kind} = game.ending!;
    const viewpoint = viewpointOf(session);
    const {sequel, result, players, status} = scene;
    const hasRival = players.length > 1;
    // "Game over" is no title for a celebration.
    const isHeadlined = kind === 'record' && !hasRival;
    const onward = {id: 'sequel', label: t(`sequel.${result?.reason}`)};
    const awaitsName =
      outbox.awaitsNickname && isSendable(session.recording(), scene);
    const room = online?.afterwards();
    const items = [
      ...(sequel ? [button(onward, () => restart(sequel))] : []),
      ...(room?.items ?? [row(t, 'again', restart)]),
      row(t, 'replay', () =>
        app.screens.open(new ReplayScreen(app, game.replay())),
      ),
      ...(this.isInTopTen || awaitsName
        ? [textRow(app, NICKNAME, () => outbox.sign(id))]
        : []),
      row(t, 'menu', () => app.screens.home()),
      ...exitRows(app),
    ];
    return {
      kind,
      title: hasRival
        ? verdict(t, setup, scene, viewpoint)
        : t(isHeadlined ? 'newRecord' : `title.${status}`),
      lines: [
        ...resultLines(t, setup, scene, viewpoint),
        ...splitLines(t, game),
        ...(hasRival && !online ? [t('tally', {wins: tally.join(' : ')})] : []),
        ...(isHeadlined ? [] : recordLines(t, games, session)),
        ...(awaitsName ? [t('delivery.unnamed')] : []),
        ...deliveryLog.lines(id),
        ...(room?.lines ?? []),
      ],
      groups: [{items}],
    };
  }
}
