import type {Setup} from '../../games/core/setup.ts';
import type {Context} from '../context.ts';
import {appControl} from '../input/bindings.ts';
import {anyPad, intentOf} from '../input/keys.ts';
import {Commentary} from '../play/commentary.ts';
import {displayOf} from '../play/display.ts';
import {type Film, Projector} from '../play/projector.ts';
import {boardOf} from '../records/stored_games.ts';
import {resultLines, verdict} from '../texts/results.ts';
import type {Press, Screen, Shown} from './screen.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** Any faster, and the beeps run together. */
const FASTEST_WITH_SOUND = 2;

/** A key on the remote control. */
export interface Knob {
  /** Its label's key under `hint` in the texts. */
  readonly name: string;
  /** Keys, or what keys mean in menus. The first is the key that hints show. */
  readonly keys: readonly string[];
  readonly repeats?: boolean;
  turn(): void;
}

/** A game that the player only watches, at a speed of their choosing. */
export abstract class FilmScreen<F extends Film> implements Screen {
  /** Its remark's key under `remark` in the texts. */
  protected abstract readonly kind: string;
  private projector!: Projector;
  private commentary!: Commentary;
  private speed = 1;

  constructor(
    protected readonly context: Context,
    protected readonly setup: Setup,
    protected film: F,
  ) {
    this.load(film);
    this.projector.run(this.speed);
  }

  show(): Shown {
    const {t, keys, shelf} = this.context;
    const {mode, options} = this.setup;
    const {scene, isRunning} = this.projector;
    const record = shelf.record(boardOf(mode, options));
    const display = displayOf(t, mode, scene, record);
    const ending = scene.result && verdict(t, mode, scene);
    return {
      display: {
        ...display,
        paused: !isRunning && !this.film.isFinished,
        headline: ending,
        remark: t(`remark.${this.kind}`, {speed: this.speed}),
      },
      hints: this.knobs().map(knob =>
        keys.fixed(`hint.${knob.name}`, knob.keys[0]),
      ),
      announcement: ending
        ? [ending, ...resultLines(t, mode, scene)].join('. ')
        : this.commentary.announcement(t),
    };
  }

  press({key, isRepeat}: Press): boolean {
    const names = [
      anyPad(key),
      intentOf(key),
      appControl(this.context.settings, key),
    ];
    const knob = this.knobs().find(({keys}) =>
      keys.some(name => names.includes(name)),
    );
    if (knob && (knob.repeats || !isRepeat)) knob.turn();
    return knob !== undefined;
  }

  interrupt(): void {
    this.projector.stop();
  }

  close(): void {
    this.projector.stop();
  }

  /** The film to show when this one has ended and the player wants more. */
  protected abstract again(): F;

  protected knobs(): Knob[] {
    return [
      {
        name: this.projector.isRunning ? 'pause' : 'play',
        keys: ['Space', 'action', 'enter', 'start', 'pause'],
        turn: () => this.toggle(),
      },
      {
        name: 'back',
        keys: ['Escape', 'back'],
        turn: () => this.context.screens.pop(),
      },
      {name: 'faster', keys: ['ArrowUp', 'up'], turn: () => this.shift(1)},
      {name: 'slower', keys: ['ArrowDown', 'down'], turn: () => this.shift(-1)},
    ];
  }

  /** Moves the film by hand, in silence. */
  protected wind(move: () => void, {pause = false} = {}): void {
    const runsOn = this.projector.isRunning && !pause;
    move();
    this.projector.stop();
    this.load(this.film);
    if (runsOn) this.projector.run(this.speed);
  }

  private toggle(): void {
    if (this.projector.isRunning) return this.projector.stop();
    if (this.film.isFinished) this.load(this.again());
    this.projector.run(this.speed);
  }

  private shift(by: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
    if (this.projector.isRunning) this.projector.run(this.speed);
  }

  private load(film: F): void {
    const {context} = this;
    this.film = film;
    this.projector = new Projector(context.ports.clock, film, () => {
      const sounds = this.commentary.follow(this.projector.scene);
      if (this.speed <= FASTEST_WITH_SOUND) context.sound(sounds);
      context.refresh();
    });
    this.commentary = new Commentary(this.projector.scene);
  }
}
