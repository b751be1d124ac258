import type {Choice} from '../core/setup.ts';
import type {Question} from './question.ts';

/** A bot's fault. The message is one line for its author, without its name. */
export class BotError extends Error {
  constructor(
    message: string,
    /** The end of the bot's own error output. */
    readonly output = '',
  ) {
    super(message);
    this.name = 'BotError';
  }
}

/** What a bot may know before a game: all but the seed. */
export interface GameStart extends Choice {
  /** Its seat, from 0. */
  readonly player: number;
}

/**
 * A player that is a program. It plays one game at a time, and gets one question
 * at a time. It keeps its own deadline, and rejects with a `BotError`.
 */
export interface Bot {
  readonly name: string;
  /** The end of its error output so far, to go with an illegal move. */
  readonly output?: string;
  /** Comes before each game, also after one in which it broke. */
  start(game: GameStart): Promise<void>;
  /** What it said, unchecked: `{move}`, or the move alone. See `answer.ts`. */
  ask(question: Question): Promise<unknown>;
  /** Comes after each game, however that went. It never rejects. */
  end(): Promise<void>;
  /** For whoever made it to call, once. It never rejects. */
  close(): Promise<void>;
}

/*
 * On their way, in this folder:
 *
 * answer.ts
 *   // Takes {move: X}, {move: {move: X}} or X; "3" is 3 and "UP" is "up".
 *   // Throws a BotError that names what was said and what could have been.
 *   function moveIn(question: Question, said: unknown): string | number
 *
 * srs.ts
 *   // `location` as the Tetris Bot Protocol has it, unchecked. Of the places on
 *   // those cells it prefers no hold, then the spin named, then the best spin.
 *   function placeAt(question: TetrisQuestion, location: {type: string;
 *     orientation: string; x: number; y: number}, spin?: string):
 *     TetrisMove | undefined
 *
 * seat.ts
 *   // A Simulation or a LoggedGame. Pass the present one to every call.
 *   type Watched = Pick<Simulation, 'setup'|'time'|'status'|'deadline'|'see'|'view'>
 *   interface Key {action: GameAction; edge: Edge}
 *   const MAX_PACE = 1000
 *   function gameOf(mode: Mode): Question['game']
 *   class BotSeat {
 *     // pace: moves a second of game time, above 0 (default: 2 pieces in Tetris,
 *     // 10 buttons in the handheld games; Snake has its own step).
 *     // waits: game time stands still for each answer (headless).
 *     constructor(mode: Mode, player: number, options?: {pace?: number; waits?: boolean})
 *     due(game): number     // when next to call keys and ask; never before now
 *     keys(game): Key[]     // to apply now, in order, as this player's
 *     ask(game): Question | undefined  // none while one is unanswered
 *     answer(game, said: unknown): boolean  // false if too late; throws BotError
 *   }
 *   Loop: advance to due; apply keys; ask. After an answer, apply keys again.
 *   LoggedGame gains see(player) and forfeit(player).
 *
 * bounds.ts (moved from cli/simulate.ts)
 *   DEFAULT_MAX_PIECES, DEFAULT_MAX_MINUTES
 *   interface Bounds {maxPieces?: number; maxMinutes?: number}
 *   function autoplay(setup, bounds, onProgress): LoggedGame
 *
 * play.ts
 *   interface Fault {player: number; name: string; error: BotError}
 *   // The bots take the 'human' seats in order, and the autopilot any that are
 *   // left (only that marks it assisted). It calls start and end, not close.
 *   function playBots(setup: Setup, bots: readonly Bot[], options?: Bounds &
 *     {pace?: number; onProgress?(share: number, time: number): void}):
 *     Promise<{replay: Replay; faults: Fault[]; decisions: number}>
 *   replay has program, names, claim and standings.
 */
