import {Decisions} from './bots/decisions.ts';
import type {Answer, Question} from './bots/question.ts';
import {MAX_PACE} from './bots/seat.ts';
import type {UserAction} from './core/actions.ts';
import {dayAt} from './core/day.ts';
import {LibraryGame} from './core/library_game.ts';
import {LoggedGame} from './core/logged_game.ts';
import type {Mode} from './core/mode.ts';
import {badValue, type GivenOptions, isWhole} from './core/options.ts';
import {freshSeed, MAX_SEED} from './core/random.ts';
import {isDaily} from './core/record.ts';
import {resolveOptions} from './core/setup.ts';
import type {GameInfo} from './core/snapshot.ts';
import {EVERY_VERSION, type ListedMode, modeNamed} from './modes.ts';

// Every runtime has it, but the language's own types do not.
declare const performance: {now(): number};

export type ModeName = ListedMode['id'];

interface CommonOptions {
  /** A 32-bit unsigned integer; random when absent. A daily game ignores it. */
  readonly seed?: number;
  /** The version of the mode's rules; the latest when absent. */
  readonly rules?: number | 'latest';
  readonly highScore?: number;
  /** A clock in milliseconds; `performance.now` when absent. */
  readonly now?: () => number;
  /** For `play`: pieces, or the other games' buttons, a second of game time. */
  readonly pace?: number;
}

/** The options of every mode, and those of the mode called `Name`. */
export type GameOptions<Name extends ModeName = ModeName> = CommonOptions &
  GivenOptions<Extract<ListedMode, {id: Name}>['options']>;

/** Each call first brings the game up to its clock, then does its job. */
export interface Game {
  /**
   * With `hold`, the button goes down, acts once and stays down. Without, it
   * is released if it is down, and tapped if it is not.
   */
  userInput(action: UserAction, hold: boolean, player?: number): void;
  updateCurrentState(): GameInfo;
  /** The present game so far, as the text of a replay file. */
  writeReplay(): string;
  /**
   * Starts the game if need be, and advances it to the next decision of any
   * person's seat; `null` once it is over. From then on it ignores its clock.
   */
  nextDecision(): Question | null;
  /** Answers the latest question, and returns the next decision. */
  play(move: Answer): Question | null;
  /** A game that goes on separately from here, with the same luck to come. */
  copy(): Game;
}

function callsOn(device: LibraryGame, pace?: number, taken?: Decisions): Game {
  const decisions = (): Decisions => {
    if (taken?.game !== device.game) taken = Decisions.of(device.game, pace);
    return taken;
  };
  const nextDecision = (): Question | null => {
    device.step();
    return decisions().next();
  };
  return {
    userInput: (action, hold, player) => device.userInput(action, hold, player),
    updateCurrentState: () => device.updateCurrentState(),
    writeReplay: () => device.writeReplay(),
    nextDecision,
    play: move => {
      decisions().answer(move);
      return nextDecision();
    },
    copy: () => {
      const copy = device.copy();
      return callsOn(copy, pace, decisions().copyIn(copy.game));
    },
  };
}

/** Says so when an option is known, but not to these rules. */
function refuseLaterOptions({id, rules, options}: Mode, given: object): void {
  for (const name of Object.keys(given)) {
    if (Object.hasOwn(options, name)) continue;
    const later = EVERY_VERSION.find(
      mode => mode.id === id && Object.hasOwn(mode.options, name),
    );
    if (!later) continue;
    throw new RangeError(
      `rules ${rules} of ${id} have no option ${name}; ask for rules ${later.rules} or later, or leave rules out`,
    );
  }
}

/** A game that is `ready`. Throws on an unknown name or a bad option. */
export function createGame<Name extends ModeName>(
  name: Name,
  options?: GameOptions<Name>,
): Game {
  if (options !== undefined && (typeof options !== 'object' || !options)) {
    throw badValue('options', options, 'an object');
  }
  const {
    seed = freshSeed(),
    rules = 'latest',
    highScore = 0,
    now = (): number => performance.now(),
    pace,
    ...rest
  }: CommonOptions = options ?? {};
  if (rules !== 'latest' && typeof rules !== 'number') {
    throw badValue('rules', rules, "a version's number, or 'latest'");
  }
  const mode = modeNamed(name, rules === 'latest' ? undefined : rules);
  if (!isWhole(seed, 0, MAX_SEED)) {
    throw badValue('seed', seed, `a whole number from 0 to ${MAX_SEED}`);
  }
  if (!isWhole(highScore, 0, Number.MAX_SAFE_INTEGER)) {
    throw badValue('highScore', highScore, 'a whole number, 0 or more');
  }
  if (typeof now !== 'function') throw badValue('now', now, 'a function');
  if (
    pace !== undefined &&
    !(typeof pace === 'number' && pace > 0 && pace <= MAX_PACE)
  ) {
    throw badValue('pace', pace, `a number above 0, up to ${MAX_PACE}`);
  }

  refuseLaterOptions(mode, rest);

  const given: Record<string, unknown> = rest;
  if (isDaily(mode)) given.day ??= dayAt(Date.now());
  const setup = {mode, options: resolveOptions(mode, given), seed};
  return callsOn(
    new LibraryGame(LoggedGame.ready(setup), now, highScore),
    pace,
  );
}
