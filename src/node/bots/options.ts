/** Milliseconds that a bot may take to start, or a server to answer at first. */
export const START_TIME = 10_000;
export const PROGRAM_DEADLINE = 1000;
export const BATTLESNAKE_DEADLINE = 500;

export interface BotOptions {
  /** Milliseconds for each answer. The default depends on the kind of bot. */
  readonly deadline?: number;
  /** Milliseconds that a `tbp:` bot is left to search before it is asked. */
  readonly think?: number;
  /** In place of `START_TIME`. */
  readonly startTime?: number;
  /** Hears advice for the author of a bot that plays on, each kind once. */
  readonly onNote?: (message: string) => void;
  /** Hears the bot's error output, a safe line at a time. An error has the rest. */
  readonly onOutput?: (line: string) => void;
}
