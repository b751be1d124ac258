import type {Mode} from '../../games/core/mode.ts';
import {
  isMatch,
  type LeaderboardKey,
  leaderboardOf,
} from '../../games/core/record.ts';
import {formatBest, formatDate} from '../../online/text/format.ts';
import {canReview} from '../coach/coaching.ts';
import type {Progress} from '../coach/progress.ts';
import {
  button,
  cycled,
  entry,
  type Group,
  type Item,
  row,
  text,
} from '../panel/items.ts';
import {modePager} from '../panel/mode_pager.ts';
import {isImported} from '../records/imported.ts';
import {choiceOf} from '../records/stored_games.ts';
import type {GameEntry, History} from '../store/types.ts';
import {bestLine, figureLines, variantName} from '../texts/phrases.ts';
import {verdict} from '../texts/results.ts';
import type {Chart} from '../view.ts';
import {EntryPage} from './entry.ts';
import {Page, type PageContent} from './page.ts';
import {ServerTable} from './server_table.ts';

/** One leaderboard at a time: its best games, the server's, and its latest. */
export class ScoresPage extends Page {
  private mode = this.app.selection.mode;
  private board = this.firstBoard();
  private history?: History;
  private server = new ServerTable(this.app, this.mode, this.board);
  private progress?: Progress;

  enter(): void {
    const {store, whenDone, reload} = this.app;
    const {board} = this;
    reload();
    whenDone(store.history(board), history => {
      if (board !== this.board) return;
      this.history = history;
      this.findProgress(history);
    });
    const isRanked = !this.mode.insteadOfRecord && !isMatch(this.mode);
    if (isRanked) this.server.ask(() => board === this.board);
  }

  protected content(): PageContent {
    const {mode, board, history} = this;
    const {t, games} = this.app;
    const best = games.bestOn(mode, board);
    const line = bestLine(t, mode, best);
    return {
      title: t('row.scores'),
      pager: modePager(t, mode, next => {
        this.mode = next;
        this.turnTo(this.usualBoard(next));
      }),
      lines: line ? [line] : [],
      chart: mode.insteadOfRecord
        ? undefined
        : history && this.chart(history.recent),
      groups: history ? this.groups(history, Boolean(best)) : [],
    };
  }

  private groups(history: History, hasRecord: boolean): Group[] {
    const {t, frontEnd} = this.app;
    const {top, recent} = history;
    const isRanked = !this.mode.insteadOfRecord;
    const hasOthers = history.variants.some(
      each => each !== this.board.variant,
    );
    const empty = hasOthers ? 'table.otherRules' : 'table.empty';
    const label = t(hasRecord ? 'table.underWay' : empty);
    const place = (_: GameEntry, index: number): string => `${index + 1}`;
    const {pickReplay} = frontEnd;
    return [
      {items: this.variantRows(history)},
      {items: recent.length === 0 ? [text({id: 'empty', label})] : []},
      ...(this.progress ? [this.progress.group()] : []),
      ...(isRanked ? [this.table('top', 'column.place', top, place)] : []),
      ...this.server.groups(),
      this.recentTable(recent),
      {items: pickReplay ? [row(t, 'openReplay', pickReplay)] : []},
    ].filter(({items}) => items.length > 0);
  }

  private recentTable(games: readonly GameEntry[]): Group {
    const {mode} = this;
    const {t} = this.app;
    return this.table('recent', 'column.result', games, game => {
      if (game.online?.program) return t('bot');
      if (isImported(game)) return t('imported');
      if (game.assisted) return t('remark.assisted');
      return verdict(t, choiceOf(mode, game), game, game.online ?? 'player');
    });
  }

  /** Progress needs two games to show. */
  private chart(recent: readonly GameEntry[]): Chart | undefined {
    const {mode} = this;
    const {t} = this.app;
    const points = recent
      .toReversed()
      .flatMap(({achievement: value}) =>
        value === null ? [] : [{value, label: formatBest(mode.metric, value)}],
      );
    if (points.length < 2) return undefined;
    const label = t('chart', {
      count: points.length,
      first: points[0].label,
      last: points[points.length - 1].label,
    });
    return {label, points};
  }

  private columns(lead: string, hasNames: boolean): string[] {
    const {metric, roundsToWin} = this.mode;
    const points = roundsToWin ? 'figure.rounds' : 'figure.score';
    const best = metric === 'time' ? 'figure.time' : points;
    const names = hasNames ? ['column.name'] : [];
    return [lead, ...names, best, 'column.date'].map(key => this.app.t(key));
  }

  private table(
    name: string,
    lead: string,
    games: readonly GameEntry[],
    leadOf: (game: GameEntry, index: number) => string,
  ): Group {
    const {mode} = this;
    const {t} = this.app;
    const hasNames = games.some(({nickname}) => nickname !== '');
    const items = games.map((game, index) => {
      const {id, nickname, score, stats, date, achievement} = game;
      const value =
        achievement ?? (mode.metric === 'time' ? stats.time : score);
      const cells = [
        leadOf(game, index),
        ...(hasNames ? [nickname] : []),
        formatBest(mode.metric, value),
        formatDate(date, t.language),
      ];
      const help = figureLines(t, mode.figures, stats).join(', ');
      return entry(`${name}.${id}`, cells, {
        help,
        choose: () => this.openEntry(id),
      });
    });
    return {
      heading: t(`heading.${name}`),
      columns: this.columns(lead, hasNames),
      items,
    };
  }

  private variantRows(history: History): Item[] {
    const {t} = this.app;
    const {variant} = this.board;
    const variants = [...new Set(['', ...history.variants, variant])];
    if (variants.length < 2) return [];
    const fields = {
      id: 'variant',
      label: t('row.variant'),
      value: variantName(t, variant, this.mode),
      help: t('variantHelp'),
    };
    const next = {...this.board, variant: cycled(variants, variant, 1)};
    return [button(fields, () => this.turnTo(next))];
  }

  /** That of the game just played, whose rules may have been a room's. */
  private firstBoard(): LeaderboardKey {
    const {setup} = this.app.lastSession ?? {};
    const isJustPlayed = setup?.mode.id === this.mode.id;
    return isJustPlayed ? leaderboardOf(setup) : this.usualBoard(this.mode);
  }

  private usualBoard(mode: Mode): LeaderboardKey {
    return leaderboardOf(this.app.selection.choiceFor(mode));
  }

  private turnTo(board: LeaderboardKey): void {
    this.board = board;
    this.server = new ServerTable(this.app, this.mode, board);
    this.history = this.progress = undefined;
    this.enter();
  }

  private findProgress(history: History): void {
    const {app, mode} = this;
    if (!canReview(app, mode)) return;
    const isShown = (): boolean =>
      app.screens.shows(this) && history === this.history;
    app.whenLoaded(import('../coach/progress.ts'), ({Progress}) => {
      if (isShown())
        this.progress = new Progress(app, mode, history.recent, isShown);
    });
  }

  private openEntry(id: string): void {
    const {store, screens, whenDone} = this.app;
    whenDone(store.game(id), game => {
      if (!screens.shows(this)) return;
      // Another program may have deleted it, and then the list is out of date.
      if (game) screens.open(new EntryPage(this.app, game));
      else this.enter();
    });
  }
}
