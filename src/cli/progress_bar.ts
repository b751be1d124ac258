const BAR_WIDTH = 24;
const REDRAW_INTERVAL = 100;

/** One line on a terminal, drawn over itself. Elsewhere it writes nothing. */
export class ProgressBar {
  private drawnAt = -Infinity;

  /** `share` is from 0 to 1. `describe` is called only if the bar is drawn. */
  show(share: number, describe: () => string): void {
    if (!process.stderr.isTTY) return;
    const now = performance.now();
    if (now - this.drawnAt < REDRAW_INTERVAL) return;
    this.drawnAt = now;
    const bar = '#'.repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, '-');
    process.stderr.write(`\r[${bar}] ${describe()}`);
  }

  /** Makes way for a line of output; the next `show` draws at once. */
  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    this.drawnAt = -Infinity;
  }
}
