import type {Database} from './database.ts';
import {applyWrite, type Write} from './tables/writes.ts';

/** What this program has stored, so that a restored backup can be given it too. */
export class Journal {
  /** Oldest first. A write supersedes an earlier one of its kind and id. */
  private readonly writes = new Map<string, Write>();

  get isEmpty(): boolean {
    return this.writes.size === 0;
  }

  note(write: Write): void {
    const key = `${write.kind} ${write.id}`;
    this.writes.delete(key);
    this.writes.set(key, write);
  }

  repeat(db: Database): void {
    for (const write of this.writes.values()) applyWrite(db, write);
  }
}
