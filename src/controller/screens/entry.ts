import {playThrough} from '../../games/core/recording.ts';
import type {Replay} from '../../games/core/replay.ts';
import type {Context} from '../context.ts';
import {formatDate} from '../../text/format.ts';
import {paragraphs} from '../panel/items.ts';
import type {StoredGame} from '../ports/store.ts';
import {exportReplay} from '../records/replay_files.ts';
import {replayOf} from '../records/stored_games.ts';
import {variantName} from '../texts/phrases.ts';
import {reportLines, verdict} from '../texts/results.ts';
import {link, Page, type PageSheet, row} from './page.ts';
import {ReplayScreen} from './replay.ts';

/** One game from the history. One that cannot be played can still be deleted. */
class EntryPage extends Page {
  readonly replay: Replay | undefined;
  private readonly report: readonly string[];

  constructor(
    context: Context,
    private readonly game: StoredGame,
  ) {
    super(context);
    const {t} = context;
    const replay = (this.replay = replayOf(game));
    this.report = replay
      ? [
          verdict(t, replay.mode, game),
          ...reportLines(t, replay.mode, playThrough(replay).view()),
          ...(game.assisted ? [t('noRecord.assisted')] : []),
        ]
      : [t('notice.unreadable')];
  }

  protected sheet(): PageSheet {
    const {context, game, replay} = this;
    const {t, ports, screens} = context;
    const uses = replay && [
      link(context, 'replay', () => new ReplayScreen(context, replay)),
      row(context, 'export', () => void exportReplay(context, replay)),
    ];
    const remove = this.confirmed('delete', () => {
      void ports.store.remove(game.id);
      screens.pop();
    });
    return {
      title: t(`mode.${game.mode}.name`),
      lines: [
        formatDate(game.date, t.language),
        ...(game.variant ? [variantName(t, game.variant)] : []),
      ],
      groups: [
        {items: [...(uses ?? []), remove]},
        {heading: t('column.result'), items: paragraphs('report', this.report)},
      ],
    };
  }
}

export async function openEntry(context: Context, id: string): Promise<void> {
  const {ports, screens} = context;
  const asker = screens.top;
  const game = await ports.store.game(id);
  if (!screens.shows(asker)) return;
  // Another program may have deleted it, and then the list is out of date.
  if (game) screens.push(new EntryPage(context, game));
  else asker.enter?.();
  context.refresh();
}
