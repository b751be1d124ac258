import type {UserAction} from './core/actions.ts';
import {LibraryGame} from './core/library_game.ts';
import {badValue, isWhole, type OptionsOf} from './core/options.ts';
import {LoggedGame} from './core/logged_game.ts';
import {freshSeed, MAX_SEED} from './core/random.ts';
import {resolveOptions} from './core/setup.ts';
import type {GameInfo} from './core/snapshot.ts';
import {type ListedMode, modeNamed} from './modes.ts';

// Every runtime has it, but the language's own types do not.
declare const performance: {now(): number};

export type ModeName = ListedMode['id'];

interface CommonOptions {
  /** A 32-bit unsigned integer; random when absent. */
  readonly seed?: number;
  readonly highScore?: number;
  /** A clock in milliseconds; `performance.now` when absent. */
  readonly now?: () => number;
}

/** The options of every mode, and those of the mode called `Name`. */
export type GameOptions<Name extends ModeName = ModeName> = CommonOptions &
  Partial<OptionsOf<Extract<ListedMode, {id: Name}>['options']>>;

/** Both calls first bring the game up to its clock, then do their job. */
export interface Game {
  /**
   * With `hold`, the button goes down, acts once and stays down. Without, it
   * is released if it is down, and tapped if it is not.
   */
  userInput(action: UserAction, hold: boolean, player?: number): void;
  updateCurrentState(): GameInfo;
}

/** A game that is `ready`. Throws on an unknown name or a bad option. */
export function createGame<Name extends ModeName>(
  name: Name,
  options?: GameOptions<Name>,
): Game {
  const mode = modeNamed(name);
  if (options !== undefined && (typeof options !== 'object' || !options)) {
    throw badValue('options', options, 'an object');
  }
  const {
    seed = freshSeed(),
    highScore = 0,
    now = (): number => performance.now(),
    ...rest
  }: CommonOptions = options ?? {};
  if (!isWhole(seed, 0, MAX_SEED)) {
    throw badValue('seed', seed, `a whole number from 0 to ${MAX_SEED}`);
  }
  if (!isWhole(highScore, 0, Number.MAX_SAFE_INTEGER)) {
    throw badValue('highScore', highScore, 'a whole number, 0 or more');
  }
  if (typeof now !== 'function') throw badValue('now', now, 'a function');

  const play = LoggedGame.ready({
    mode,
    options: resolveOptions(mode, rest),
    seed,
  });
  const device = new LibraryGame(play, now, highScore);
  return {
    userInput: (action, hold, player) => device.userInput(action, hold, player),
    updateCurrentState: () => device.updateCurrentState(),
  };
}
