import {Playback} from '../../games/core/playback.ts';
import type {Replay} from '../../games/core/replay.ts';
import {peopleIn} from '../../games/core/seats.ts';
import {gameOf} from '../../games/review/reviewable.ts';
import type {Move} from '../../games/review/types.ts';
import {formatTime} from '../../online/text/format.ts';
import type {App} from '../app.ts';
import type {Press} from '../input/keys.ts';
import {button, cycled, type Item, row} from '../panel/items.ts';
import {displayOf} from '../play/display.ts';
import {readout} from '../play/readouts.ts';
import {Page, type PageContent} from '../screens/page.ts';
import {ReplayScreen} from '../screens/replay.ts';
import type {ScreenView} from '../screens/screen.ts';
import {drillsRows} from '../screens/ways_in.ts';
import {adviceLines, coachTexts} from '../texts/coach.ts';
import {sideNames} from '../texts/phrases.ts';
import type {Display, Hint, ReviewView} from '../view.ts';
import {canRetry, type Owner, RETRY_KEY} from './coaching.ts';
import {barAt, moveNear} from './mistakes.ts';
import {advised} from './move_picture.ts';
import {ReviewWalk} from './review_walk.ts';

/** The rows that have a key of their own. */
const SHORTCUTS: Readonly<Record<string, string>> = {
  KeyN: 'nextMistake',
  [RETRY_KEY]: 'retry',
};
const ACCURACY_WIDTH = 3;
/** Milliseconds of the replay before a move, which alone would be a blink. */
const LEAD_IN = 2000;
/** A snake tries again from before its bad turn can have been queued. */
const RUN_UP_STEPS = 3;

/** One seat's game, move by move, with what the coach thinks of each. */
export class ReviewScreen extends Page {
  private readonly playback: Playback;
  /** The seats that can be reviewed. */
  private readonly seats: readonly number[];
  private walk: ReviewWalk;

  constructor(
    app: App,
    readonly replay: Replay,
    private readonly owner: Owner,
  ) {
    super(app);
    const people = peopleIn(replay.mode.seats(replay.options));
    this.seats = owner.seat === undefined ? people : [owner.seat];
    this.playback = new Playback(replay);
    const id = this.seats.length === 1 ? owner.id : undefined;
    this.walk = new ReviewWalk(app, replay, this.seats[0] ?? 0, id);
  }

  enter(): void {
    this.walk.start();
  }

  close(): void {
    this.walk.stop();
  }

  update(): void {
    const {move} = this;
    // With no advice to draw, the piece shows as it is about to lock.
    const before = move && Math.max(move.from, move.advice ? 0 : move.time - 1);
    this.playback.seek(before ?? this.replay.time);
  }

  override show(): ScreenView {
    const {pager, review, lines} = this.form.panel();
    const said = [pager?.label, review?.verdict, ...lines];
    return {
      ...super.show(),
      display: this.position().display,
      announcement: said.filter(Boolean).join('. '),
    };
  }

  override press(press: Press): boolean {
    const id = SHORTCUTS[press.key];
    if (id && !press.isRepeat) this.form.choose(id);
    return id !== undefined || super.press(press);
  }

  seek(time: number): void {
    this.walk.goTo(moveNear(this.walk.moves, time));
  }

  protected content(): PageContent {
    const {walk, move} = this;
    const {t, frontEnd} = this.app;
    const {index, moves, bars, stops} = walk;
    const count = moves.length;
    return {
      title: t('row.review'),
      pager: move && {
        label: t('review.move', {number: index + 1, all: count}),
        index,
        count,
        turn: by => walk.goTo(index + by),
      },
      lines: this.lines(),
      review: {
        verdict: this.verdict(),
        legend: this.position().legend,
        status: this.status(),
        bars,
        bar: barAt(moves, index),
        graphLabel: t('review.graph', {marked: stops.length}),
      },
      groups: [{items: this.rows(), halved: frontEnd.can.handheld}],
    };
  }

  protected override hints(): Hint[] {
    const keys = this.app.keyHints;
    const ids = this.rows().map(({row}) => row.id);
    return [
      ...Object.entries(SHORTCUTS)
        .filter(([, id]) => ids.includes(id))
        .map(([key, id]) => keys.fixed(`row.${id}`, key)),
      keys.fixed('review.byMove', 'ArrowLeft', 'ArrowRight'),
      keys.fixed('hint.choose', 'Enter'),
      keys.fixed('hint.back', 'Escape'),
      ...keys.quit(),
    ];
  }

  private get move(): Move | undefined {
    return this.walk.moves[this.walk.index];
  }

  private position(): {display: Display; legend: ReviewView['legend']} {
    const {replay, move, walk} = this;
    const {t} = this.app;
    const scene = this.playback.view();
    const whole = displayOf(t, replay, scene, {viewpoint: 'onlooker'});
    const own = {...(whole.fields[walk.seat] ?? whole.fields[0]), banners: []};
    const {field, legend} = move?.advice
      ? advised(t, own, move.advice, gameOf(replay.mode) === 'snake')
      : {field: {...own, above: undefined}, legend: []};
    // A part of the moves, with the worst judged last, would mislead.
    const accuracy = walk.isDone && move ? walk.review!.accuracy : '';
    const readouts = [readout(t, 'accuracy', accuracy, ACCURACY_WIDTH)];
    return {display: {...whole, fields: [field], readouts, sides: []}, legend};
  }

  private verdict(): string {
    const {move} = this;
    if (!move?.grade) return '';
    const grade = coachTexts(this.app.t)(`grade.${move.grade}`);
    return `${grade} · ${formatTime(move.time, 0)}`;
  }

  private lines(): string[] {
    const {t} = this.app;
    const {advice} = this.move ?? {};
    const {review, index, stops, isDone, hasFailed} = this.walk;
    if (hasFailed) return [t('review.failed')];
    if (advice) return adviceLines(t, advice);
    if (!review || !isDone) return stops.length > 0 ? [] : [t('review.wait')];
    if (index < 0) return [t('review.noMoves')];
    if (index < review.leftOut) return [t('review.leftOut')];
    return stops.length > 0 ? [] : [t('review.clean')];
  }

  private status(): string {
    const {t} = this.app;
    const {review, index, stops, isDone, hasFailed} = this.walk;
    if (hasFailed) return '';
    const percent = Math.floor(100 * (review?.progress ?? 0));
    if (!isDone) return t('review.progress', {percent});
    const number = stops.indexOf(index) + 1;
    return number ? t('review.mistake', {number, all: stops.length}) : '';
  }

  private rows(): Item[] {
    const {app, replay, walk, seats} = this;
    const {t, coaching} = app;
    const from = this.move?.from ?? 0;
    const isClean = walk.isDone && walk.stops.length === 0;
    const onward = walk.hasFailed
      ? row(t, 'reviewAgain', () => walk.start())
      : row(t, 'nextMistake', () => walk.goToNextMistake());
    const retry = (): void => coaching!.retry(replay, this.runUp());
    return [
      ...(isClean ? [] : [onward]),
      ...(canRetry(replay) ? [row(t, 'retry', retry)] : []),
      row(t, 'watchFrom', () => this.watch(from)),
      ...drillsRows(app),
      ...(seats.length > 1 ? [this.seatRow()] : []),
    ];
  }

  private runUp(): number {
    const {moves, index} = this.walk;
    const steps = gameOf(this.replay.mode) === 'snake' ? RUN_UP_STEPS : 0;
    return moves[Math.max(index - steps, 0)]?.from ?? 0;
  }

  private watch(from: number): void {
    const screen = new ReplayScreen(this.app, this.replay, this.owner);
    screen.seek(from - LEAD_IN);
    this.app.screens.open(screen);
  }

  private seatRow(): Item {
    const {app, replay, walk, seats} = this;
    const names = sideNames(app.t, replay, {names: replay.names ?? []});
    const label = app.t('review.whose', {name: names[walk.seat]});
    return button({id: 'seat', label}, () => {
      walk.stop();
      this.walk = new ReviewWalk(app, replay, cycled(seats, walk.seat, 1));
      this.walk.start();
    });
  }
}
