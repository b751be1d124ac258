/** @fileoverview Keeps a bot's program from game to game, until it breaks. */

import {type Bot, BotError, LateError} from '../../games/bots/bot.ts';
import type {Question} from '../../games/bots/question.ts';
import {quoted} from './error_output.ts';
import {type BotOptions, PROGRAM_DEADLINE, START_TIME} from './options.ts';
import {Program} from './program.ts';
import type {ProgramSpec} from './spec.ts';

/** Milliseconds after its input ends, in which a bot can save what it learnt. */
const CLOSING_TIME = 500;

export type Message = Readonly<Record<string, unknown>>;

/** How one run of a program is spoken to. Its calls throw a `BotError`. */
export interface Protocol {
  greet?(): Promise<void>;
  ask(question: Question): Promise<unknown>;
  endGame?(): void;
  quit?(): void;
}

export interface Terms {
  readonly deadline: number;
  readonly startTime: number;
  readonly think: number;
  /** Tells of a line that is no message. */
  skip(line: string): void;
}

/** The JSON object on a line, if it has this key. */
export function messageIn(line: string, key: string): Message | undefined {
  if (!line.startsWith('{')) return undefined;
  try {
    const message = JSON.parse(line);
    return key in message ? message : undefined;
  } catch {
    return undefined;
  }
}

/** Why nothing that a program printed in `time` was `what` it had to send. */
export function silence(
  program: Program,
  what: string,
  time: number,
): BotError {
  const mend = program.unread
    ? `it printed ${quoted(program.unread)}, and must end that with a newline`
    : 'read one line at a time, flush after printing, and look for a loop that never ends; a slow bot needs a longer --deadline';
  return new LateError(`sent no ${what} within ${time} ms; ${mend}`);
}

export class ProgramBot implements Bot {
  readonly name: string;
  private readonly terms: Terms;
  private run?: {program: Program; protocol: Protocol};
  /** The calls so far. A game may end, and the next begin, while a bot thinks. */
  private calls: Promise<unknown> = Promise.resolve();
  private hasSkipped = false;
  private isClosed = false;

  constructor(
    private readonly spec: ProgramSpec,
    private readonly options: BotOptions,
    private readonly protocol: new (program: Program, terms: Terms) => Protocol,
  ) {
    const {deadline = PROGRAM_DEADLINE, think = 0} = options;
    const startTime = Math.max(deadline, options.startTime ?? START_TIME);
    this.name = spec.name;
    this.terms = {deadline, startTime, think, skip: line => this.skip(line)};
  }

  get output(): string {
    return this.run?.program.errors.tail ?? '';
  }

  start(): Promise<void> {
    return this.inTurn(async () => {
      if (this.run && !this.run.program.trouble) return;
      await this.run?.program.kill();
      this.run = undefined;
      if (this.isClosed) throw new BotError('was stopped');
      const program = new Program(this.spec, this.options.onOutput);
      this.run = {program, protocol: new this.protocol(program, this.terms)};
      await this.run.protocol.greet?.();
    });
  }

  ask(question: Question): Promise<unknown> {
    return this.inTurn(() => {
      if (!this.run) throw new BotError('is not running');
      return this.run.protocol.ask(question);
    });
  }

  end(): Promise<void> {
    return this.inTurn(async () => this.run?.protocol.endGame?.());
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.run?.protocol.quit?.();
    await this.run?.program.close(CLOSING_TIME);
  }

  private inTurn<T>(call: () => Promise<T>): Promise<T> {
    const result = this.calls.then(call).catch(async (error: unknown) => {
      await this.run?.program.kill();
      if (error instanceof BotError) error.output = this.output;
      this.run = undefined;
      throw error;
    });
    this.calls = result.catch(() => {});
    return result;
  }

  private skip(line: string): void {
    if (this.hasSkipped) return;
    this.hasSkipped = true;
    this.options.onNote?.(
      `printed ${quoted(line)}, which is not an answer, so such lines are skipped; to see them all, use print(..., file=sys.stderr) or console.error(...)`,
    );
  }
}
