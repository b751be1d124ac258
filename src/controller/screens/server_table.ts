import type {Mode} from '../../games/core/mode.ts';
import {isDaily, type LeaderboardKey} from '../../games/core/record.ts';
import type {Entry} from '../../online/api.ts';
import {formatBest, formatDate} from '../../online/text/format.ts';
import type {App} from '../app.ts';
import {entry, type Group, text} from '../panel/items.ts';
import {SERVER} from '../settings/profile.ts';

/** The score server's best on one leaderboard. With no server it has no rows. */
export class ServerTable {
  entries: readonly Entry[] = [];
  /** What is said in place of entries. */
  private state?: 'asking' | 'unreachable' | 'vacant';

  constructor(
    private readonly app: App,
    private readonly mode: Mode,
    private readonly board: LeaderboardKey,
  ) {}

  /** The player's own scores are sent first, and it may not be wanted by then. */
  ask(isWanted = (): boolean => true): void {
    const {settings, outbox, scoreServer, whenDone} = this.app;
    const address = settings.get(SERVER);
    if (address === '') return;
    this.state ??= 'asking';
    const answer = outbox
      .flush()
      .then(() => (isWanted() ? scoreServer.table(address, this.board) : []));
    whenDone(answer, entries => {
      this.entries = entries ?? [];
      this.state = entries ? 'vacant' : 'unreachable';
    });
  }

  groups(): Group[] {
    const {mode, entries, state} = this;
    const {t} = this.app;
    if (!state) return [];
    const heading = t('heading.server');
    if (entries.length === 0) {
      const label = t(`table.${state}`);
      return [{heading, items: [text({id: 'server', label})]}];
    }
    const hasDates = !isDaily(mode);
    const columns = [
      t('column.place'),
      t('column.name'),
      t(mode.metric === 'time' ? 'figure.time' : 'figure.score'),
      ...(hasDates ? [t('column.date')] : []),
    ];
    const items = entries.map(({nickname, best, date}, index) =>
      entry(`server.${index}`, [
        `${index + 1}`,
        nickname,
        formatBest(mode.metric, best),
        ...(hasDates ? [formatDate(date, t.language)] : []),
      ]),
    );
    return [{heading, columns, items}];
  }
}
