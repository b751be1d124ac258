import {BotError} from '../../games/bots/bot.ts';
import {tellFault} from '../bot_flags.ts';
import {warn} from '../errors.ts';
import type {Cup} from './cup.ts';
import type {Played} from './game.ts';
import type {Referee} from './referee.ts';

const BAR_WIDTH = 24;
/** Where there is no terminal to draw on, progress takes this many lines. */
const PROGRESS_LINES = 10;

/** Tells on standard error how far a cup is, and once of each bot's trouble. */
export class Commentary {
  private readonly told = new Set<string>();
  private step = 0;

  constructor(
    private readonly cup: Cup,
    private readonly referee: Referee,
    private readonly total: number,
  ) {}

  tellTroubles({result: {seats, faults}, notes}: Played): void {
    seats.forEach((entrant, seat) => {
      const {name} = this.cup.entrants[entrant];
      const [fault, note] = [faults[seat], notes?.[seat]];
      if (note && this.isNew(`note ${entrant}`)) warn(`${name} ${note}`);
      if (fault && this.isNew(`fault ${entrant}`)) {
        tellFault(name, new BotError(fault.reason, fault.output));
      }
      if (this.referee.isOut(entrant) && this.isNew(`out ${entrant}`)) {
        warn(`${name} keeps breaking, and loses any games that it has left`);
      }
    });
  }

  showProgress(played: number): void {
    const share = played / this.total;
    const count = `${played} of ${this.total} games`;
    if (process.stderr.isTTY) {
      const bar = '#'.repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, '-');
      process.stderr.write(`\r[${bar}] ${count}`);
    } else if (Math.floor(share * PROGRESS_LINES) > this.step) {
      this.step = Math.floor(share * PROGRESS_LINES);
      process.stderr.write(`Played ${count}\n`);
    }
  }

  /** Makes way for a line of output. */
  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }

  private isNew(subject: string): boolean {
    if (this.told.has(subject)) return false;
    this.told.add(subject);
    this.clear();
    return true;
  }
}
