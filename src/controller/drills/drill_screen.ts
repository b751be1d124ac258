import type {Control} from '../../games/core/controls.ts';
import type {App} from '../app.ts';
import {appControl, gameBinding, modifiersIn} from '../input/bindings.ts';
import {noteTried, untriedGestures} from '../input/gesture_hints.ts';
import {intentOf, isStart, type Press} from '../input/keys.ts';
import {Form} from '../panel/form.ts';
import {type PanelContent, row} from '../panel/items.ts';
import type {Screen, ScreenView} from '../screens/screen.ts';
import {holdKeys} from '../session/held_buttons.ts';
import {drillTexts} from '../texts/drills.ts';
import {spokenPanel} from '../texts/results.ts';
import type {Hint} from '../view.ts';
import {DrillRun} from './drill_run.ts';
import type {Exercise} from './exercise.ts';

/** One exercise after another: its goal in a dialog, the tries, and how each went. */
export class DrillScreen implements Screen {
  private readonly dialog = new Form(() => this.content());
  private run: DrillRun;
  /** The goal is on show, and the drill stands still. */
  private isPaused = true;

  constructor(
    private readonly app: App,
    private exercise: Exercise,
  ) {
    this.run = new DrillRun(app, exercise, false);
  }

  get form(): Form | undefined {
    return this.isPaused || this.run.isDone ? this.dialog : undefined;
  }

  get steering(): Screen['steering'] {
    const {controls: scheme, scene, isOver, isSolution} = this.run;
    if (this.isPaused || isOver || isSolution) return undefined;
    return {scheme, piece: scene.fields[0].piece};
  }

  show(): ScreenView {
    const {t, settings, environment} = this.app;
    const {run, steering} = this;
    const scheme = run.controls;
    const panel = this.form?.panel();
    const showsGestures = steering && environment.hasTouch && run.isBlank;
    return {
      display: run.display(),
      hints: this.hints(),
      ...(!panel && {scheme, modifiers: settings.cached(modifiersIn, scheme)}),
      gestureHints: showsGestures ? untriedGestures(t, settings, scheme) : [],
      announcement: panel ? spokenPanel(t, panel) : run.remark,
    };
  }

  press(press: Press): boolean {
    const {app, run, form} = this;
    const {key, isRepeat} = press;
    const binding = gameBinding(app.settings, run.controls, key);
    const control = binding ? undefined : appControl(app.settings, key);
    const isBack = intentOf(key) === 'back' && (form || !key.endsWith(':B'));
    if (isRepeat) return binding !== undefined;
    if (control === 'restart') this.begin(false);
    else if (form && isBack) app.screens.pop();
    else if (this.isPaused && control === 'pause') this.resume();
    else if (form) return form.press(press);
    else if (binding) {
      if (key.startsWith('Touch:')) noteTried(app.settings, binding.control);
      if (intentOf(key) !== 'action') this.go();
      holdKeys(app, run);
    } else if (run.isWaiting && isStart(key)) this.go();
    else if (control === 'pause' || isBack) this.interrupt();
    else return false;
    return true;
  }

  release(): void {
    holdKeys(this.app, this.run);
  }

  whenHeld(key: string): Control['whenHeld'] | undefined {
    const binding = gameBinding(this.app.settings, this.run.controls, key);
    return this.form ? undefined : binding?.control.whenHeld;
  }

  interrupt(): void {
    if (this.run.isOver) return;
    this.isPaused = true;
    this.run.setPaused(true);
    this.run.hold([]);
  }

  close(): void {
    this.run.close('abandon');
  }

  private go(): void {
    this.run.isWaiting = false;
    this.run.setPaused(false);
  }

  private resume(): void {
    const {run} = this;
    // The key that closed the dialog was not meant for the drill.
    this.app.heldKeys.ignore(() => true);
    this.dialog.resetCursor();
    this.isPaused = false;
    run.isWaiting = run.isSnake && !run.isSolution;
    run.setPaused(run.isWaiting);
  }

  private begin(isSolution: boolean): void {
    this.close();
    if (isSolution) this.exercise.reveal?.();
    this.run = new DrillRun(this.app, this.exercise, isSolution);
    this.resume();
  }

  private goOn(exercise: Exercise): void {
    this.exercise = exercise;
    this.begin(false);
    this.interrupt();
  }

  private hints(): Hint[] {
    const keys = this.app.keyHints;
    const {controls, seats} = this.run;
    const inDialog = [
      keys.fixed('hint.choose', 'Enter'),
      keys.fixed('hint.move', 'ArrowUp', 'ArrowDown'),
      keys.fixed('hint.back', 'Escape'),
    ];
    const inPlay = [...keys.game(controls, seats), ...keys.app('pause')];
    return [
      ...(this.form ? inDialog : inPlay),
      ...keys.app('restart'),
      ...keys.quit(),
    ];
  }

  private content(): PanelContent {
    const {exercise, run} = this;
    const {outcome, isSolution} = run;
    const words = drillTexts(this.app.t);
    const isBegun = run.recording().inputs.length > 0;
    const next = outcome?.isSolved ? exercise.next?.() : undefined;
    const mayReveal = exercise.reveal && !outcome?.isSolved;
    const onward = isBegun ? 'resume' : 'start';
    const items = [
      !outcome && row(words, onward, () => this.resume()),
      next && row(words, 'next', () => this.goOn(next)),
      (outcome || isBegun) && row(words, 'again', () => this.begin(false)),
      mayReveal && row(words, 'solution', () => this.begin(true)),
      row(words, 'back', () => this.app.screens.pop()),
    ];
    const groups = [{items: items.flatMap(item => item || [])}];
    if (!outcome || isSolution) {
      const lines = [exercise.goal];
      return {kind: 'question', title: exercise.title, lines, groups};
    }
    const kind = outcome.isSolved ? 'won' : 'lost';
    return {
      kind,
      title: words(`outcome.${kind}`),
      lines: outcome.lines,
      groups,
    };
  }
}
