/** @fileoverview Fingers on the glass, whose gestures are the keys `Touch:<gesture>`. */

import type {App} from '../app.ts';
import type {Command} from '../commands.ts';
import {preference} from '../settings/settings.ts';
import {Drag, type Stroke, Swipe} from './strokes.ts';

type Touch = Extract<Command, {type: 'touch'}>;

const SENSITIVITY = preference('sensitivity');
/** Each step of sensitivity shortens a finger's way by this factor. */
const SCALE_STEP = 0.8;

/** Gives each finger a stroke of the kind that the game in play takes. */
export class Touches {
  private readonly strokes = new Map<number, Stroke>();

  constructor(
    private readonly app: Pick<App, 'screens' | 'settings' | 'environment'>,
    private readonly key: (key: string, down: boolean) => void,
  ) {}

  hear(touch: Touch): void {
    const {strokes} = this;
    const {phase, finger} = touch;
    const before = this.held;
    this.app.environment.hasTouch = true;
    if (!this.app.screens.top.steering) strokes.clear();
    else if (phase === 'down') strokes.set(finger, this.begin(touch));
    else if (phase === 'move') strokes.get(finger)?.move(touch);
    else if (phase === 'up') strokes.get(finger)?.lift?.(touch);
    if (phase === 'up' || phase === 'cancel') strokes.delete(finger);
    const after = this.held;
    for (const key of before) if (!after.includes(key)) this.key(key, false);
    for (const key of after) if (!before.includes(key)) this.key(key, true);
  }

  /** The fingers that are down do nothing more. */
  forget(): void {
    this.strokes.clear();
  }

  private get held(): string[] {
    return [...this.strokes.values()].flatMap(({held}) =>
      held ? [`Touch:${held}`] : [],
    );
  }

  private begin(touch: Touch): Stroke {
    const {screens, settings} = this.app;
    const steps = settings.get(SENSITIVITY) - SENSITIVITY.fallback;
    const scale = SCALE_STEP ** steps;
    const [controls] = screens.top.steering!.scheme.players;
    if (controls.some(({gesture}) => gesture?.startsWith('swipe')))
      return new Swipe(touch, scale);
    return new Drag(touch, touch.cell, scale, {
      piece: () => screens.top.steering?.piece,
      act: gesture => {
        this.key(`Touch:${gesture}`, true);
        this.key(`Touch:${gesture}`, false);
      },
    });
  }
}
