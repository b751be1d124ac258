import {leaderboardOf} from '../../games/core/record.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {Entry} from '../../online/api.ts';
import type {App} from '../app.ts';
import {row} from '../panel/items.ts';
import {loginAt} from '../players/secrets.ts';
import {importReplay} from '../records/replay_files.ts';
import {beginGame, continueGame} from '../screens/new_game.ts';
import {Page, type PageContent} from '../screens/page.ts';
import {ReplayScreen} from '../screens/replay.ts';
import {ServerTable} from '../screens/server_table.ts';
import {raceRecordRows} from '../screens/ways_in.ts';
import {SERVER} from '../settings/profile.ts';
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
  private readonly table: ServerTable;

  constructor(
    app: App,
    private readonly choice: Choice,
  ) {
    super(app);
    this.table = new ServerTable(app, choice.mode, leaderboardOf(choice));
  }

  enter(): void {
    this.table.ask();
  }

  protected content(): PageContent {
    const {app, choice, table} = this;
    const words = dailyTexts(app.t);
    const result = resultOf(app, choice);
    const first = app.games.predecessor(choice) ? 'continue' : 'play';
    const leader = result && table.entries.at(0);
    const items = [
      row(app.t, result ? 'practise' : first, () => play(app, choice)),
      ...(result ? raceRecordRows(app, choice) : []),
      ...(result ? sharingRows(app, choice, result) : []),
      ...(leader ? [row(words, 'leader', () => this.watch(leader))] : []),
    ];
    const {line} = twistOf(app, choice);
    return {
      title: modeName(app.t, choice.mode),
      lines: result
        ? sharedLines(app, choice, result)
        : [`${choice.options.day}`, line, words('counts')],
      groups: [{items}, ...table.groups()],
    };
  }

  private async askFor({id}: Entry): Promise<Uint8Array | string> {
    const {app} = this;
    const {server, ...asker} = await loginAt(app, app.settings.get(SERVER));
    return app.scoreServer.replay(server, id, asker);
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
