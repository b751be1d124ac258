/**
 * @fileoverview All that a front end draws, as plain data with every text
 * already in the player's language.
 */

import type {EventKind} from '../games/core/events.ts';
import type {Grid} from '../games/core/grid.ts';
import type {Mark, Meter, Picture} from '../games/core/scene.ts';
import type {Preferences} from './settings/preferences.ts';

/** The player's preferences. */
export type Look = Omit<Preferences, 'language'> & {
  /** The language in force, as a BCP 47 tag. */
  readonly language: string;
};

export interface Readout {
  /** `score`, `record`, `level`, `speed`, or one of the mode's figures. */
  readonly name: string;
  readonly label: string;
  /** Digits and `:.+-`, all of which seven segments can show; may be empty. */
  readonly value: string;
  /** How many characters to leave room for. */
  readonly width: number;
  /** The mode is about it, so it is large. The main ones come first. */
  readonly main?: boolean;
  /** Whose it is, where several play. */
  readonly player?: number;
}

/** Small pictures beside a field. */
export interface Tray {
  readonly caption: string;
  /** Each is 4 × 4, with its cells in rows 1 and 2. */
  readonly pieces: readonly Grid[];
}

export interface FieldDisplay extends Picture {
  readonly marks: readonly Mark[];
  /** What is to come: pieces, or lives. */
  readonly queue?: Tray;
  readonly held?: Tray;
  readonly meter?: Meter;
  /** Passing announcements, such as a T-spin. */
  readonly banners: readonly string[];
  /** Nobody here plays on it, so it may be drawn smaller than the others. */
  readonly minor?: boolean;
  /** Somebody here plays on it, or did in the game being watched. */
  readonly own?: boolean;
}

/** One of several players. */
export interface Side {
  readonly name: string;
  /** How it looks on a field that it shares. */
  readonly emblem?: Grid;
  /** Says that the autopilot has taken it over. */
  readonly badge?: string;
}

/** What is on the glass. In the menu, that is the chosen mode's preview. */
export interface Display {
  /** One that all sides share, or one for each of `sides`. */
  readonly fields: readonly FieldDisplay[];
  readonly title: string;
  readonly readouts: readonly Readout[];
  /** Two to four, or none where one plays alone. */
  readonly sides: readonly Side[];
  /** A line across the game, such as how a watched one ended. */
  readonly headline?: string;
  /** A standing remark, such as "Autopilot" or a replay's speed. */
  readonly remark?: string;
  readonly paused: boolean;
  /** It is a replay or a demonstration, whose buttons work the playback. */
  readonly isWatched?: boolean;
  /** 3, 2 or 1, while counting down. */
  readonly countdown?: number;
  /** Where a replay is; `seek` moves it. In milliseconds, and as text. */
  readonly timeline?: {
    readonly time: number;
    readonly length: number;
    readonly label: string;
  };
}

/** How many of a mode's three medals are earned, and the best one's name. */
export interface Medals {
  readonly count: number;
  readonly label: string;
}

interface RowBase {
  /** Unique in its panel; commands name the row by it. */
  readonly id: string;
  readonly label: string;
  /** A line to show while the cursor is on the row. */
  readonly help?: string;
  /** Where the row's value lists keys: the caption of each. */
  readonly keys?: readonly string[];
}

/** The cursor can rest on any row, so that long pages scroll by key. */
export type Row =
  /** A paragraph, or a label and its value. */
  | (RowBase & {
      readonly kind: 'text';
      readonly value?: string;
      /** It is there to be copied, so a mouse or a finger can select it. */
      readonly selectable?: boolean;
      /** A chart that leads up to the value: heights from 0 to 100. */
      readonly bars?: readonly number[];
    })
  /** Takes `choose`. `warning` marks a value that conflicts with another. */
  | (RowBase & {
      readonly kind: 'button';
      readonly value?: string;
      readonly warning?: string;
      /** For a moment it does nothing, and is drawn faint. */
      readonly locked?: boolean;
      /** In a crowded dialog it shares a line with the next such row. */
      readonly paired?: boolean;
    })
  /**
   * Takes `adjust`. `choose` steps it onwards, or, where it has a `maxLength`,
   * lets it be typed as a field is.
   */
  | (RowBase & {
      readonly kind: 'choice';
      readonly value: string;
      readonly maxLength?: number;
    })
  /** A picture among others, with its record. Takes `choose` unless locked. */
  | (RowBase & {
      readonly kind: 'tile';
      /** A calendar's days have none. */
      readonly picture?: Grid;
      readonly value: string;
      /** Marks a game for several players, and says so in words. */
      readonly together?: string;
      readonly medals?: Medals;
      readonly locked?: boolean;
    })
  /** Typed text. While it is the panel's `editing`, the view sends `write`. */
  | (RowBase & {
      readonly kind: 'field';
      readonly value: string;
      readonly maxLength: number;
    })
  /** A table row, a cell for each of `columns`; `label` reads it aloud. */
  | (RowBase & {
      readonly kind: 'entry';
      readonly cells: readonly string[];
      /** Whether it takes `choose`. */
      readonly opens: boolean;
    });

export interface Section {
  readonly heading?: string;
  readonly columns?: readonly string[];
  /** Where its rows are tiles: how many stand side by side. */
  readonly across?: number;
  /** Its rows may stand in two columns, the first half in the left one. */
  readonly halved?: boolean;
  readonly rows: readonly Row[];
}

export interface Chart {
  /** Says in words what the chart shows. */
  readonly label: string;
  /** Oldest first. */
  readonly points: ReadonlyArray<{
    readonly value: number;
    readonly label: string;
  }>;
}

/** One move of a game, or the worst of several. */
export interface GraphBar {
  /** What to `seek`, to go to it. */
  readonly time: number;
  /** From 0 to 100; absent while it is not judged. */
  readonly height?: number;
  /** A slip is less than a mistake. */
  readonly mark?: 'mistake' | 'slip';
}

/** What a page that reviews a game has, besides the position in the display. */
export interface ReviewView {
  /** The grade of the move on show. The reason is in the panel's lines. */
  readonly verdict: string;
  /** How far the coach has got, or which mistake this is. */
  readonly status: string;
  /** What the marks on the field mean. Each picture is one cell. */
  readonly legend: ReadonlyArray<{picture: Picture; label: string}>;
  readonly bars: readonly GraphBar[];
  /** The index of the bar that the move on show is in. */
  readonly bar: number;
  readonly graphLabel: string;
}

export interface QrCode {
  /** Whether each is dark, row by row, with the light margin. */
  readonly modules: ReadonlyArray<readonly boolean[]>;
  readonly label: string;
  /** To show in its place, where it cannot be drawn. */
  readonly excuse: string;
}

export interface Tab {
  readonly id: string;
  readonly label: string;
  readonly picture: Grid;
}

/** Figures that a dialog shows: the game's, or those of one side of several. */
export interface FigureGroup {
  readonly side?: Side;
  readonly readouts: readonly Readout[];
}

/** Text and choices. The controller moves the cursor; keep it in sight. */
export interface Panel {
  /**
   * `menu` stands beside the display's field. A `page` takes the whole screen
   * and may be long. The rest are short dialogs over the display: a `question`,
   * a pause, and the four ways for a game to end.
   */
  readonly kind:
    | 'menu'
    | 'page'
    | 'question'
    | 'paused'
    | 'record'
    | 'won'
    | 'draw'
    | 'lost';
  readonly title: string;
  /** Lines under the title. */
  readonly lines: readonly string[];
  /** A heading that turns left and right; it takes `turn`. */
  readonly pager?: {
    readonly label: string;
    readonly index: number;
    readonly count: number;
    /** Where the pages are so few that each shows by name. */
    readonly tabs?: readonly Tab[];
  };
  readonly sections: readonly Section[];
  readonly chart?: Chart;
  readonly review?: ReviewView;
  /** A dialog's own. It would cover the display's, so those do not show. */
  readonly figures?: readonly FigureGroup[];
  /** A result that has just earned one of them. */
  readonly medals?: Medals;
  readonly qrCode?: QrCode;
  /** The id of the row under the cursor. */
  readonly cursor?: string;
  /**
   * The id of the row being typed in. The view keeps keys to itself until
   * it sends `write`, with the new text or, to cancel, the old.
   */
  readonly editing?: string;
}

/** What a key does now. They come most useful first. */
export interface Hint {
  /** The keys' captions, such as `← →`. */
  readonly keys: string;
  readonly label: string;
  /** The key to `tap` when the hint is clicked, where one key does it. */
  readonly key?: string;
  /** Whose it is, where several play. */
  readonly player?: number;
}

export const DEVICE_BUTTONS = [
  'start',
  'pause',
  'menu',
  'left',
  'right',
  'up',
  'down',
  'action',
  // For a mode's other controls. Those that it has no use for have no label.
  'extra1',
  'extra2',
  'extra3',
  'extra4',
] as const;
export type DeviceButton = (typeof DEVICE_BUTTONS)[number];

/** A button on the case. It is the key `Button:<name>`. */
export interface ButtonFace {
  readonly name: DeviceButton;
  readonly label: string;
  /** The captions of the keys that do the same. */
  readonly keys: string;
  /** What it shows on the glass, if it is needed there when there is no case. */
  readonly onGlass?: ButtonIcon | 'label';
}

export type ButtonIcon =
  | 'back'
  | 'pause'
  | 'play'
  | 'slower'
  | 'faster'
  | 'stepBack'
  | 'step'
  | 'export'
  | 'review'
  | 'retry';

/** A gesture, in words, and what it does. */
export interface GestureHint {
  readonly gesture: string;
  readonly label: string;
}

export type Sound = EventKind | 'record' | 'tick';

/** The fixed words that views need, under `caption` in the texts. */
export const CAPTIONS = [
  'pause',
  'sound',
  'field',
  'keys',
  'timeline',
  'previous',
  'following',
  'back',
  'dismiss',
] as const;
export type Caption = (typeof CAPTIONS)[number];

export const MODIFIERS = ['Control', 'Alt', 'Meta'] as const;
export type Modifier = (typeof MODIFIERS)[number];

export interface View {
  readonly look: Look;
  readonly captions: Readonly<Record<Caption, string>>;
  /** `null` behind a `page`, unless that is a review. */
  readonly display: Display | null;
  readonly panel: Panel | null;
  readonly hints: readonly Hint[];
  readonly buttons: readonly ButtonFace[];
  /** The buttons to draw sunk. */
  readonly pressed: readonly DeviceButton[];
  /** Whether a finger that comes down on the glass is to be sent as `touch`. */
  readonly takesGestures: boolean;
  /** To show over the field, as a game begins. */
  readonly gestureHints: readonly GestureHint[];
  /** The modifiers that are plain keys for now, so that chords with them count. */
  readonly modifiers: readonly Modifier[];
  /** Something that the player must be told; it takes `dismiss`. */
  readonly notice: string | null;
  /** For screen readers. It changes seldom enough to be read out each time. */
  readonly announcement: string;
  /** To play once, when it arrives as a change. */
  readonly sounds: {readonly serial: number; readonly kinds: readonly Sound[]};
}
