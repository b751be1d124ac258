import {leaderboardOf} from '../../games/core/record.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {Entry} from '../../online/api.ts';
import type {App} from '../app.ts';
import {entry, type Group, row, text} from '../panel/items.ts';
import {secretFor} from '../players/secrets.ts';
import {importReplay} from '../records/replay_files.ts';
import {beginGame, continueGame} from '../screens/new_game.ts';
import {Page, type PageContent} from '../screens/page.ts';
import {ReplayScreen} from '../screens/replay.ts';
import {nicknameOf, SERVER} from '../settings/profile.ts';
import {dailyTexts} from '../texts/daily.ts';
import {modeName} from '../texts/phrases.ts';
import {nextAttempt, resultOf} from './attempts.ts';
import {sharedLines, sharingRows, twistOf} from './standing.ts';

/** Goes on with a first attempt, or begins the next. */
export function play(app: App, choice: Choice): void {
  const saved = app.games.predecessor(choice);
  if (saved) continueGame(app, saved.id);
  else beginGame(app, nextAttempt(app, choice));
}

/** One day's game: the way to play it, its result, and the server's table. */
export class DayPage extends Page {
  private table?: readonly Entry[] | 'asking' | 'unreachable';

  constructor(
    app: App,
    private readonly choice: Choice,
  ) {
    super(app);
  }

  enter(): void {
    const {settings, outbox, scoreServer, whenDone} = this.app;
    const address = settings.get(SERVER);
    if (address === '') return;
    this.table ??= 'asking';
    const board = leaderboardOf(this.choice);
    const table = outbox.flush().then(() => scoreServer.table(address, board));
    whenDone(table, entries => (this.table = entries ?? 'unreachable'));
  }

  protected content(): PageContent {
    const {app, choice, table} = this;
    const words = dailyTexts(app.t);
    const result = resultOf(app, choice);
    const first = app.games.predecessor(choice) ? 'continue' : 'play';
    const leader = result && typeof table === 'object' && table.at(0);
    const items = [
      row(app.t, result ? 'practise' : first, () => play(app, choice)),
      ...(result ? sharingRows(app, choice, result) : []),
      ...(leader ? [row(words, 'leader', () => this.watch(leader))] : []),
    ];
    const {line} = twistOf(app, choice);
    return {
      title: modeName(app.t, choice.mode),
      lines: result
        ? sharedLines(app, choice, result)
        : [`${choice.options.day}`, line, words('counts')],
      groups: [{items}, ...(table ? [this.tableGroup(table)] : [])],
    };
  }

  private tableGroup(table: readonly Entry[] | string): Group {
    const {t} = this.app;
    const heading = t('heading.server');
    if (typeof table === 'string' || table.length === 0) {
      const label = t(`table.${typeof table === 'string' ? table : 'vacant'}`);
      return {heading, items: [text({id: 'server', label})]};
    }
    return {
      heading,
      columns: ['column.place', 'column.name', 'figure.score'].map(key =>
        t(key),
      ),
      items: table.map(({nickname, best}, index) =>
        entry(`server.${index}`, [`${index + 1}`, nickname, `${best}`]),
      ),
    };
  }

  private async askFor({id}: Entry): Promise<Uint8Array | string> {
    const {settings, fetchReplay} = this.app;
    const [address, nickname] = [settings.get(SERVER), nicknameOf(settings)];
    const secret = nickname
      ? await secretFor(this.app, address, nickname)
      : undefined;
    return fetchReplay!(address, id, {nickname, secret});
  }

  private watch(leader: Entry): void {
    const {app} = this;
    const {t, screens, notices} = app;
    app.whenDone(this.askFor(leader), file => {
      if (!screens.shows(this)) return;
      if (typeof file === 'string')
        return notices.reply(dailyTexts(t)(`unwatched.${file}`));
      const replay = importReplay(app, file);
      if (replay) screens.open(new ReplayScreen(app, replay));
    });
  }
}
