import type {Options} from '../games/core/options.ts';
import type {Language} from './settings/preferences.ts';

/** What the command line asks of one run. It outranks the stored settings. */
export interface Launch {
  /** The mode to show first. */
  readonly mode?: string;
  /** Options of that mode, already checked. */
  readonly options?: Options;
  /** Begin a game of that mode, or of the last one played, with no menu. */
  readonly start?: boolean;
  /** The seed of the first game. */
  readonly seed?: number;
  readonly language?: Language;
  readonly nickname?: string;
  /** The score server's address. */
  readonly server?: string;
  /** The code of a room on that server to join. */
  readonly room?: string;
}
