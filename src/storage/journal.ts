import type {Database} from './database.ts';
import {isUnfinished, readGame} from './tables/reads.ts';
import {applyWrite, type Write} from './tables/writes.ts';

export function isUnderWay(write: Write): boolean {
  return write.kind === 'save' && write.game.status === 'playing';
}

/** What this program has stored, so that a restored backup can be given it too. */
export class Journal {
  /** Oldest first. A write supersedes an earlier one of its kind and id. */
  private readonly writes = new Map<string, Write>();

  get isEmpty(): boolean {
    return this.writes.size === 0;
  }

  note(write: Write): void {
    const key = `${write.kind} ${write.id}`;
    const before = this.writes.get(key);
    if (
      write.kind === 'save' &&
      before?.kind === 'save' &&
      !isUnderWay(before)
    ) {
      // Saving a finished game again only renames it, and carries no inputs.
      const game = {...before.game, nickname: write.game.nickname};
      this.writes.set(key, {...before, game});
    } else {
      this.writes.delete(key);
      this.writes.set(key, write);
    }
  }

  repeat(db: Database): void {
    for (const write of this.writes.values()) {
      // Another program may have taken the game over, and finished it.
      const isOvertaken =
        isUnderWay(write) &&
        !isUnfinished(db, write.id) &&
        readGame(db, write.id);
      if (!isOvertaken) applyWrite(db, write);
    }
  }
}
