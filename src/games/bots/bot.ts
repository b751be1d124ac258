import type {Choice} from '../core/setup.ts';
import type {Question} from './question.ts';

/** A bot's fault. The message is one line for its author, without its name. */
export class BotError extends Error {
  /** In a headless game, the first question that it failed to answer. */
  turn?: number;

  constructor(
    message: string,
    /** The end of the bot's own error output. */
    public output = '',
  ) {
    super(message);
    this.name = 'BotError';
  }
}

/** A bot has missed its deadline, which a busy machine may also cause. */
export class LateError extends BotError {}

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
