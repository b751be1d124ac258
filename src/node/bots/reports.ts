import type {BotError} from '../../games/bots/bot.ts';
import type {BotReports} from '../../online/match/live_bot.ts';
import {printable} from '../printable.ts';
import type {BotOptions} from './options.ts';

/** Makes the lines that bots' authors read on a command's error output. */
export class Reports implements BotReports {
  constructor(private readonly print: (line: string) => void) {}

  note(name: string, message: string): void {
    this.print(printable(`brickgame: ${name} ${message}`));
  }

  /** The end of a broken bot's error output, and then what went wrong. */
  fault(name: string, error: Pick<BotError, 'message' | 'output'>): void {
    const {message, output} = error;
    for (const line of output ? output.split('\n') : []) this.pass(name, line);
    this.note(name, message);
  }

  /** The options of a bot whose advice and error output are printed as they come. */
  heard(name: string, {deadline, think}: BotOptions): BotOptions {
    return {
      deadline,
      think,
      onNote: message => this.note(name, message),
      onOutput: line => this.pass(name, line),
    };
  }

  private pass(name: string, line: string): void {
    this.print(`${name} | ${line}`);
  }
}
