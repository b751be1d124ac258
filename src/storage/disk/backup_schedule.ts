import {type BackupOutcome, backUp} from './backup.ts';
import type {Connection} from './connection.ts';
import {sizeOf, statOf} from './files.ts';
import type {Layout} from './layout.ts';
import {advanceMark} from './lineage.ts';

/** The least time between backups, by what has just changed. */
const REST_MS = {result: 5000, checkpoint: 60_000};
/** The rest also grows with what a backup costs: five seconds a megabyte. */
const REST_MS_PER_BYTE = 5000 / 2 ** 20;
/** A larger database would hold up quitting, so it waits for the next game. */
const QUICK_BYTES = 16 * 2 ** 20;

export type BackUp = (folder: string) => Promise<BackupOutcome>;

/** Backups follow writes and closing, so an idle program has no timer. */
export class BackupSchedule {
  private running?: Promise<void>;
  /** Whether the latest backup is known to lack something. */
  private isStale = false;
  private lastAttempt: number;

  constructor(
    private readonly layout: Layout,
    private readonly backUpInBackground: BackUp,
    private readonly connection: Connection,
  ) {
    this.lastAttempt = Number(statOf(layout.backups[0])?.mtimeMs ?? 0);
  }

  /** `checkpoint`: only games under way changed, and those are also in memory. */
  written(change: keyof typeof REST_MS): void {
    this.isStale = true;
    const size = sizeOf(this.layout.database);
    // A clock that was set back must not put the backup off.
    const age = Math.abs(Date.now() - this.lastAttempt);
    if (age < REST_MS[change] + size * REST_MS_PER_BYTE) return;
    this.running ??= this.run(this.backUpInBackground).finally(
      () => (this.running = undefined),
    );
  }

  async close(): Promise<void> {
    await this.running;
    if (!this.isStale || sizeOf(this.layout.database) > QUICK_BYTES) return;
    await this.run(backUp);
  }

  private async run(copy: BackUp): Promise<void> {
    const {connection, layout} = this;
    this.lastAttempt = Date.now();
    try {
      connection.write(db => advanceMark(db, layout.backups[0]));
    } catch {
      return; // The next write tries again.
    }
    this.isStale = false;
    const outcome = await copy(layout.folder);
    if (outcome !== 'done') this.isStale = true;
    if (outcome === 'damaged') connection.examine(true);
  }
}
