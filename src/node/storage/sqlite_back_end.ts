import {
  type BackEnd,
  BATCH,
  type DataWrite,
  isGameWrite,
  type Page,
  type Write,
} from '../../controller/store/back_end.ts';
import type {
  History,
  Overview,
  StoredGame,
  StoreNotice,
  WaitingGame,
} from '../../controller/store/types.ts';
import type {LeaderboardKey} from '../../games/core/record.ts';
import type {Database} from './database.ts';
import type {BackUp} from './disk/backup_schedule.ts';
import type {Layout} from './disk/layout.ts';
import {Ownership} from './disk/locks.ts';
import {SafeDatabase} from './disk/safe_database.ts';
import * as reads from './tables/reads.ts';
import {MIGRATIONS} from './tables/schema.ts';
import {applyWrite} from './tables/writes.ts';

function isUnderWay(write: Write): boolean {
  return write.kind === 'save' && write.game.status === 'playing';
}

/** The player's data in SQLite. It does its file work on the thread that calls. */
export class SqliteBackEnd implements BackEnd {
  private readonly database: SafeDatabase<DataWrite>;
  private readonly ownership: Ownership;

  constructor(
    layout: Layout,
    notify: (notice: StoreNotice) => void,
    backUp?: BackUp,
  ) {
    const schema = {migrations: MIGRATIONS, apply: applyWrite};
    this.database = new SafeDatabase(layout, schema, notify, backUp);
    this.ownership = new Ownership(layout.locks);
  }

  async overview(winsIn: readonly string[]): Promise<Overview | undefined> {
    const overview = this.database.read(db => reads.readOverview(db, winsIn));
    if (!overview) return undefined;
    const unfinished = overview.unfinished.filter(
      ({id}) => !this.ownership.isAnothers(id),
    );
    return {...overview, unfinished};
  }

  async history(board: LeaderboardKey): Promise<History | undefined> {
    return this.database.read(db => reads.readHistory(db, board));
  }

  async game(id: string): Promise<StoredGame | undefined> {
    return this.database.read(db => reads.readGame(db, id));
  }

  async outbox(): Promise<WaitingGame[] | undefined> {
    return this.database.read(reads.readOutbox);
  }

  async page(after: string, count: number): Promise<Page | undefined> {
    return this.database.read(db => reads.readPage(db, after, count), 'exact');
  }

  async claim(id: string): Promise<StoredGame | undefined> {
    // The lock comes first, so that the last owner has nothing left to add.
    if (!this.ownership.take(id)) return undefined;
    const game = this.database.read(db => reads.readGame(db, id), 'exact');
    return game?.status === 'playing' ? game : void this.ownership.release(id);
  }

  async commit(writes: readonly Write[]): Promise<boolean[]> {
    const changes = writes.filter(write => write.kind !== 'release');
    const refused: Write[] = changes.length > 0 ? this.change(changes) : [];
    for (const {kind, id} of writes) {
      if (kind === 'release') this.ownership.release(id);
    }
    return writes.map(write => !refused.includes(write));
  }

  async examine(): Promise<void> {
    this.database.examine();
  }

  async close(): Promise<void> {
    this.ownership.close();
    await this.database.close();
  }

  /** Returns the writes that it refuses. */
  private change(writes: readonly DataWrite[]): DataWrite[] {
    const {database, ownership} = this;
    const allowed = writes.filter(w => !isGameWrite(w) || ownership.take(w.id));
    const job = (db: Database): {made: DataWrite[]; over: DataWrite[]} => ({
      made: allowed.filter(write => applyWrite(db, write)),
      over: allowed.filter(
        w => isGameWrite(w) && !reads.isUnfinished(db, w.id),
      ),
    });
    const urgency = writes.every(isUnderWay) ? 'checkpoint' : 'result';
    // Only backups trim the journal, which other programs read at each turn.
    const isBulk = writes.length >= BATCH;
    const {made, over} = database.write(job, isBulk ? 'now' : urgency);
    for (const {id} of over) ownership.retire(id);
    // Leaving another program's game alone is all that the other kinds ask.
    return writes.filter(
      write =>
        !made.includes(write) &&
        (write.kind === 'save' || allowed.includes(write)),
    );
  }
}
