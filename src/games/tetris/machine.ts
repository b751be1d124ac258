import {fire, type Transitions} from '../core/machine.ts';

export type Phase =
  | 'start'
  | 'spawn'
  | 'moving'
  | 'shifting'
  | 'attaching'
  | 'pause'
  | 'gameOver';

/** The events that end a game, which are also the reasons in its result. */
export type EndReason = 'blockOut' | 'lockOut' | 'allLines' | 'timeUp';

type Event =
  | 'start'
  | 'appear'
  | 'timer'
  | 'hardDrop'
  | 'hold'
  | 'undo'
  | 'fall'
  | 'land'
  | 'next'
  | 'pause'
  | 'resume'
  | 'resumeBlink'
  | EndReason;

/** `spawn` and `shifting` take no time, and `attaching` only while rows blink. */
export const TRANSITIONS: Transitions<Phase, Event> = {
  start: {start: 'spawn'},
  spawn: {appear: 'moving', blockOut: 'gameOver'},
  moving: {
    timer: 'shifting',
    hardDrop: 'attaching',
    hold: 'spawn',
    undo: 'spawn',
    pause: 'pause',
    timeUp: 'gameOver',
  },
  shifting: {fall: 'moving', land: 'attaching'},
  attaching: {
    next: 'spawn',
    pause: 'pause',
    lockOut: 'gameOver',
    allLines: 'gameOver',
  },
  pause: {resume: 'moving', resumeBlink: 'attaching'},
  gameOver: {},
};

export function go(machine: {phase: Phase}, event: Event): void {
  fire(TRANSITIONS, machine, event);
}
