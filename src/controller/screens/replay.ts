import {Playback} from '../../games/core/playback.ts';
import type {Replay} from '../../games/core/replay.ts';
import {formatTime} from '../../online/text/format.ts';
import type {App} from '../app.ts';
import {
  canRace,
  canRetry,
  canReview,
  type Owner,
  RACE_KEY,
  RETRY_KEY,
  REVIEW_KEY,
} from '../coach/coaching.ts';
import {stepBack, stepForward} from '../play/piece_steps.ts';
import {importedId} from '../records/imported.ts';
import {exportReplay} from '../records/replay_files.ts';
import type {ScreenView} from './screen.ts';
import {type PlaybackControl, TimelineScreen} from './timeline.ts';

/** An arrow seeks by a fiftieth of the game, and by this many ms at the least. */
const SHORTEST_JUMP = 5000;
const JUMPS = 50;

/** A recorded game, which can be stepped through and sought both ways. */
export class ReplayScreen extends TimelineScreen<Playback> {
  protected readonly kind = 'replay';

  constructor(
    app: App,
    readonly replay: Replay,
    private readonly owner: Owner = {},
  ) {
    super(app, replay, new Playback(replay), {names: replay.names ?? []});
  }

  override show(): ScreenView {
    const shown = super.show();
    const {time} = this.timeline;
    const {time: length, program, names = []} = this.replay;
    // Where several play, the sides have the names.
    const bot = program && names.length === 1 && names[0];
    const label = `${formatTime(time, 0)} / ${formatTime(length, 0)}`;
    return {
      ...shown,
      display: shown.display && {
        ...shown.display,
        remark: [bot, shown.display.remark].filter(Boolean).join(' · '),
        timeline: {time, length, label},
      },
    };
  }

  seek(time: number): void {
    this.wind(() => this.timeline.seek(time));
  }

  protected again(): Playback {
    this.timeline.seek(0);
    return this.timeline;
  }

  protected override controls(): PlaybackControl[] {
    const {app, timeline, replay} = this;
    const jump = Math.max(SHORTEST_JUMP, replay.time / JUMPS);
    const seeks = (by: number) => (): void => this.seek(timeline.time + by);
    const steps = (move: () => void) => (): void =>
      this.wind(move, {pause: true});
    const winders: PlaybackControl[] = [
      {
        name: 'rewind',
        button: {name: 'left'},
        keys: ['ArrowLeft', 'left'],
        act: seeks(-jump),
      },
      {
        name: 'forward',
        button: {name: 'right'},
        keys: ['ArrowRight', 'right'],
        act: seeks(jump),
      },
      {
        name: 'stepBack',
        button: {name: 'extra1', onGlass: 'stepBack'},
        keys: ['Comma', 'Pad:LB'],
        act: steps(() => stepBack(timeline)),
      },
      {
        name: 'step',
        button: {name: 'extra2', onGlass: 'step'},
        keys: ['Period', 'Pad:RB'],
        act: steps(() => stepForward(timeline)),
      },
    ];
    return [
      ...super.controls(),
      ...winders.map(control => ({...control, repeats: true})),
      {
        name: 'export',
        button: {name: 'extra3', onGlass: 'export'},
        keys: ['KeyE', 'Pad:Y'],
        act: () => exportReplay(app, replay),
      },
      ...this.coachControls(),
    ];
  }

  private coachControls(): PlaybackControl[] {
    const {app, replay, owner, timeline} = this;
    const {coaching} = app;
    if (!coaching) return [];
    const review: PlaybackControl = {
      name: 'review',
      button: {name: 'extra4', onGlass: 'review'},
      keys: [REVIEW_KEY, 'Pad:X'],
      act: () => coaching.review(replay, owner),
    };
    const retry: PlaybackControl = {
      name: 'retry',
      button: {name: 'start', onGlass: 'retry'},
      keys: [RETRY_KEY, 'Pad:RT'],
      act: () => coaching.retry(replay, timeline.time),
    };
    const race: PlaybackControl = {
      name: 'race',
      keys: [RACE_KEY, 'Pad:LT'],
      act: () => coaching.race(owner.id ?? importedId(replay), replay),
    };
    return [
      ...(canReview(app, replay.mode) ? [review] : []),
      ...(canRetry(replay) ? [retry] : []),
      ...(canRace(app, replay.mode) ? [race] : []),
    ];
  }
}
