import {UserAction} from '../core/actions.ts';
import type {Control, ControlScheme} from '../core/controls.ts';

const CONTROLS = {
  left: {action: UserAction.Left, whenHeld: 'repeats', gesture: 'dragLeft'},
  right: {action: UserAction.Right, whenHeld: 'repeats', gesture: 'dragRight'},
  softDrop: {
    action: UserAction.SoftDrop,
    whenHeld: 'repeats',
    gesture: 'dragDown',
  },
  hardDrop: {action: UserAction.Down, whenHeld: 'once', gesture: 'flickDown'},
  rotate: {action: UserAction.Action, whenHeld: 'nothing', gesture: 'tapRight'},
  rotateBack: {
    action: UserAction.RotateBack,
    whenHeld: 'nothing',
    gesture: 'tapLeft',
  },
  rotateHalf: {action: UserAction.RotateHalf, whenHeld: 'nothing'},
  hold: {action: UserAction.HoldPiece, whenHeld: 'nothing', gesture: 'flickUp'},
  undo: {action: UserAction.Undo, whenHeld: 'once'},
} as const;

function control(
  name: keyof typeof CONTROLS,
  keys: Control['keys'],
  pad: Control['pad'],
): Control {
  return {name, ...CONTROLS[name], keys, pad};
}

export const CLASSIC_CONTROLS: ControlScheme = {
  name: 'tetris',
  players: [
    [
      control('left', ['ArrowLeft', 'KeyA'], ['Left']),
      control('right', ['ArrowRight', 'KeyD'], ['Right']),
      {
        ...control('rotate', ['Space', 'ArrowUp', 'KeyW'], ['A', 'Up']),
        gesture: 'tap',
      },
      control('hardDrop', ['ArrowDown', 'KeyS'], ['Down']),
      // Z is for terminals, which cannot see Shift by itself.
      control('softDrop', ['ShiftLeft', 'ShiftRight', 'KeyZ'], ['X']),
    ],
  ],
};

export const MODERN_CONTROLS: ControlScheme = {
  name: 'tetris-modern',
  players: [
    [
      control('left', ['ArrowLeft'], ['Left']),
      control('right', ['ArrowRight'], ['Right']),
      control('softDrop', ['ArrowDown'], ['Down']),
      control('hardDrop', ['Space'], ['Up']),
      control('rotate', ['ArrowUp', 'KeyX'], ['A']),
      control('rotateBack', ['KeyZ'], ['X']),
      control('rotateHalf', ['KeyA'], ['Y']),
      control('hold', ['KeyC', 'ShiftLeft', 'ShiftRight'], ['LB', 'RB']),
    ],
  ],
};

const [MODERN] = MODERN_CONTROLS.players;

export const ZEN_CONTROLS: ControlScheme = {
  name: 'tetris-zen',
  players: [[...MODERN, control('undo', ['KeyU'], ['LT'])]],
};

/**
 * Each person's keys at one keyboard, in the order of the modern controls. There
 * is no Shift, which terminals cannot see and five taps of which bring up Sticky
 * Keys, and no Space, which many keyboards drop while two arrows are down.
 */
// prettier-ignore
const SHARED_KEYS = [
  // left      right       soft drop  drop     turn     back    half    hold
  'KeyA        KeyD        KeyS       KeyV     KeyW     KeyX    KeyZ    KeyC',
  'ArrowLeft   ArrowRight  ArrowDown  Period   ArrowUp  Semicolon Quote Comma',
  'KeyJ        KeyL        KeyK       KeyN     KeyI     KeyU    KeyO    KeyB',
  'Digit4      Digit6      Digit5     Digit0   Digit8   Digit7  Digit9  Digit1',
].map(keys => keys.split(/ +/));

/** A digit is on the number pad too, where there is one. */
function twins(key: string): string[] {
  return [...new Set([key, key.replace('Digit', 'Numpad')])];
}

export function versusControls(people: number): ControlScheme {
  if (people === 1) return MODERN_CONTROLS;
  return {
    name: `tetris-${people}`,
    players: SHARED_KEYS.slice(0, people).map(keys =>
      MODERN.map((control, i) => ({...control, keys: twins(keys[i])})),
    ),
  };
}
