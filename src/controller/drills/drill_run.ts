import {LoggedGame} from '../../games/core/logged_game.ts';
import {isOver, type Scene} from '../../games/core/scene.ts';
import type {App} from '../app.ts';
import {displayOf} from '../play/display.ts';
import {readout} from '../play/readouts.ts';
import {LocalSession} from '../session/local_session.ts';
import {playSounds} from '../session/sessions.ts';
import {drillTexts} from '../texts/drills.ts';
import type {Display} from '../view.ts';
import type {Exercise, Outcome} from './exercise.ts';

/** Milliseconds for which the last move stays in sight, before a dialog hides it. */
const LINGER = 700;
const LEFT_WIDTH = 2;
/** The rows that the gestures' hints leave in sight. */
const MARGIN = {top: 2, bottom: 5};

/** One try at an exercise, or one showing of its solution. Nothing stores it. */
export class DrillRun extends LocalSession {
  /** A snake lies still until its first key. */
  isWaiting: boolean;
  outcome?: Outcome;
  private hasLingered = false;
  private cancelLingering?: () => void;

  constructor(
    private readonly app: App,
    private readonly exercise: Exercise,
    readonly isSolution: boolean,
  ) {
    super(app.clock, '', LoggedGame.ready(exercise.drill()));
    this.isWaiting = this.isSnake && !isSolution;
    if (isSolution) this.toggleAutopilot();
    playSounds(app, this);
    this.listen({
      changed: scene => this.noteEnd(scene),
      closed: () => this.cancelLingering?.(),
    });
  }

  get isOver(): boolean {
    return isOver(this.scene.status);
  }

  /** Whether its outcome is known, and it is time to say so. */
  get isDone(): boolean {
    return this.hasLingered && this.outcome !== undefined;
  }

  /** Whether nothing is pressed yet, and words over the field would hide nothing. */
  get isBlank(): boolean {
    const {cells, width} = this.scene.fields[0].grid;
    const middle = cells.subarray(MARGIN.top * width, -MARGIN.bottom * width);
    return this.recording().inputs.length === 0 && !middle.some(Boolean);
  }

  get remark(): string {
    const {exercise, isSolution, outcome, hasLingered} = this;
    const words = drillTexts(this.app.t);
    if (hasLingered && !outcome) return words('judging');
    if (isSolution) return this.lastKey() ?? words('solution');
    return exercise.remark?.(this.logged.see(0)) ?? exercise.title;
  }

  display(): Display {
    const {t} = this.app;
    const {left} = this.scene.players[0].stats;
    const name = this.isSnake ? 'stepsLeft' : 'piecesLeft';
    const figure = readout(drillTexts(t), name, left, LEFT_WIDTH);
    return {
      ...displayOf(t, this.setup, this.scene, {viewpoint: 'player'}),
      title: this.exercise.title,
      readouts: left === undefined ? [] : [{...figure, main: true}],
      paused: false,
      headline: this.isWaiting ? t('steerToStart') : undefined,
      remark: this.remark,
    };
  }

  get isSnake(): boolean {
    return this.setup.mode.opening === 'key';
  }

  private lastKey(): string | undefined {
    const last = this.recording().inputs.at(-1);
    const [controls] = this.controls.players;
    const control = controls.find(({action}) => action === last?.action);
    return control && this.app.t(`control.${control.name}`);
  }

  private noteEnd({status}: Scene): void {
    if (!isOver(status) || this.cancelLingering) return;
    const {t, clock, whenDone, log} = this.app;
    this.cancelLingering = clock.after(LINGER, () => (this.hasLingered = true));
    if (this.isSolution) {
      this.outcome = {isSolved: false, lines: [this.exercise.goal]};
      return;
    }
    const isWon = status === 'won';
    const seen = this.logged.see(0);
    const judged = this.exercise
      .judge({isWon, seen, recording: this.recording()})
      .catch((error): Outcome => {
        log?.('warn', String(error));
        return {isSolved: false, lines: [drillTexts(t)('notJudged')]};
      });
    whenDone(judged, outcome => (this.outcome = outcome));
  }
}
