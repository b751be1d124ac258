import type {
  Checkpoint,
  History,
  Overview,
  Store,
  StoredGame,
  StoreNotice,
  WaitingGame,
} from '../controller/ports/store.ts';
import type {LeaderboardKey} from '../games/core/record.ts';
import {NO_HISTORY, NO_OVERVIEW} from './blank.ts';
import type {Database} from './database.ts';
import {type BackUp, BackupSchedule} from './disk/backup_schedule.ts';
import {Connection} from './disk/connection.ts';
import {type Layout, layoutOf} from './disk/layout.ts';
import {Ownership} from './disk/ownership.ts';
import {HeldGames} from './held_games.ts';
import {Journal} from './journal.ts';
import {Notices} from './notices.ts';
import * as reads from './tables/reads.ts';
import {applyWrite, isGameWrite, type Write} from './tables/writes.ts';
import {WriteQueue} from './write_queue.ts';

function isUnderWay(write: Write): boolean {
  return write.kind === 'save' && write.game.status === 'playing';
}

/** The store, doing its file work on the thread that calls. */
export class LocalStore implements Store {
  private readonly layout: Layout;
  private readonly connection: Connection;
  private readonly ownership: Ownership;
  private readonly backups: BackupSchedule;
  private readonly notices = new Notices();
  private readonly held = new HeldGames();
  private readonly journal = new Journal();
  private readonly queue = new WriteQueue(
    writes => this.commit(writes),
    () => this.releaseLeaving(),
  );

  constructor(folder: string, backUpInBackground: BackUp) {
    this.layout = layoutOf(folder);
    this.connection = new Connection(
      this.layout,
      notice => this.notices.tell(notice),
      db => this.journal.repeat(db),
    );
    this.ownership = new Ownership(this.layout.locks);
    this.backups = new BackupSchedule(
      this.layout,
      backUpInBackground,
      this.connection,
    );
  }

  async overview(winsIn: readonly string[] = []): Promise<Overview> {
    const overview =
      this.read(db => reads.readOverview(db, winsIn)) ?? NO_OVERVIEW;
    const unfinished = overview.unfinished.filter(
      ({id}) => !this.ownership.isAnothers(id),
    );
    return {...overview, unfinished};
  }

  async history(board: LeaderboardKey): Promise<History> {
    return this.read(db => reads.readHistory(db, board)) ?? NO_HISTORY;
  }

  async game(id: string): Promise<StoredGame | undefined> {
    return this.read(db => reads.readGame(db, id));
  }

  async outbox(): Promise<readonly WaitingGame[]> {
    return this.read(reads.readOutbox) ?? [];
  }

  save(checkpoint: Checkpoint): Promise<void> {
    return this.queue.add(this.held.extend(checkpoint));
  }

  async claim(id: string): Promise<StoredGame | undefined> {
    this.queue.flush();
    const held = this.held.reclaim(id);
    if (held || this.queue.isWaitingFor(id)) return held;
    // The lock comes first, so that the last owner has nothing left to add.
    if (!this.ownership.take(id)) return undefined;
    const game = this.connection.read(db => reads.readGame(db, id), 'exact');
    if (game?.status !== 'playing') return void this.ownership.release(id);
    this.journal.note(this.held.extend(game));
    return game;
  }

  release(id: string): void {
    this.queue.flush();
    if (this.queue.isWaitingFor(id)) return this.held.letGo(id);
    this.held.forget(id);
    this.ownership.release(id);
  }

  abandon(id: string): Promise<void> {
    this.held.forget(id);
    return this.queue.add({kind: 'abandon', id});
  }

  remove(id: string): Promise<void> {
    this.held.forget(id);
    return this.queue.add({kind: 'remove', id});
  }

  rename(id: string, text: string): Promise<void> {
    return this.queue.add({kind: 'rename', id, text});
  }

  redirect(id: string, text: string): Promise<void> {
    return this.queue.add({kind: 'redirect', id, text});
  }

  markSubmitted(id: string): Promise<void> {
    return this.queue.add({kind: 'submitted', id});
  }

  saveSetting(name: string, text: string | undefined): Promise<void> {
    return this.queue.add({kind: 'setting', id: name, text});
  }

  onNotice(listener: (notice: StoreNotice) => void): void {
    this.notices.listen(listener);
  }

  async close(): Promise<boolean> {
    const isSaved = await this.queue.close();
    this.ownership.close();
    await this.backups.close();
    // The last moment at which what was stored can be stored again.
    if (!this.journal.isEmpty) this.connection.examine();
    return isSaved;
  }

  private read<T>(query: (db: Database) => T): T | undefined {
    this.queue.flush();
    return this.connection.read(query);
  }

  private commit(writes: readonly Write[]): Write[] {
    const {refused, over} = this.connection.write(db => ({
      refused: writes.filter(write => !this.apply(db, write)),
      over: writes
        .filter(isGameWrite)
        .filter(w => !reads.isUnfinished(db, w.id)),
    }));
    for (const {id} of over) this.ownership.retire(id);
    for (const write of writes) {
      if (!refused.includes(write)) this.journal.note(write);
    }
    this.notices.tell({kind: 'savingAgain', path: this.layout.database});
    this.backups.written(writes.every(isUnderWay) ? 'checkpoint' : 'result');
    return refused;
  }

  private apply(db: Database, write: Write): boolean {
    const isAllowed = !isGameWrite(write) || this.ownership.take(write.id);
    // Leaving another program's game alone is all that the other kinds ask.
    return isAllowed ? applyWrite(db, write) : write.kind !== 'save';
  }

  private releaseLeaving(): void {
    for (const id of this.held.takeLeaving()) this.ownership.release(id);
  }
}
