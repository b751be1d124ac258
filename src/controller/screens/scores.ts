import type {Mode} from '../../games/core/mode.ts';
import type {LeaderboardKey} from '../../games/core/record.ts';
import {MODES} from '../../games/modes.ts';
import {formatBest} from '../../text/format.ts';
import {button, cycled, type Item, pagerOver} from '../panel/items.ts';
import type {History} from '../ports/store.ts';
import {boardOf} from '../records/stored_games.ts';
import {optionsOf} from '../settings/mode_options.ts';
import {SERVER} from '../settings/profile.ts';
import {labelled, modeName, variantName} from '../texts/phrases.ts';
import {openEntry} from './entry.ts';
import {Page, type PageSheet, row} from './page.ts';
import {ScoreTables, type ServerTable} from './score_tables.ts';

/** One board at a time: its best games, the server's, and its latest. */
export class ScoresPage extends Page {
  private mode = this.context.mode;
  private board = this.usualBoard(this.mode);
  private history?: History;
  private server?: ServerTable;

  enter(): void {
    void this.readHistory(this.board);
    void this.askServer(this.board);
  }

  protected sheet(): PageSheet {
    const {context, mode, board, history, server} = this;
    const {t, shelf, ports} = context;
    const tables = new ScoreTables(
      t,
      mode,
      ({id}) => void openEntry(context, id),
    );
    const record = shelf.record(board);
    const groups = history && [
      {items: this.variantRows(history)},
      tables.top(history.top),
      ...(server ? [tables.server(server)] : []),
      tables.recent(history.recent),
      {
        items: ports.frontEnd.pickReplay
          ? [row(context, 'openReplay', () => ports.frontEnd.pickReplay?.())]
          : [],
      },
    ];
    return {
      title: t('row.scores'),
      pager: pagerOver(MODES, mode, modeName(t, mode), next => {
        this.mode = next;
        this.turnTo(this.usualBoard(next));
      }),
      lines:
        record === undefined
          ? []
          : [labelled(t, 'figure.record', formatBest(mode.metric, record))],
      chart: history && tables.chart(history.recent),
      groups: groups?.filter(({items}) => items.length > 0) ?? [],
    };
  }

  private variantRows(history: History): Item[] {
    const {t} = this.context;
    const {variant} = this.board;
    const variants = [...new Set(['', ...history.variants, variant])];
    if (variants.length < 2) return [];
    const fields = {
      id: 'variant',
      label: t('row.variant'),
      value: variantName(t, variant),
      help: t('variantHelp'),
    };
    const next = {...this.board, variant: cycled(variants, variant, 1)};
    return [button(fields, () => this.turnTo(next))];
  }

  private usualBoard(mode: Mode): LeaderboardKey {
    return boardOf(mode, optionsOf(this.context.settings, mode));
  }

  private turnTo(board: LeaderboardKey): void {
    this.board = board;
    this.history = this.server = undefined;
    this.enter();
  }

  private async readHistory(board: LeaderboardKey): Promise<void> {
    const history = await this.context.ports.store.history(board);
    if (board !== this.board) return;
    this.history = history;
    await this.context.reload();
  }

  private async askServer(board: LeaderboardKey): Promise<void> {
    const {settings, outbox, ports} = this.context;
    const address = settings.get(SERVER);
    if (address === '') return;
    this.server ??= 'asking';
    await outbox.flush();
    if (board !== this.board) return;
    const scores = await ports.scoreServer.table(address, board);
    if (board !== this.board) return;
    this.server = scores ?? 'unreachable';
    this.context.refresh();
  }
}
