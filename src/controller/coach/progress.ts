import type {Mode} from '../../games/core/mode.ts';
import {peopleIn} from '../../games/core/seats.ts';
import type {App} from '../app.ts';
import {type Group, type Item, paragraphs, text} from '../panel/items.ts';
import {choiceOf, replayOf} from '../records/stored_games.ts';
import type {GameEntry} from '../store/types.ts';
import {ownerOf} from './coaching.ts';
import {commonestHabit} from './habits.ts';
import {sent} from './sent_recording.ts';
import {keepReview, summariesOf, type Summary} from './summaries.ts';

const MOST_GAMES = 20;
const SECOND = 1000;
const MINUTE = 60_000;

/** What a chart shows of a game; `undefined` where the game has no such figure. */
type Measure = (game: GameEntry, summary?: Summary) => number | undefined;

/** By their keys under `progress` in the texts. */
const MEASURES: Readonly<Record<string, Measure>> = {
  accuracy: (_, summary) => summary?.accuracy,
  pieces: ({stats}) => stats.pieces && (stats.pieces * SECOND) / stats.time,
  points: ({score, stats}) =>
    'pieces' in stats ? undefined : Math.round((score * MINUTE) / stats.time),
  faults: ({stats}) => stats.faults,
  mistakes: ({stats}, summary) =>
    'faults' in stats ? undefined : summary?.mistakes,
};

/** The charts of the player's latest games on one leaderboard. */
export class Progress {
  /** Oldest first. */
  private readonly games: readonly GameEntry[];
  /** The games that are still to be reviewed, newest first. */
  private waiting: readonly GameEntry[];
  private hasFailed = false;

  /** It reviews those that have no summary yet, for as long as it `isShown`. */
  constructor(
    private readonly app: App,
    private readonly mode: Mode,
    recent: readonly GameEntry[],
    private readonly isShown: () => boolean,
  ) {
    const isAlone = (game: GameEntry): boolean =>
      peopleIn(mode.seats(choiceOf(mode, game).options)).length === 1;
    const own = recent
      .filter(game => ownerOf(game).id && game.stats.time > 0)
      .filter(game => game.online ?? isAlone(game))
      .slice(0, MOST_GAMES);
    const known = this.summaries();
    this.games = own.toReversed();
    this.waiting = own.filter(({id}) => !known.has(id));
    const fail = (error: unknown): void => {
      this.hasFailed = true;
      app.log?.('warn', String(error));
    };
    app.whenDone(this.reviewAll().catch(fail), () => {});
  }

  group(): Group {
    const {t} = this.app;
    const known = this.summaries();
    const charts = Object.entries(MEASURES).flatMap(([name, measure]) =>
      this.chart(
        name,
        this.games.map(game => measure(game, known.get(game.id))),
      ),
    );
    const habit = commonestHabit(
      this.games.flatMap(({id}) => known.get(id) ?? []),
    );
    const {length: left} = this.waiting;
    const lines = [
      habit &&
        t('progress.habit', {
          habit: t(`habit.${habit.name}`),
          times: habit.count,
        }),
      left > 0 &&
        (this.hasFailed ? t('review.failed') : t('progress.waiting', {left})),
    ].filter(line => typeof line === 'string');
    return {
      heading: t('progress.heading'),
      items: [...charts, ...paragraphs('progress', lines)],
    };
  }

  private summaries(): Map<string, Summary> {
    const kept = this.app.settings.get(summariesOf(this.mode));
    return new Map(kept.map(summary => [summary.id, summary]));
  }

  private chart(name: string, values: Array<number | undefined>): Item[] {
    const known = values.filter(value => value !== undefined);
    if (known.length === 0) return [];
    const top = name === 'accuracy' ? 100 : Math.max(...known) || 1;
    return [
      text({
        id: `progress.${name}`,
        label: this.app.t(`progress.${name}`),
        value: `${Number(known.at(-1)!.toFixed(2))}`,
        bars: known.map(value => Math.round((100 * value) / top)),
      }),
    ];
  }

  private async reviewAll(): Promise<void> {
    const {app} = this;
    for (const {id, online} of this.waiting) {
      const game = await app.store.game(id);
      const recording = game && replayOf(game);
      if (!this.isShown()) return;
      if (recording) {
        const {mode, options} = recording;
        const seat = online?.seat ?? peopleIn(mode.seats(options))[0];
        await app.coach!.follow('review', [sent(recording), seat], review => {
          if (review.progress === 1)
            keepReview(app, {id, recording, seat}, review);
          return this.isShown();
        });
      }
      this.waiting = this.waiting.slice(1);
      app.defer();
    }
  }
}
