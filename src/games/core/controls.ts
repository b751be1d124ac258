import {type GameAction, UserAction} from './actions.ts';

/** The buttons of a standard gamepad, in the order that it reports them. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'LS',
  'RS',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/**
 * What a finger does on the glass. A scheme has swipes, which last until the
 * finger turns or lifts, or else the rest, which work a falling piece. A `tap`
 * is on either half of the glass.
 */
export type Gesture =
  | `swipe${'Left' | 'Right' | 'Up' | 'Down'}`
  | `drag${'Left' | 'Right' | 'Down'}`
  | `flick${'Up' | 'Down'}`
  | `tap${'' | 'Left' | 'Right'}`;

/** One thing that a player can do, and its default keys. */
export interface Control {
  /** Its key under `control` in the texts. Stored bindings use it too. */
  readonly name: string;
  readonly action: GameAction;
  /** Physical keys, as `KeyboardEvent.code` names them, best known first. */
  readonly keys: readonly string[];
  readonly pad: readonly PadButton[];
  /** One that has none gets a button on the glass. */
  readonly gesture?: Gesture;
  /**
   * What keeping it down does, for terminals that report no releases. `once` is
   * `nothing` for an act that would do harm if key repeat were taken for taps.
   */
  readonly whenHeld: 'nothing' | 'once' | 'repeats' | 'boosts';
}

/** `UserAction.Action` on its usual keys. */
export function bigButton(
  name: string,
  whenHeld: Control['whenHeld'],
): Control {
  return {
    name,
    action: UserAction.Action,
    keys: ['Space'],
    pad: ['A'],
    whenHeld,
  };
}

/** Modes that share a scheme share the player's key bindings. */
export interface ControlScheme {
  /** Its key under `scheme` in the texts. Schemes of one name count as one. */
  readonly name: string;
  /** The name that its bindings are stored under, if it shares another's. */
  readonly storedAs?: string;
  /** The controls of each person at the keyboard, in the order of their seats. */
  readonly players: ReadonlyArray<readonly Control[]>;
}
