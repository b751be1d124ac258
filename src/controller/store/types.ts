import type {Options} from '../../games/core/options.ts';
import type {LeaderboardKey} from '../../games/core/record.ts';
import type {PlayerState, Result} from '../../games/core/scene.ts';

export interface BestResult extends LeaderboardKey {
  /** Points, or milliseconds. */
  readonly best: number;
  /** Milliseconds since 1970. */
  readonly date: number;
  /** The id of the game that set it. */
  readonly holder: string;
}

/** How many games on a leaderboard pass `countsAsWin`. */
export interface Wins extends LeaderboardKey {
  readonly count: number;
}

/** Who played a game with people elsewhere, with bots, or in a replay file. */
export interface Seating {
  /** The player's own. They had none in a game from a file. */
  readonly seat?: number;
  /** By seat; the computer's is empty. */
  readonly names: readonly string[];
  /** Bots played in it, on this machine. */
  readonly program?: boolean;
}

/** A game as the history lists it. */
export interface GameEntry extends LeaderboardKey, PlayerState {
  readonly id: string;
  /** Who played it; empty if they gave no name. */
  readonly nickname: string;
  readonly options: Options;
  /** When it was last played, in milliseconds since 1970. */
  readonly date: number;
  readonly status: 'playing' | 'won' | 'lost' | 'abandoned';
  /** Why it ended and who won; absent unless `won` or `lost`. */
  readonly result?: Result;
  /** What it competes with; `null` if nothing, or if assisted or practice. */
  readonly achievement: number | null;
  readonly assisted: boolean;
  /** With it, `status`, `score` and `stats` are that seat's, not the first's. */
  readonly online?: Seating;
}

/** A game with all that is needed to play it again. */
export interface StoredGame extends GameEntry {
  readonly rules: number;
  readonly seed: number;
  /** The input log as text. The game's length is `stats.time`. */
  readonly inputs: string;
}

/** A game's latest standing. `inputs` holds only what is new since the last. */
export interface Checkpoint extends StoredGame {
  /** The address of the score server that a finished game is to be sent to. */
  readonly server?: string;
}

/** One that the first release queued may have an empty nickname or server. */
export interface WaitingGame extends GameEntry {
  /** Where it is going. Its `nickname` is the one that it goes under. */
  readonly server: string;
}

/** All that the menu needs. */
export interface Overview {
  readonly records: readonly BestResult[];
  readonly wins: readonly Wins[];
  /** Games still `playing` that no other running program owns, newest first. */
  readonly unfinished: readonly GameEntry[];
  /** Each stored setting, as the text that was saved. */
  readonly settings: Readonly<Record<string, string>>;
}

export const HISTORY_LENGTHS = {top: 10, recent: 50};

/** A leaderboard's games that are no longer `playing`. */
export interface History {
  /** The ten best with an achievement; of equals the quicker, then the older. */
  readonly top: readonly GameEntry[];
  /** The latest fifty, newest first. */
  readonly recent: readonly GameEntry[];
  /** Every variant of the mode that has such a game or a record. */
  readonly variants: readonly string[];
}

/** Harm that the data came to, and what was done about it. */
const INCIDENTS = [
  /** The database was damaged and set aside as `path`; a backup took over. */
  'restored',
  /** The same, with no good backup: it has only the latest writes. */
  'reset',
  /** The database at `path` was gone; a backup took over, or none could. */
  'missingRestored',
  'missingReset',
  /** Some of the data was gone or damaged, and is back from another copy. */
  'repaired',
  /** The browser has wiped the site's data: only this tab's writes are left. */
  'cleared',
  /** A game cannot be saved, as the stored one went another way. */
  'refused',
] as const;

/** How saving stands, until the next of these. */
type SavingState =
  /** The database at `path` is from a later version, and is left untouched. */
  | 'newer'
  /** The disk at `path` is full or read-only. */
  | 'cannotSave'
  /** The browser lets the site store nothing, or no more. */
  | 'noStorage'
  /** Writes work again, and what was waiting has been saved. */
  | 'savingAgain';

export interface StoreNotice {
  readonly kind: (typeof INCIDENTS)[number] | SavingState;
  readonly path?: string;
}

export function isIncident({kind}: StoreNotice): boolean {
  return INCIDENTS.some(incident => incident === kind);
}
