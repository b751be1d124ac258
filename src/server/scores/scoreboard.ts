import type {LeaderboardKey} from '../../games/core/record.ts';
import {
  type Entry,
  type Receipt,
  type Scores,
  type Table,
} from '../../network/api.ts';
import {type Database, openDatabase} from '../../storage/database.ts';
import {Leaders} from './leaders.ts';
import {MIGRATIONS} from './schema.ts';
import {
  type ListedScore,
  prepareStatements,
  type Statements,
} from './statements.ts';

const UNVERIFIED = {mode: null, variant: '', metric: 'points'} as const;

export interface NewScore {
  readonly nickname: string;
  readonly best: number;
  /** The same for a game that is sent twice. */
  readonly fingerprint: string;
  /** An unverified score has neither. */
  readonly board?: LeaderboardKey;
  readonly replay?: string;
}

export interface Addition {
  readonly entry: Entry;
  readonly isNew: boolean;
}

/** The server's database. What a call has written is on disk when it returns. */
export class Scoreboard {
  private readonly db: Database;
  private readonly sql: Statements;
  private readonly leaders: Leaders;

  /** Throws one plain line. */
  constructor(readonly file: string) {
    let db: Database | undefined;
    try {
      this.db = db = openDatabase(file, MIGRATIONS);
      this.sql = prepareStatements(db);
      this.leaders = new Leaders(this.sql);
    } catch (cause) {
      db?.close();
      const {message} = cause as Error;
      const mend = 'choose another file with --database';
      throw new Error(`cannot keep scores in ${file}: ${message}; ${mend}`, {
        cause,
      });
    }
  }

  /** Changes whenever another thread or program has changed the scores. */
  get version(): unknown {
    return this.db.pragma('data_version', {simple: true});
  }

  /** Sets how many ms a write waits while another program holds the lock. */
  waitForLock(time: number): void {
    this.db.pragma(`busy_timeout = ${Math.max(0, Math.ceil(time))}`);
  }

  /** A game that is already there keeps its entry, name and all. */
  add(score: NewScore): Addition {
    const {board = UNVERIFIED, replay, ...row} = score;
    return this.write(() => {
      const twin = this.sql.twin.get(row.fingerprint);
      if (twin) return {entry: twin, isNew: false};
      const entry = this.sql.insert.get({...board, ...row, date: Date.now()})!;
      if (replay !== undefined) this.sql.insertReplay.run(entry.id, replay);
      return {entry, isNew: true};
    });
  }

  /** Removes all of the entries, or throws and removes none. */
  remove(ids: readonly number[]): void {
    this.write(() => {
      for (const id of new Set(ids)) {
        if (this.sql.remove.run(id).changes > 0) continue;
        throw new Error(`there is no entry ${id}; see: brickgame serve list`);
      }
    });
  }

  table(board: LeaderboardKey): Table {
    return {...board, ...this.best(board.mode, board.variant)};
  }

  scores(): Scores {
    const {scores, leaders} = this.best(UNVERIFIED.mode, UNVERIFIED.variant);
    return {
      tables: this.sql.boards.all().map(board => this.table(board)),
      unverified: scores,
      unverifiedLeaders: leaders,
    };
  }

  /** A verified entry, with its table and its place there. */
  receipt(id: number): Receipt | undefined {
    return this.sql.receipt.get(id);
  }

  /** How many entries have ever been removed. */
  removals(): number {
    return this.sql.removals.get()?.count ?? 0;
  }

  everything(): ListedScore[] {
    return this.sql.all.all();
  }

  replay(id: number): string | undefined {
    return this.sql.replay.get(id)?.file;
  }

  close(): void {
    this.db.close();
  }

  private best(
    mode: string | null,
    variant: string,
  ): Pick<Table, 'scores' | 'leaders'> {
    const read = (): Pick<Table, 'scores' | 'leaders'> => {
      const scores = this.sql.top.all(mode, variant);
      return {scores, leaders: this.leaders.of(mode, variant, scores)};
    };
    // One snapshot, or an entry added meanwhile could count as seen.
    return this.db.transaction(read)();
  }

  private write<T>(job: () => T): T {
    return this.db.transaction(job).immediate();
  }
}
