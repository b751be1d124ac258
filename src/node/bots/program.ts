/** @fileoverview One run of a bot's program, which is sent and read by lines. */

import {setImmediate} from 'node:timers/promises';

import {BotError} from '../../games/bots/bot.ts';
import {withTimeout} from '../../online/timeout.ts';
import {type Command, launchOf} from './command.ts';
import {ErrorOutput} from './error_output.ts';
import {type ProcessTree, startTree} from './process_tree.ts';

/** In characters: of both outputs since the last question, or of unread input. */
const MAX_BACKLOG = 1_000_000;
const MAX_LINES = 10_000;
/** Milliseconds for the pipes to empty, if a runaway child keeps them open. */
const DRAIN_TIME = 2000;
/** As a shell gives them. */
const CANNOT_RUN = [126, 127];

function describeExit(code: number | null, signal: string | null): string {
  if (signal) return `crashed, and was ended by ${signal}`;
  if (CANNOT_RUN.includes(code!)) {
    return 'could not be run; make the file executable, or put the program that runs it first, as in "ruby ada.rb"';
  }
  return code === 0
    ? 'ended before the game did; read and answer in a loop, until the input ends'
    : `crashed with exit code ${code}; its error output should say where`;
}

export class Program {
  readonly errors: ErrorOutput;
  /** What it has printed, and nobody has taken. */
  unread = '';
  /** Why it can play no more. */
  trouble?: string;
  private readonly tree: ProcessTree;
  private readonly closed: Promise<unknown>;
  private printed = 0;
  private lines = 0;
  /** The latest time limit that has run out. */
  private missed?: number;
  private wake?: () => void;

  constructor(command: Command, onOutput?: (line: string) => void) {
    const launch = launchOf(command);
    if (typeof launch === 'string')
      throw new BotError(`cannot start, as ${launch}`);
    this.errors = new ErrorOutput(onOutput);
    this.tree = startTree(launch, command.folder);
    const {child} = this.tree;
    child.on('error', ({message}) =>
      this.stop(`could not be started: ${message}`),
    );
    this.closed = new Promise(resolve => child.once('close', resolve));
    child.once('exit', async (code, signal) => {
      await withTimeout(DRAIN_TIME, this.closed);
      this.stop(describeExit(code, signal));
    });
    // Its exit, or its silence, says more than a broken pipe does.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.count(text);
      if (this.trouble) return;
      this.unread += text;
      this.wake?.();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.count(text);
      this.errors.add(text);
    });
  }

  send(message: object): void {
    const {stdin} = this.tree.child;
    this.printed = this.unread.length;
    this.lines = 0;
    this.errors.renew();
    if (stdin.writableLength > MAX_BACKLOG) {
      this.stop('does not read its input; read a line before each answer');
    } else stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** The next line that is not blank, if it has come. */
  take(): string | undefined {
    // White space includes a byte order mark and a carriage return.
    const text = this.unread.trimStart();
    const end = text.indexOf('\n');
    this.unread = text.slice(end + 1);
    return end < 0 ? undefined : text.slice(0, end).trimEnd();
  }

  /** The next line, if it comes by `end` on the `performance` clock. */
  async next(end: number): Promise<string | undefined> {
    for (;;) {
      const line = this.take();
      if (line !== undefined) return line;
      if (this.trouble) throw new BotError(this.trouble);
      if (this.missed === end) return undefined;
      const time = end - performance.now();
      if (time > 0) await this.change(time);
      else {
        // The pipe is read once more, as it may be this process that was busy.
        await setImmediate();
        this.missed = end;
      }
    }
  }

  /** Ends it and its children, and reads the last of its error output. */
  async kill(): Promise<void> {
    this.tree.end();
    await withTimeout(DRAIN_TIME, this.closed);
    this.stop('was stopped');
    for (const pipe of this.tree.child.stdio) pipe?.destroy();
  }

  /** Ends its input, and gives it `time` to finish by itself. */
  async close(time: number): Promise<void> {
    const release = this.errors.holdBack();
    this.trouble ??= 'was stopped';
    this.wake?.();
    this.tree.child.stdin.end();
    await withTimeout(time, this.closed);
    // A failure now, such as Python's EOFError, is only of our making.
    if (this.tree.child.exitCode === 0) release();
    await this.kill();
  }

  private change(time: number): Promise<void> {
    return new Promise(resolve => {
      const timer = setTimeout(resolve, time);
      this.wake = () => resolve(clearTimeout(timer));
    });
  }

  private count(text: string): void {
    this.printed += text.length;
    this.lines += text.split('\n').length - 1;
    if (this.printed > MAX_BACKLOG || this.lines > MAX_LINES) {
      this.stop(
        'printed far too much for one question; look for a print in a loop that never ends',
      );
    }
  }

  private stop(trouble: string): void {
    if (this.trouble) return;
    this.trouble = trouble;
    this.tree.end();
    this.wake?.();
  }
}
