/** @fileoverview What the controller needs from the program that hosts it. */

import type {Clock} from '../online/clock.ts';
import type {Hosting, TicketKeeper} from '../online/rooms/contract.ts';
import type {Online} from '../online/rooms/online_client.ts';
import type {ScoreServer, SpectatorFactory} from '../online/scores/port.ts';
import type {Abilities} from './abilities.ts';
import type {Coach} from './coach/coach.ts';
import type {Launch} from './commands.ts';
import type {Store} from './store/store.ts';

/** What is known of the player's situation. */
export interface Environment {
  isFocused: boolean;
  isMotionReduced: boolean;
  hasGamepad: boolean;
  hasKeyboard: boolean;
  hasTouch: boolean;
  /** Whether others may be playing on a server that ends with this program. */
  isHosting?: boolean;
}

/** What the controller asks of the program that hosts it. */
export interface FrontEnd {
  readonly can: Abilities;
  /** The system's languages as BCP 47 tags, most wanted first. */
  readonly locales: readonly string[];
  /**
   * Saves a replay, under `name` unless the player picks another. Resolves to
   * where it went, or `undefined` if they declined; rejects with the cause.
   */
  exportReplay(name: string, text: string): Promise<string | undefined>;
  /**
   * Puts text on the clipboard, or rejects. It has only `asked` where nothing
   * tells whether that worked.
   */
  copy(text: string): Promise<'copied' | 'asked'>;
  /** Lets the player send text by another app. Declining is no failure. */
  share?(text: string): Promise<void>;
  /** Lets the player pick a replay or a data file, to be sent as an `openReplay`. */
  pickReplay?(): void;
  /** As `exportReplay`. Where there is `readData`, `name` is a typed path. */
  exportData?(name: string, file: Blob): Promise<string | undefined>;
  /** Where no file can be picked, reads the one whose path the player typed. */
  readData?(path: string): Promise<Uint8Array>;
  /** Only a page has one: it may be loaded again at any moment. */
  readonly tickets?: TicketKeeper;
  /**
   * Something has failed that a newer version may cure. If the program finds one
   * and starts again, it then does what `resume` asks.
   */
  seekUpdate?(resume?: Launch): void;
  /** The player chose to exit: close the controller, then the program. */
  exit?(): void;
}

/** All that the controller knows of the world outside. */
export interface Ports {
  readonly clock: Clock;
  readonly store: Store;
  readonly scoreServer: ScoreServer;
  readonly frontEnd: FrontEnd;
  /** A page that only shows a replay has none. */
  readonly coach?: Coach;
  readonly online?: Online;
  readonly hosting?: Hosting;
  /** Where other computers reach a server that runs on this one, if they can. */
  readonly addressForOthers?: (server: string) => Promise<string | undefined>;
  readonly spectate?: SpectatorFactory;
  readonly log?: (level: 'warn' | 'info' | 'debug', line: string) => void;
  /** A name for a game that no other program will pick. */
  newId(): string;
}
