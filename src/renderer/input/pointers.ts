/** @fileoverview Fingers and the mouse on the handheld's buttons. */

import type {Point, Size} from '../../games/core/grid.ts';
import {send} from '../store.ts';

interface Box extends Point, Size {
  readonly name: string;
}

/** How many CSS pixels a press may miss a button by. A thumb hides what it aims at. */
const REACH = 14;
/** These would stop a game, so a finger that slides passes them by. */
const PRESSED_ONLY = ['start', 'pause', 'menu'];

/** From the button's rim, which is round at its ends; negative inside it. */
function distance({x, y, width, height}: Box, point: Point): number {
  const straight = Math.max(0, width - height) / 2;
  const across = Math.max(0, Math.abs(point.x - x - width / 2) - straight);
  return Math.hypot(across, point.y - y - height / 2) - height / 2;
}

function nearest(
  boxes: readonly Box[],
  point: Point,
  reach: number,
): string | undefined {
  return boxes
    .filter(box => distance(box, point) <= reach)
    .sort((a, b) => distance(a, point) - distance(b, point))
    .at(0)?.name;
}

/** Which of the case's buttons are under a finger or the mouse. */
export class Fingers {
  private boxes: readonly Box[] = [];
  /** By pointer. One that strays off its button holds it until it finds another. */
  private readonly held = new Map<number, string | undefined>();

  constructor(
    private readonly onChange: (name: string, down: boolean) => void,
  ) {}

  press(id: number, point: Point, boxes: readonly Box[]): void {
    this.boxes = boxes;
    this.hold(id, nearest(boxes, point, REACH));
  }

  move(id: number, point: Point): void {
    if (!this.held.has(id)) return;
    const name = nearest(this.boxes, point, 0);
    const isSlide = ![name, this.held.get(id)].some(each =>
      PRESSED_ONLY.includes(each!),
    );
    if (name && isSlide) this.hold(id, name);
  }

  lift(id: number): void {
    this.hold(id, undefined);
    this.held.delete(id);
  }

  liftAll(): void {
    for (const id of [...this.held.keys()]) this.lift(id);
  }

  private hold(id: number, name: string | undefined): void {
    const isDown = (button: string): boolean =>
      [...this.held.values()].includes(button);
    const before = this.held.get(id);
    const isPress = name !== undefined && !isDown(name);
    this.held.set(id, name);
    if (before && !isDown(before)) this.onChange(before, false);
    if (isPress) this.onChange(name, true);
  }
}

const MAIN_BUTTON = 0;
/** In milliseconds. */
const BUZZ = 8;

function boxesOn(deck: HTMLElement): Box[] {
  const buttons = deck.querySelectorAll<HTMLElement>(
    'button:not([aria-hidden=true])',
  );
  return Array.from(buttons, button => {
    const {x, y, width, height} = button.getBoundingClientRect();
    return {name: button.dataset.name!, x, y, width, height};
  });
}

/** Returns its undoing, which lets go of the buttons that are down. */
export function watchDeck(deck: HTMLElement): () => void {
  const stopped = new AbortController();
  const {signal} = stopped;
  let isTouch = false;
  const fingers = new Fingers((name, down) => {
    send({type: 'key', key: `Button:${name}`, down});
    // A browser refuses to buzz, with a complaint, before the first tap is over.
    if (down && isTouch && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(BUZZ);
  });
  const press = (event: PointerEvent): void => {
    if (event.button !== MAIN_BUTTON) return;
    isTouch = event.pointerType === 'touch';
    // Capture brings the release back here, wherever the pointer has gone.
    deck.setPointerCapture(event.pointerId);
    fingers.press(event.pointerId, event, boxesOn(deck));
  };
  const lift = ({pointerId}: PointerEvent): void => fingers.lift(pointerId);
  deck.addEventListener('pointerdown', press, {signal});
  deck.addEventListener(
    'pointermove',
    event => fingers.move(event.pointerId, event),
    {signal},
  );
  deck.addEventListener('pointerup', lift, {signal});
  deck.addEventListener('pointercancel', lift, {signal});
  // Without this iOS shows its magnifier, and zooms at a second tap.
  deck.addEventListener('touchstart', event => event.preventDefault(), {
    signal,
    passive: false,
  });
  return () => {
    stopped.abort();
    fingers.liftAll();
  };
}

/** A click of no count comes from the keyboard or a screen reader. */
export function tapUnlessPointed(
  {detail}: {detail: number},
  name: string,
): void {
  if (detail === 0) send({type: 'tap', key: `Button:${name}`});
}
