import {formatTime} from '../online/text/format.ts';

const BAR_WIDTH = 24;
const REDRAW_INTERVAL = 100;

/** One line on a terminal, drawn over itself. Elsewhere it writes nothing. */
export class ProgressBar {
  private drawnAt = -Infinity;

  constructor(private readonly total: number) {}

  /** `share` and `time` are how far the game under way has come. */
  show(done: number, share: number, time: number): void {
    if (!process.stderr.isTTY) return;
    const now = performance.now();
    if (now - this.drawnAt < REDRAW_INTERVAL) return;
    this.drawnAt = now;
    const filled = Math.floor(((done + share) / this.total) * BAR_WIDTH);
    const bar = '#'.repeat(filled).padEnd(BAR_WIDTH, '-');
    const game = `${formatTime(time)} played, ${Math.floor(share * 100)}% of the bound`;
    process.stderr.write(`\r[${bar}] ${done}/${this.total}  ${game}`);
  }

  /** Makes way for a line of output; the next `show` draws at once. */
  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    this.drawnAt = -Infinity;
  }
}
