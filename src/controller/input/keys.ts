/** @fileoverview What keys mean in menus, their captions, and which are down. */

import type {DeviceButton} from '../view.ts';

/** A key going down, or the system's repeat of one that is down. */
export interface Press {
  readonly key: string;
  readonly isRepeat: boolean;
}

/** What a key means in a menu. These cannot be rebound, so nobody is shut out. */
const INTENTS = {
  up: ['ArrowUp', 'KeyW', 'Pad:Up', 'Button:up'],
  down: ['ArrowDown', 'KeyS', 'Pad:Down', 'Button:down'],
  left: ['ArrowLeft', 'KeyA', 'Pad:Left', 'Button:left'],
  right: ['ArrowRight', 'KeyD', 'Pad:Right', 'Button:right'],
  start: ['Pad:Start', 'Button:start'],
  enter: ['Enter', 'NumpadEnter'],
  action: ['Space', 'Pad:A', 'Button:action'],
  back: ['Escape', 'Backspace', 'Pad:B', 'Pad:Back', 'Button:menu'],
} as const;
export type Intent = keyof typeof INTENTS;

const INTENT_OF = new Map<string, Intent>(
  Object.entries(INTENTS).flatMap(([intent, keys]) =>
    keys.map(key => [key, intent as Intent]),
  ),
);

/** The keys that no control may take, by their reason under `reserved`. */
const RESERVED = {
  start: /^(Numpad)?Enter$/,
  leave: /^Pad:Back$/,
  window: /^(F2|F11|Tab)$/,
  system: /^Meta/,
  button: /^Button:/,
};

export function whyReserved(key: string): string | undefined {
  return Object.entries(RESERVED).find(([, keys]) => keys.test(key))?.[0];
}

/** On the case, each game button does what the first of these keys that the
 * first player has does by default. */
export const BUTTON_KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  action: ['Space', 'KeyV'],
} as const satisfies Partial<Record<DeviceButton, readonly string[]>>;

/** A key as bindings name it: `Pad2:A` is `Pad:A` on any gamepad. */
export function anyPad(key: string): string {
  return key.replace(/^Pad\d+:/, 'Pad:');
}

export function isPadKey(key: string): boolean {
  return key.startsWith('Pad');
}

/** The keys of other devices have the device's name and a colon in front. */
export function isKeyboardKey(key: string): boolean {
  return !key.includes(':');
}

export function intentOf(key: string): Intent | undefined {
  return INTENT_OF.get(anyPad(key));
}

export function isStart(key: string): boolean {
  const intent = intentOf(key);
  return intent === 'enter' || intent === 'start';
}

const CAPTIONS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ShiftRight: 'R-Shift',
  ControlLeft: 'Ctrl',
  ControlRight: 'R-Ctrl',
  AltLeft: 'Alt',
  AltRight: 'R-Alt',
  MetaLeft: 'Meta',
  MetaRight: 'R-Meta',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  Minus: '-',
  Equal: '=',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  'Pad:Left': 'Pad←',
  'Pad:Right': 'Pad→',
  'Pad:Up': 'Pad↑',
  'Pad:Down': 'Pad↓',
};

/** What is printed on a key of a US keyboard. */
export function plainCaption(key: string): string {
  return (
    CAPTIONS[key] ??
    key
      .replace(/^(Key|Digit)/, '')
      .replace('Numpad', 'Num')
      .replace('Pad:', 'Pad-')
  );
}

/** Every key, gamepad button and button on the case that is down. */
export class HeldKeys {
  /** In the order that they went down; false for one that has done its job. */
  private readonly down = new Map<string, boolean>();

  get all(): string[] {
    return [...this.down.keys()];
  }

  /** Those that a game should take for its buttons. */
  get live(): string[] {
    return this.all.filter(key => this.down.get(key));
  }

  /** Returns false for the system's repeat of a key that is down. */
  press(key: string): boolean {
    if (this.down.has(key)) return false;
    this.down.set(key, true);
    return true;
  }

  /** Returns whether it was down. */
  release(key: string): boolean {
    return this.down.delete(key);
  }

  /** Keeps the keys that match from the game until they are pressed anew. */
  ignore(matches: (key: string) => boolean): void {
    for (const key of this.all.filter(matches)) this.down.set(key, false);
  }

  /** The releases that follow will match no press, and so do nothing. */
  clear(): void {
    this.down.clear();
  }
}
