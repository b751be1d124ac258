import type {
  Checkpoint,
  History,
  Overview,
  Store,
  StoredGame,
  StoreNotice,
  WaitingGame,
} from '../../controller/ports/store.ts';
import type {LeaderboardKey} from '../../games/core/record.ts';
import {NO_HISTORY, NO_OVERVIEW} from '../../storage/blank.ts';
import {HeldGames} from '../../storage/held_games.ts';
import {newId} from '../ids.ts';
import {Connection} from './connection.ts';
import {Ownership} from './ownership.ts';
import {readGame, readHistory, readOutbox, readOverview} from './reads.ts';
import type {GameRow} from './schema.ts';
import {amendGame, writeGame, writeSetting} from './writes.ts';

/** One tab's way to the records, games and settings in IndexedDB. */
export class TabStore implements Store {
  readonly ownership: Ownership;
  private readonly tab = newId();
  private readonly connection: Connection;
  private readonly held = new HeldGames();
  private hasRefused = false;

  constructor(name = 'brickgame') {
    this.connection = new Connection(name);
    this.ownership = new Ownership(this.connection, this.tab);
  }

  async overview(winsIn: readonly string[] = []): Promise<Overview> {
    const {connection, tab} = this;
    const found = await connection.read(tx => readOverview(tx, tab, winsIn));
    return found ?? NO_OVERVIEW;
  }

  async history(board: LeaderboardKey): Promise<History> {
    const found = await this.connection.read(tx => readHistory(tx, board));
    return found ?? NO_HISTORY;
  }

  game(id: string): Promise<StoredGame | undefined> {
    return this.connection.read(tx => readGame(tx, id));
  }

  async outbox(): Promise<readonly WaitingGame[]> {
    return (await this.connection.read(readOutbox)) ?? [];
  }

  async save(checkpoint: Checkpoint): Promise<void> {
    const {id, status} = checkpoint;
    const save = this.held.extend(checkpoint);
    await this.connection.write(`save ${id}`, async tx => {
      const isSaved =
        !(await this.ownership.hasLost(tx, id)) &&
        (await writeGame(tx, save, this.tab));
      if (!isSaved) this.hasRefused = true;
      else if (status === 'playing') await this.ownership.keep(tx, id);
      else this.ownership.forget(id);
    });
    if (status !== 'playing') this.forget(id);
  }

  async claim(id: string): Promise<StoredGame | undefined> {
    const stored = await this.connection.change(async tx =>
      (await this.ownership.take(tx, id)) ? readGame(tx, id) : undefined,
    );
    // Where nothing can be saved, a game can still be continued from memory.
    if (this.connection.isWaiting(`save ${id}`)) {
      this.connection.withdraw(`release ${id}`);
      return this.held.reclaim(id);
    }
    this.held.forget(id);
    if (stored) this.held.extend(stored);
    else this.ownership.forget(id);
    return stored;
  }

  release(id: string): void {
    void this.connection
      .write(`release ${id}`, tx => this.ownership.release(tx, id))
      .then(() => this.held.forget(id));
  }

  abandon(id: string): Promise<void> {
    return this.giveUp('abandon', id);
  }

  remove(id: string): Promise<void> {
    return this.giveUp('remove', id);
  }

  rename(id: string, nickname: string): Promise<void> {
    return this.amend('rename', id, ({game}) => ({game: {...game, nickname}}));
  }

  redirect(id: string, server: string): Promise<void> {
    return this.amend('redirect', id, () => ({server}));
  }

  markSubmitted(id: string): Promise<void> {
    return this.amend('submitted', id, () => ({server: undefined}));
  }

  saveSetting(name: string, text: string | undefined): Promise<void> {
    return this.connection.write(`setting ${name}`, tx =>
      writeSetting(tx, name, text),
    );
  }

  onNotice(listener: (notice: StoreNotice) => void): void {
    this.connection.notices.listen(listener);
  }

  async close(): Promise<boolean> {
    await this.overview();
    this.ownership.setPresent(false);
    return (await this.connection.close()) && !this.hasRefused;
  }

  private amend(
    kind: string,
    id: string,
    change: (row: GameRow) => Partial<GameRow>,
  ): Promise<void> {
    return this.connection.write(`${kind} ${id}`, tx =>
      amendGame(tx, id, change),
    );
  }

  private async giveUp(kind: 'abandon' | 'remove', id: string): Promise<void> {
    await this.connection.write(`${kind} ${id}`, async tx => {
      if (await this.ownership.hasLost(tx, id)) return;
      await writeGame(tx, {kind, id}, this.tab);
    });
    this.forget(id);
  }

  private forget(id: string): void {
    this.held.forget(id);
    this.ownership.forget(id);
  }
}
