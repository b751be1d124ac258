/** @fileoverview A board's games as tables and as a chart. */

import type {Mode} from '../../games/core/mode.ts';
import {formatBest, formatDate} from '../../text/format.ts';
import {entry, type Group, type Item, text} from '../panel/items.ts';
import type {ServerScore} from '../ports/network.ts';
import type {GameEntry} from '../ports/store.ts';
import type {Translate} from '../texts/catalogue.ts';
import {figureLines} from '../texts/phrases.ts';
import {verdict} from '../texts/results.ts';
import type {Chart} from '../view.ts';

/** A server's table, or why there is none. */
export type ServerTable = readonly ServerScore[] | 'asking' | 'unreachable';

export class ScoreTables {
  constructor(
    private readonly t: Translate,
    private readonly mode: Mode,
    private readonly open: (game: GameEntry) => void,
  ) {}

  top(games: readonly GameEntry[]): Group {
    const items = games.map((game, index) =>
      this.gameRow(`top.${game.id}`, `${index + 1}`, game),
    );
    return this.table('top', ['column.place'], items);
  }

  recent(games: readonly GameEntry[]): Group {
    const {t, mode} = this;
    const items = games.map(game => {
      const result = game.assisted
        ? t('remark.assisted')
        : verdict(t, mode, game);
      return this.gameRow(`recent.${game.id}`, result, game);
    });
    return this.table('recent', ['column.result'], items);
  }

  server(scores: ServerTable): Group {
    const {t, mode} = this;
    if (typeof scores === 'string') return this.table('server', [], [], scores);
    const items = scores.map(({nickname, best, date}, index) =>
      entry(`server.${index}`, [
        `${index + 1}. ${nickname}`,
        formatBest(mode.metric, best),
        formatDate(date, t.language),
      ]),
    );
    return this.table('server', ['option.nickname.label'], items);
  }

  /** Progress needs two games to show. */
  chart(recent: readonly GameEntry[]): Chart | undefined {
    const {t, mode} = this;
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

  private table(
    name: string,
    lead: string[],
    items: Item[],
    why = 'empty',
  ): Group {
    const {t, mode} = this;
    const heading = t(`heading.${name}`);
    if (items.length === 0) {
      return {heading, items: [text({id: name, label: t(`table.${why}`)})]};
    }
    const best = mode.metric === 'time' ? 'figure.time' : 'figure.score';
    const columns = [...lead, best, 'column.date'].map(key => t(key));
    return {heading, columns, items};
  }

  private gameRow(id: string, lead: string, game: GameEntry): Item {
    const {t, mode} = this;
    const {score, stats, date, achievement} = game;
    const value = achievement ?? (mode.metric === 'time' ? stats.time : score);
    const cells = [
      lead,
      formatBest(mode.metric, value),
      formatDate(date, t.language),
    ];
    const help = figureLines(t, mode.figures, stats).join(', ');
    return entry(id, cells, {help, choose: () => this.open(game)});
  }
}
