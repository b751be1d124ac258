import type {Checkpoint, StoredGame} from '../controller/ports/store.ts';
import {type Save, saveOf} from '../controller/records/keeping.ts';

/**
 * The games that this program plays, each whole, so that any save can store one
 * from nothing: on a disk that was full, or in a restored backup.
 */
export class HeldGames {
  private readonly latest = new Map<string, Save>();
  /** Finished or released, and held only until they are on disk. */
  private readonly leaving = new Set<string>();

  /** Notes a checkpoint, and returns the write that stores it. */
  extend(checkpoint: Checkpoint): Save {
    const {id, status} = checkpoint;
    const save = saveOf(checkpoint, this.latest.get(id));
    this.latest.set(id, save);
    if (status !== 'playing') this.leaving.add(id);
    return save;
  }

  /** Takes back a game that is unfinished and still held. */
  reclaim(id: string): StoredGame | undefined {
    const game = this.latest.get(id)?.game;
    if (game?.status !== 'playing') return undefined;
    this.leaving.delete(id);
    return game;
  }

  letGo(id: string): void {
    this.leaving.add(id);
  }

  forget(id: string): void {
    this.latest.delete(id);
    this.leaving.delete(id);
  }

  /** Forgets the games that were leaving, and returns their ids. */
  takeLeaving(): string[] {
    const ids = [...this.leaving];
    for (const id of ids) this.forget(id);
    return ids;
  }
}
