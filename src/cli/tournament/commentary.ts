import {reportsBeside} from '../bot_flags.ts';
import {ProgressBar} from '../progress_bar.ts';
import type {Cup, Played} from './cup.ts';
import type {Referee} from './referee.ts';

/** Where there is no terminal to draw on, progress takes this many lines. */
const PROGRESS_LINES = 10;

/** Tells on standard error how far a cup is, and once of each bot's trouble. */
export class Commentary {
  readonly bar = new ProgressBar();
  private readonly reports = reportsBeside(this.bar);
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
      if (note && this.isNew(`note ${entrant}`)) this.reports.note(name, note);
      if (fault && this.isNew(`fault ${entrant}`)) {
        this.reports.fault(name, {message: fault.reason, output: fault.output});
      }
      if (this.referee.isOut(entrant) && this.isNew(`out ${entrant}`)) {
        this.reports.note(
          name,
          'keeps breaking, and loses any games that it has left',
        );
      }
    });
  }

  showProgress(played: number): void {
    const share = played / this.total;
    const count = `${played} of ${this.total} games`;
    if (process.stderr.isTTY) {
      this.bar.clear();
      this.bar.show(share, () => count);
    } else if (Math.floor(share * PROGRESS_LINES) > this.step) {
      this.step = Math.floor(share * PROGRESS_LINES);
      process.stderr.write(`Played ${count}\n`);
    }
  }

  private isNew(subject: string): boolean {
    const isNew = !this.told.has(subject);
    this.told.add(subject);
    return isNew;
  }
}
