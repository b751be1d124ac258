import {playThrough} from '../../games/core/recording.ts';
import type {Replay} from '../../games/core/replay.ts';
import {formatDate} from '../../online/text/format.ts';
import type {App} from '../app.ts';
import {canRace, canReview, ownerOf, REVIEW_KEY} from '../coach/coaching.ts';
import type {Press} from '../input/keys.ts';
import {paragraphs, row} from '../panel/items.ts';
import {exportReplay} from '../records/replay_files.ts';
import {replayOf} from '../records/stored_games.ts';
import type {StoredGame} from '../store/types.ts';
import {variantName} from '../texts/phrases.ts';
import {reportLines, verdict} from '../texts/results.ts';
import type {Hint, Panel} from '../view.ts';
import {confirmed, Page, type PageContent} from './page.ts';
import {ReplayScreen} from './replay.ts';

/** One game from the history. One that cannot be played can still be deleted. */
export class EntryPage extends Page {
  readonly replay: Replay | undefined;
  private readonly report: readonly string[];

  constructor(
    app: App,
    private readonly game: StoredGame,
  ) {
    super(app);
    const {t} = app;
    const replay = (this.replay = replayOf(game));
    const viewpoint = game.online ?? 'player';
    const scene = replay && playThrough(replay).view();
    this.report =
      replay && scene
        ? [
            verdict(t, replay, scene, viewpoint),
            ...reportLines(t, replay, scene, viewpoint),
            ...(game.assisted ? [t('noRecord.assisted')] : []),
          ]
        : [t('notice.unreadable')];
  }

  override press(press: Press): boolean {
    if (press.key !== REVIEW_KEY) return super.press(press);
    this.form.choose('review');
    return true;
  }

  protected override hints(panel: Panel): Hint[] {
    const {app, replay} = this;
    const review = app.keyHints.fixed('hint.review', REVIEW_KEY);
    const hasReview = replay && canReview(app, replay.mode);
    return [...(hasReview ? [review] : []), ...super.hints(panel)];
  }

  protected content(): PageContent {
    const {app, game, replay} = this;
    const {t, store, screens} = app;
    const owner = ownerOf(game);
    const uses = replay && [
      row(t, 'replay', () =>
        screens.open(new ReplayScreen(app, replay, owner)),
      ),
      ...(canReview(app, replay.mode)
        ? [row(t, 'review', () => app.coaching!.review(replay, owner))]
        : []),
      ...(canRace(app, replay.mode)
        ? [row(t, 'race', () => app.coaching!.race(game.id, replay))]
        : []),
      row(t, 'export', () => exportReplay(app, replay)),
    ];
    const title = t(`mode.${game.mode}.name`);
    const lines = [
      game.nickname,
      formatDate(game.date, t.language),
      game.variant && variantName(t, game.variant, replay?.mode),
    ].filter(Boolean);
    const remove = confirmed(app, {
      id: 'delete',
      details: [[title, ...lines].join(', ')],
      act() {
        void store.remove(game.id);
        screens.pop();
      },
    });
    return {
      title,
      lines,
      groups: [
        {items: [...(uses ?? []), remove]},
        {heading: t('column.result'), items: paragraphs('report', this.report)},
      ],
    };
  }
}
