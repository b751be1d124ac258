import {peopleIn} from '../../games/core/seats.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {App} from '../app.ts';
import {appControl} from '../input/bindings.ts';
import {anyPad, intentOf, type Press} from '../input/keys.ts';
import {Commentary} from '../play/commentary.ts';
import {displayOf} from '../play/display.ts';
import {Ending, endingKindOf} from '../play/ending.ts';
import {type Timeline, TimelinePlayer} from '../play/timeline.ts';
import {SoundCues} from '../sounds.ts';
import type {Viewpoint} from '../texts/phrases.ts';
import {resultLines, verdict} from '../texts/results.ts';
import type {ButtonFace} from '../view.ts';
import type {Screen, ScreenView} from './screen.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** Any faster, and the beeps run together. */
const FASTEST_WITH_SOUND = 2;

export interface PlaybackControl {
  /** Its label's key under `hint` in the texts. */
  readonly name: string;
  /** Keys, or what keys mean in menus. The first is the key that hints show. */
  readonly keys: readonly string[];
  /** The button that works it on the case, and so on the glass. */
  readonly button?: Pick<ButtonFace, 'name' | 'onGlass'>;
  readonly repeats?: boolean;
  act(): void;
}

/** A game that the player only watches, at a speed of their choosing. */
export abstract class TimelineScreen<T extends Timeline> implements Screen {
  /** Its remark's key under `remark` in the texts. */
  protected abstract readonly kind: 'watch' | 'replay';
  private readonly people: readonly number[];
  private player!: TimelinePlayer;
  private commentary!: Commentary;
  private celebration?: Ending;
  private speed = 1;

  constructor(
    protected readonly app: App,
    protected readonly setup: Setup,
    protected timeline: T,
    private readonly viewpoint: Viewpoint = 'onlooker',
  ) {
    this.people = peopleIn(setup.mode.seats(setup.options));
    this.load(timeline);
    this.player.run(this.speed);
  }

  show(): ScreenView {
    const {t, keyHints, games} = this.app;
    const {setup, celebration, viewpoint} = this;
    const {scene, isRunning} = this.player;
    const controls = this.controls();
    // Space is too long a word for the Pause button, in some languages.
    const pauseKey = keyHints.app('pause').at(0)?.keys ?? '';
    const ending = scene.result && verdict(t, setup, scene, viewpoint);
    return {
      display: {
        ...displayOf(t, setup, celebration?.scene ?? scene, {
          viewpoint,
          best: games.best(setup),
          driven: this.kind === 'watch' ? this.people : [],
        }),
        paused: !isRunning && !this.timeline.isFinished,
        headline: ending,
        isWatched: true,
        remark: t(`remark.${this.kind}`, {speed: this.speed}),
      },
      hints: controls.map(({name, keys}) =>
        keyHints.fixed(`hint.${name}`, keys[0]),
      ),
      buttons: controls.flatMap(({name, keys, button}) =>
        button
          ? {
              ...button,
              label: t(`hint.${name}`),
              keys:
                button.name === 'pause' ? pauseKey : keyHints.caption(keys[0]),
            }
          : [],
      ),
      announcement: ending
        ? [ending, ...resultLines(t, setup, scene, viewpoint)].join('. ')
        : this.commentary.announcement,
    };
  }

  press({key, isRepeat}: Press): boolean {
    this.celebration?.skip();
    const names = [
      anyPad(key),
      intentOf(key),
      appControl(this.app.settings, key),
    ];
    const controls = this.controls();
    const control =
      controls.find(({button}) => key === `Button:${button?.name}`) ??
      controls.find(({keys}) => keys.some(name => names.includes(name)));
    if (control && (control.repeats || !isRepeat)) control.act();
    return control !== undefined;
  }

  interrupt(): void {
    this.celebration?.skip();
    this.player.stop();
  }

  close(): void {
    this.interrupt();
  }

  /** What to show when this has ended and the player wants more. */
  protected abstract again(): T;

  protected controls(): PlaybackControl[] {
    const toggle = this.player.isRunning ? 'pause' : 'play';
    return [
      {
        name: toggle,
        button: {name: 'pause', onGlass: toggle},
        keys: ['Space', 'action', 'enter', 'start', 'pause'],
        act: () => this.toggle(),
      },
      {
        name: 'back',
        button: {name: 'menu', onGlass: 'back'},
        keys: ['Escape', 'back'],
        act: () => this.app.screens.pop(),
      },
      {
        name: 'faster',
        button: {name: 'up', onGlass: 'faster'},
        keys: ['ArrowUp', 'up'],
        act: () => this.shift(1),
      },
      {
        name: 'slower',
        button: {name: 'down', onGlass: 'slower'},
        keys: ['ArrowDown', 'down'],
        act: () => this.shift(-1),
      },
    ];
  }

  /** Moves the timeline by hand, in silence. */
  protected wind(move: () => void, {pause = false} = {}): void {
    const runsOn = this.player.isRunning && !pause;
    move();
    this.interrupt();
    this.load(this.timeline);
    if (runsOn) this.player.run(this.speed);
  }

  private toggle(): void {
    if (this.player.isRunning) return this.player.stop();
    if (this.timeline.isFinished) this.load(this.again());
    this.player.run(this.speed);
  }

  private shift(by: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
    if (this.player.isRunning) this.player.run(this.speed);
  }

  private load(timeline: T): void {
    const {app} = this;
    this.timeline = timeline;
    this.celebration = undefined;
    this.player = new TimelinePlayer(app.clock, timeline, () => {
      const {scene} = this.player;
      const sounds = cues.since(scene);
      const isWon = endingKindOf(this.setup, scene, 'onlooker') === 'won';
      if (this.speed <= FASTEST_WITH_SOUND || isWon) app.sounds.play(sounds);
      if (isWon) this.celebration = new Ending(app, 'won', scene);
      this.commentary.follow(scene);
    });
    const cues = new SoundCues(this.player.scene, this.people);
    this.commentary = new Commentary(app.t, this.player.scene);
  }
}
