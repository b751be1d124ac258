import {
  type BackEnd,
  type DataWrite,
  isGameWrite,
  type Page,
  type Write,
} from '../../../controller/store/back_end.ts';
import {StoreNotices} from '../../../controller/store/notices.ts';
import {Store} from '../../../controller/store/store.ts';
import type {
  History,
  Overview,
  StoredGame,
  WaitingGame,
} from '../../../controller/store/types.ts';
import type {LeaderboardKey} from '../../../games/core/record.ts';
import {newId} from '../ids.ts';
import {MirroredDatabase} from './mirrored_database.ts';
import {Ownership} from './ownership.ts';
import {readGame, readHistory, readOutbox, readOverview} from './reads.ts';
import type {Writing} from './schema.ts';
import {applyWrite, putWholeGame} from './writes.ts';

/** One tab's way to the records, games and settings in IndexedDB. */
class IndexedDbBackEnd implements BackEnd {
  readonly ownership: Ownership;
  private readonly tab = newId();
  private readonly database: MirroredDatabase;

  constructor(
    name: string,
    private readonly notices: StoreNotices,
  ) {
    this.database = new MirroredDatabase(name, notices);
    this.ownership = new Ownership(this.database, this.tab);
  }

  overview(winsIn: readonly string[]): Promise<Overview> {
    return this.database.read(tx => readOverview(tx, this.tab, winsIn));
  }

  history(board: LeaderboardKey): Promise<History> {
    return this.database.read(tx => readHistory(tx, board));
  }

  /** A game whose log is damaged comes back from the spare copy. */
  async game(id: string): Promise<StoredGame | undefined> {
    const {database} = this;
    const game = await database.read(tx => readGame(tx, id));
    if (game) return game;
    const spare = await database.useSpare(tx => readGame(tx, id));
    if (!spare) return undefined;
    return database.use(async tx => {
      const row = await tx.objectStore('games').get(id);
      if (!row) return undefined;
      await putWholeGame(tx, row, spare);
      this.notices.tell({kind: 'repaired'});
      return spare;
    });
  }

  outbox(): Promise<WaitingGame[]> {
    return this.database.read(readOutbox);
  }

  async page(after: string, count: number): Promise<Page> {
    const range = IDBKeyRange.lowerBound(after, true);
    const rows = await this.database.read(tx =>
      tx.objectStore('games').getAll(range, count),
    );
    const page = rows.map(async ({game: {id}, server}): Promise<Page[0]> => {
      const game = await this.game(id);
      return [id, game && {...game, server}];
    });
    return Promise.all(page);
  }

  async claim(id: string): Promise<StoredGame | undefined> {
    const {database, ownership} = this;
    if (!(await this.game(id))) return undefined;
    const game = await database.use(async tx =>
      (await ownership.take(tx, id)) ? readGame(tx, id) : undefined,
    );
    if (!game) return undefined;
    // Should the game come back from there, it is still this tab's.
    await database.useSpare(tx => putWholeGame(tx, {owner: this.tab}, game));
    return game;
  }

  async commit(writes: readonly Write[]): Promise<boolean[]> {
    const made: DataWrite[] = [];
    const answers: boolean[] = [];
    await this.database.use(async tx => {
      for (const write of writes)
        answers.push(await this.apply(tx, write, made));
    });
    await this.database.useSpare(async tx => {
      for (const write of made) {
        // The store answers a refusal by sending the whole game.
        if (!(await applyWrite(tx, write, this.tab)))
          answers[writes.indexOf(write)] = false;
      }
    });
    return answers;
  }

  async examine(): Promise<void> {
    await this.database.use(async () => {});
  }

  async close(): Promise<void> {
    this.ownership.setPresent(false);
    this.database.close();
  }

  /** Adds the write to `made` if it changes the data. */
  private async apply(
    tx: Writing,
    write: Write,
    made: DataWrite[],
  ): Promise<boolean> {
    const {ownership} = this;
    if (write.kind === 'release') {
      await ownership.release(tx, write.id);
      return true;
    }
    if (isGameWrite(write)) {
      // The game is safe with the tab that went on with it, and the player knows.
      if (await ownership.hasLost(tx, write.id)) return true;
      // Leaving another tab's game alone is all that the other kinds ask.
      if (await ownership.isAnothers(tx, write.id))
        return write.kind !== 'save';
    }
    if (!(await applyWrite(tx, write, this.tab))) return false;
    made.push(write);
    if (write.kind === 'save' && write.game.status === 'playing') {
      await ownership.keep(tx, write.id);
    } else if (isGameWrite(write)) {
      ownership.forget(write.id);
    }
    return true;
  }
}

export function openTabStore(name = 'brickgame'): {
  store: Store;
  ownership: Ownership;
} {
  const notices = new StoreNotices();
  const backEnd = new IndexedDbBackEnd(name, notices);
  return {
    store: new Store(backEnd, notices),
    ownership: backEnd.ownership,
  };
}
