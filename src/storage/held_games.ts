import type {Checkpoint, StoredGame} from '../controller/ports/store.ts';
import {beats} from '../games/core/record.ts';
import type {Save} from './tables/writes.ts';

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
    const {server, ...game} = checkpoint;
    const {id, metric, achievement} = game;
    const before = this.latest.get(id);
    if (before && before.game.status !== 'playing') {
      const {nickname} = game;
      const renamed = {...before, game: {...before.game, nickname}};
      this.latest.set(id, renamed);
      return renamed;
    }
    game.inputs = (before?.game.inputs ?? '') + game.inputs;
    let peak = before?.peak;
    if (achievement !== null && beats(metric, achievement, peak)) {
      peak = achievement;
    }
    const save: Save = {kind: 'save', id, game, server, peak};
    this.latest.set(id, save);
    if (game.status !== 'playing') this.leaving.add(id);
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
