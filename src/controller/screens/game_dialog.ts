import type {Options} from '../../games/core/options.ts';
import {isDaily, isPractice, leaderboardOf} from '../../games/core/record.ts';
import {gameOf} from '../../games/review/reviewable.ts';
import type {App} from '../app.ts';
import {canReview} from '../coach/coaching.ts';
import {DoubleClickGuard} from '../panel/double_click_guard.ts';
import {Form} from '../panel/form.ts';
import {button, type Item, type PanelContent, row} from '../panel/items.ts';
import {pauseFigures} from '../play/figure_groups.ts';
import type {GamePresenter} from '../play/game_presenter.ts';
import {sameChoiceAgain} from '../settings/mode_options.ts';
import type {Translate} from '../texts/catalogue.ts';
import {HelpPage} from './help.ts';
import {link} from './page.ts';
import {resultPanel} from './result.ts';
import {SettingsPage} from './settings.ts';
import {fumenRows} from './ways_in.ts';

/** What becomes of a game that is given up with this score. */
export function givingUpLine(t: Translate, score: number): string {
  return t(score > 0 ? 'givingUp.kept' : 'givingUp.scoreless');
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

  get offersReview(): boolean {
    const {phase, session} = this.game;
    return phase === 'result' && canReview(this.app, session.setup.mode);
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
    const {session} = this.game;
    const isUnplayed =
      session.seats.length === 0 || session.recording().time === 0;
    if (isUnplayed || session.retry) this.restart();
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
    const {app, game, tally, restart, isInTopTen = false} = this;
    if (game.ending)
      return resultPanel(app, game, {tally, isInTopTen, restart});
    return this.giveUp ? this.question(this.giveUp) : this.paused();
  }

  private paused(): PanelContent {
    const {app, game} = this;
    const {t, screens, settings} = app;
    const {session} = game;
    const {handheld} = app.frontEnd.can;
    const {mode, options} = session.setup;
    const assist = (id: string, toggle: () => void): Item =>
      button({id, label: t(`row.${id}`), help: t('assists')}, () => {
        toggle();
        game.resume();
      });
    const isPlayed = session.seats.length > 0;
    const hasFumen =
      gameOf(mode) === 'tetris' && session.scene.fields.length === 1;
    const assists = [
      assist('hint', () => session.toggleHint()),
      assist(session.isOnAutopilot ? 'takeOver' : 'autopilot', () =>
        session.toggleAutopilot(),
      ),
    ];
    const items = [
      row(t, 'resume', () => game.resume()),
      row(t, 'menu', () => screens.home()),
      row(t, 'restart', () => this.askToRestart()),
      link(app, 'settings', SettingsPage),
      link(app, 'help', HelpPage),
      ...(isPlayed ? assists : []),
      ...(hasFumen ? fumenRows(app, () => session.recording()) : []),
    ];
    // A replay has one handling from start to end.
    const next = sameChoiceAgain(settings, mode.id, options).options;
    const isOutdated = Object.keys(options).some(
      name =>
        mode.options[name].scope === 'handling' && next[name] !== options[name],
    );
    return {
      kind: 'paused',
      title: t('title.paused'),
      lines: isOutdated && isPlayed ? [t('newHandling')] : [],
      // A terminal's dialog is narrow, and leaves the sidebar in sight.
      figures: handheld ? pauseFigures(game.display()) : undefined,
      groups: [{items, halved: handheld}],
    };
  }

  /** Online, where others play on, it asks about leaving and stands for a pause. */
  private question(giveUp: () => void): PanelContent {
    const {t} = this.app;
    const {online, seats, scene, setup} = this.game.session;
    const id = online ? 'leave' : 'restart';
    const items = [
      row(t, online ? 'stay' : 'resume', () => this.game.resume()),
      this.guard.button({id, label: t(`row.${id}`)}, giveUp),
    ];
    const counts = isDaily(setup.mode) && !isPractice(setup);
    const own = counts
      ? t('givingUp.daily')
      : givingUpLine(t, scene.players[0].score);
    const loss = online ? t('online.forfeit') : own;
    return {
      kind: 'question',
      title: t(`question.${id}`),
      lines: seats.length > 0 ? [loss] : [],
      groups: [{items}],
    };
  }
}
