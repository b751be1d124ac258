import {type GameAction, UserAction} from './actions.ts';
import {type Button, Buttons} from './buttons.ts';
import {LoggedGame} from './logged_game.ts';
import {badValue, isWhole} from './options.ts';
import {nextSeed} from './random.ts';
import {MAX_GAME_TIME} from './recording.ts';
import {formatReplay} from './replay_writer.ts';
import {isOver} from './scene.ts';
import type {Setup} from './setup.ts';
import {type GameInfo, snapshot} from './snapshot.ts';

/** About a second's work. */
const MOST_TIMERS_IN_A_JUMP = 2_000_000;

interface TimedButton extends Button {
  /** The clock's reading as it went down, until the game runs with it down. */
  since?: number;
}

function isGameButton<B extends Button>(
  button: B,
): button is B & Button<GameAction> {
  return button.action > UserAction.Terminate;
}

/**
 * The handheld as a program sees it: buttons, a real-time clock, a high score,
 * and one game after another.
 */
export class LibraryGame {
  /** Whether the caller advances the game, so that the clock does not. */
  private isStepped = false;
  /** The clock's reading at game time 0, were there no pauses. */
  private origin: number;
  private lastReading: number;

  constructor(
    private current: LoggedGame,
    private readonly now: () => number,
    private highScore = 0,
    private readonly buttons = new Buttons<TimedButton>(),
  ) {
    this.lastReading = this.read();
    this.origin = this.lastReading - current.time;
  }

  get game(): LoggedGame {
    return this.current;
  }

  /** The buttons that are down, in the order that they went down. */
  get down(): readonly Button[] {
    return this.buttons.all();
  }

  /** What the clock will read at a game time, if play goes on until then. */
  readingAt(time: number): number {
    return this.origin + time;
  }

  userInput(action: UserAction, hold: boolean, player = 0): void {
    this.check(action, hold, player);
    this.catchUp();
    const button = {action, player};
    if (!this.buttons.has(button)) this.press(button);
    if (!hold) this.release(button);
  }

  updateCurrentState(): GameInfo {
    this.catchUp();
    const info = snapshot(this.current, this.highScore);
    this.highScore = info.high_score;
    return info;
  }

  /** The game so far, as the text of a replay file that is marked a program's. */
  writeReplay(): string {
    this.catchUp();
    return formatReplay({...this.current.replay(), program: true});
  }

  /** Starts or resumes the game, and leaves it to the caller to advance. */
  step(): void {
    this.catchUp();
    this.isStepped = true;
    const {status} = this.current;
    if (status === 'ready' || status === 'paused') this.run();
  }

  copy(): LibraryGame {
    this.catchUp();
    const {current, now, highScore, buttons, origin, lastReading, isStepped} =
      this;
    const copy = new LibraryGame(
      current.copy(),
      now,
      highScore,
      buttons.copy(),
    );
    return Object.assign(copy, {origin, lastReading, isStepped});
  }

  /** Brings the game up to the clock. A clock that runs back stands still. */
  catchUp(): void {
    const reading = Math.max(this.read(), this.lastReading);
    const jump = reading - this.lastReading;
    const time = Math.floor(reading - this.origin);
    const isPlaying = this.current.status === 'playing' && !this.isStepped;
    const isEndless =
      isPlaying &&
      jump > MAX_GAME_TIME &&
      !this.current.reaches(time, MOST_TIMERS_IN_A_JUMP);
    this.lastReading = reading;
    if (isPlaying && !isEndless) return this.current.advance(time);
    this.origin = reading - this.current.time;
    if (!isEndless) return;
    throw new RangeError(
      `now() jumped by ${Math.round(jump)} ms, which is too long to play; the game goes on from before the jump`,
    );
  }

  private read(): number {
    const reading = this.now();
    if (Number.isFinite(reading)) return reading;
    throw badValue('now()', reading, 'a finite number of milliseconds');
  }

  private check(action: UserAction, hold: boolean, player: number): void {
    if (typeof action !== 'number' || !(action in UserAction)) {
      throw badValue('action', action, 'a UserAction');
    }
    if (typeof hold !== 'boolean') {
      throw badValue('hold', hold, 'true or false');
    }
    const {mode, options} = this.current.setup;
    const last = mode.seats(options).length - 1;
    if (!isWhole(player, 0, last)) {
      const players = last > 0 ? `from 0 to ${last}` : '0';
      throw badValue('player', player, `${players} in ${mode.id}`);
    }
  }

  private press(button: Button): void {
    const {status} = this.current;
    const since = status === 'playing' ? undefined : this.lastReading;
    this.buttons.add({...button, since});
    if (isGameButton(button)) {
      this.current.input(button, 'press');
    } else if (button.action === UserAction.Pause) {
      if (status === 'playing') this.current.pause();
      if (status === 'paused') this.run();
    } else if (button.action === UserAction.Terminate) {
      if (status !== 'ready') this.replaceGame();
    } else if (status === 'ready' || isOver(status)) {
      if (status !== 'ready') this.replaceGame();
      this.run();
    }
  }

  private release(button: Button): void {
    this.buttons.remove(button);
    if (isGameButton(button)) this.current.input(button, 'release');
  }

  private run(): void {
    this.origin = this.lastReading - this.current.time;
    const down = this.buttons.all().filter(isGameButton);
    this.current.run(
      down.map(({player, action, since = -Infinity}) => ({
        player,
        action,
        heldFor: this.lastReading - since,
      })),
    );
    for (const button of down) button.since = undefined;
  }

  private replaceGame(): void {
    const {mode, options, seed} = this.current.setup;
    const {players, sequel} = this.current.view();
    const setup: Setup = {
      mode,
      options: {...options, ...sequel},
      seed: nextSeed(seed),
    };
    this.highScore = Math.max(this.highScore, players[0].score);
    this.current = LoggedGame.ready(setup);
  }
}
