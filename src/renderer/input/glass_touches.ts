/** @fileoverview Tells the controller of fingers on the glass, which reads their gestures. */

import {ownField, send, store} from '../store.ts';

const PHASES = {
  pointerdown: 'down',
  pointermove: 'move',
  pointerup: 'up',
  pointercancel: 'cancel',
} as const;

/** In CSS pixels. */
interface FieldPlace {
  readonly middle: number;
  readonly cell: number;
}

/** The frame takes this many CSS pixels of a field's width. */
const FRAME = 6;

function placeOfOwnField(): FieldPlace {
  const {fields} = store.getState().display!;
  const index = ownField(store.getState());
  const {x, width} = document
    .querySelector(`.playfield[data-field='${index}'] canvas`)!
    .getBoundingClientRect();
  return {
    middle: x + width / 2,
    cell: (width - FRAME) / fields[index].grid.width,
  };
}

function beginsGesture({target}: Event): boolean {
  if (!(target instanceof Element) || target.closest('button')) return false;
  return store.getState().takesGestures && target.closest('.glass') !== null;
}

export function watchGlassTouches(): void {
  const fingers = new Map<number, FieldPlace>();
  const hear = (event: PointerEvent): void => {
    const {pointerId: finger, pointerType, x, y, timeStamp: time} = event;
    const phase = PHASES[event.type as keyof typeof PHASES];
    if (phase === 'down' && pointerType !== 'mouse' && beginsGesture(event))
      fingers.set(finger, placeOfOwnField());
    const place = fingers.get(finger);
    if (!place) return;
    if (phase === 'up' || phase === 'cancel') fingers.delete(finger);
    const {middle, cell} = place;
    send({type: 'touch', phase, finger, x: x - middle, y, time, cell});
  };
  for (const type of Object.keys(PHASES) as Array<keyof typeof PHASES>)
    addEventListener(type, hear);
  // Without this iOS zooms at a second tap, and a tap clicks on the dialog that follows it.
  addEventListener(
    'touchstart',
    event => beginsGesture(event) && event.preventDefault(),
    {passive: false},
  );
}
