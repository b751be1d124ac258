import type {Control, ControlScheme} from '../../games/core/controls.ts';
import type {Replay} from '../../games/core/replay.ts';
import type {SteeredPiece} from '../../games/core/scene.ts';
import type {Press} from '../input/keys.ts';
import type {Form} from '../panel/form.ts';
import type {Session} from '../session/session.ts';
import type {
  ButtonFace,
  Display,
  GestureHint,
  Hint,
  Modifier,
} from '../view.ts';

export interface ScreenView {
  readonly display: Display | null;
  readonly hints: readonly Hint[];
  readonly announcement: string;
  /** The controls that the case's buttons work, while a game takes them. */
  readonly scheme?: ControlScheme;
  readonly modifiers?: readonly Modifier[];
  /** The buttons that have a use of their own here. */
  readonly buttons?: readonly ButtonFace[];
  readonly gestureHints?: readonly GestureHint[];
}

/** One place that the player can be. Only the top one hears and shows. */
export interface Screen {
  /** Whether pages open over it, rather than in its place. */
  readonly isBase?: boolean;
  /** Its panel, while it has one. */
  readonly form?: Form;
  /** The game that it is about, if any. */
  readonly replay?: Replay;
  readonly session?: Session;
  /** While a game takes gestures: its controls, and the piece that they work. */
  readonly steering?: {scheme: ControlScheme; piece?: SteeredPiece};
  /** While closing it would lose something: asks whether to `leave`. */
  readonly askToLeave?: (leave: () => void) => void;
  /** Follows every command, timer and answer, before `show`. */
  update?(): void;
  /** Changes nothing. */
  show(): ScreenView;
  /** Returns whether it had a use for the key. */
  press(press: Press): boolean;
  /** One of the held keys has gone up. */
  release?(): void;
  /** What keeping a key down would do. */
  whenHeld?(key: string): Control['whenHeld'] | undefined;
  seek?(time: number): void;
  /** Takes any file that is opened, which would otherwise be read as a replay. */
  openFile?(bytes: Uint8Array): void;
  /** It has come to the top, or the player has come back to it. */
  enter?(): void;
  /** The player cannot be watching: stand still, and let every key go. */
  interrupt?(): void;
  close?(): void;
}

/** The way back from the screen on top to the menu at the bottom. */
export class ScreenStack {
  private readonly screens: Screen[] = [];
  private isClosed = false;

  get top(): Screen {
    return this.screens[this.screens.length - 1];
  }

  /** How many screens lie over the menu. */
  get depth(): number {
    return this.screens.length - 1;
  }

  get hasGame(): boolean {
    return this.screens.some(screen => 'replay' in screen);
  }

  /** Whether a screen that has waited for an answer is still the one in use. */
  shows(screen: Screen): boolean {
    return screen === this.top && !this.isClosed;
  }

  /** Opens a screen over the menu or the game, in place of any other. */
  openOverBase(screen: Screen): void {
    this.popWhile(({isBase}) => !isBase);
    this.open(screen);
  }

  open(screen: Screen): void {
    this.screens.at(-1)?.interrupt?.();
    this.screens.push(screen);
    screen.enter?.();
  }

  pop(): void {
    const {top} = this;
    this.popWhile(screen => screen === top);
  }

  /** Closes screens from the top down, but never the menu. */
  popWhile(matches: (screen: Screen) => boolean): void {
    while (this.screens.length > 1 && matches(this.top)) {
      this.screens.pop()?.close?.();
    }
    this.top.enter?.();
  }

  /** Does something that closes screens, asking first if one has a game to lose. */
  leave(act: () => void): void {
    const asker = this.screens.find(({askToLeave}) => askToLeave);
    if (!asker) return act();
    this.popWhile(screen => screen !== asker);
    asker.askToLeave?.(act);
  }

  /** Returns to the menu, with its cursor on the way to play. */
  home(): void {
    this.popWhile(() => true);
    this.top.form?.resetCursor();
  }

  /** Closes them all, leaving the last view as it was. */
  close(): void {
    this.isClosed = true;
    for (const screen of this.screens.toReversed()) screen.close?.();
  }
}
