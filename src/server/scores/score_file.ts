import {existsSync, realpathSync} from 'node:fs';
import {dirname} from 'node:path';

import type {Database} from '../../node/storage/database.ts';
import type {BackUp} from '../../node/storage/disk/backup_schedule.ts';
import {sizeOf} from '../../node/storage/disk/files.ts';
import {type Layout, layoutBeside} from '../../node/storage/disk/layout.ts';
import {isHealthy} from '../../node/storage/disk/recovery.ts';
import {SafeDatabase} from '../../node/storage/disk/safe_database.ts';
import type {StoreNotice} from '../../node/storage/store_thread.ts';
import type {Receipt} from '../../online/api.ts';
import type {PlayedMatch, RatingChanges} from '../../online/ratings.ts';
import type {Holding} from '../players/tables.ts';
import {type NameChange, objectionTo} from '../players/writes.ts';
import {addMatch} from '../ratings/matches.ts';
import {spellingOf} from './places.ts';
import {MIGRATIONS} from './schema.ts';
import {sortEntries} from './sorting.ts';
import {
  type Addition,
  addScore,
  type Answer,
  applyWrite,
  QUERIES,
  type Query,
  type Question,
  hasScore,
  type ScoreWrite,
} from './tables.ts';

const SCHEMA = {
  migrations: MIGRATIONS,
  apply: applyWrite,
  finishUpgrade: sortEntries,
};

export type ScoreOrMatch = Addition | (PlayedMatch & {readonly kind: 'match'});

/** What became of a score or a match. */
export interface Added {
  readonly id: number;
  readonly isNew: boolean;
  /** Only a verified score has one. */
  readonly receipt: Receipt | null;
  /** By seat, of which a score has none. */
  readonly changes: RatingChanges;
}

/** Recovery must replace the file itself, and not a link to it. */
export function scoreLayoutOf(file: string): Layout {
  return layoutBeside(existsSync(file) ? realpathSync(file) : file);
}

/** Whether a server has ever kept scores there. */
export function isKnown({journal}: Layout): boolean {
  return existsSync(dirname(journal));
}

/** The line for the server's owner. */
export function describeNotice({kind, path}: StoreNotice): string {
  const lines: Partial<Record<StoreNotice['kind'], string>> = {
    restored: `the database was damaged, and is back from its backup and journal; the damaged file is kept as ${path}`,
    missingRestored: `${path} was missing, and is back from its backup and journal; to start afresh, stop the server and delete ${path}.backups too`,
    reset: `the database was damaged and had no good backup, so it has only the latest scores; the damaged file is kept as ${path}`,
    missingReset: `${path} was missing and had no good backup, so it has only the latest scores`,
    repaired: `${path} or one of its backups had lost data, which has been stored again`,
    newer: `${path} is from a newer version of BrickGame, so no score is taken; upgrade the server`,
    cannotSave: `${path} cannot be written, so no score is taken; check its permissions, and that the disk has room`,
  };
  return lines[kind] ?? 'scores are being stored again';
}

/** The server's database. It does its file work on the thread that calls. */
export class ScoreFile {
  private readonly database: SafeDatabase<ScoreWrite>;

  constructor(
    private readonly layout: Layout,
    notify: (notice: StoreNotice) => void,
    backUp?: BackUp,
  ) {
    this.database = new SafeDatabase(layout, SCHEMA, notify, backUp);
  }

  /** Refuses a file that was never ours, which recovery would set aside. */
  async check(): Promise<void> {
    const {database} = this.layout;
    if (isKnown(this.layout) || sizeOf(database) === 0) return;
    if (isHealthy(database, MIGRATIONS, false, 5000)) return;
    throw new Error(`${database} is not a database of scores`);
  }

  async read<Name extends Query>(
    name: Name,
    ...values: Question<Name>
  ): Promise<Answer<Name>> {
    const query = QUERIES[name] as (
      db: Database,
      ...values: unknown[]
    ) => unknown;
    const answer = this.database.read(db => query(db, ...values));
    if (answer !== undefined) return answer as Answer<Name>;
    throw new Error(`${this.layout.database} cannot be read`);
  }

  async add(additions: readonly ScoreOrMatch[]): Promise<Added[]> {
    const hasMatch = additions.some(({kind}) => kind === 'match');
    // A server that hosts no match never loads openskill.
    const method = hasMatch ? await import('../ratings/method.ts') : undefined;
    return this.database.write(db => {
      const made: ScoreWrite[] = [];
      const answers = additions.map(addition => {
        if (addition.kind === 'match') {
          const {write, ...added} = addMatch(db, addition, method!.rateSeats);
          if (added.isNew) made.push(write);
          return {...added, receipt: null};
        }
        const {id, isNew} = addScore(db, addition);
        if (isNew) made.push({...addition, entry: id});
        return {id, isNew, receipt: QUERIES.receipt(db, id), changes: []};
      });
      return {made, answers};
    }, 'result').answers;
  }

  /** Removes all of the entries, or rejects and removes none. */
  async remove(ids: readonly number[]): Promise<void> {
    const {unknown} = this.database.write(db => {
      const unknown = ids.find(id => !hasScore(db, id));
      const gone = unknown === undefined ? ids : [];
      const made = gone.map(entry => ({kind: 'remove', entry}) as const);
      for (const write of made) applyWrite(db, write);
      return {made, unknown};
    }, 'result');
    if (unknown === undefined) return;
    throw new Error(`there is no entry ${unknown}; see: brickgame serve list`);
  }

  /** Gives a name to a secret's hash, unless either is spoken for. */
  async claim(name: string, hash: string): Promise<Holding> {
    return this.database.write(db => {
      // Or a freed name that comes back in another case would lose its entries.
      const nickname = spellingOf(db, name);
      const write = {kind: 'claim', nickname, hash, date: Date.now()} as const;
      applyWrite(db, write);
      return {made: [write], answer: QUERIES.holding(db, nickname, hash)};
    }, 'result').answer;
  }

  /** Rejects, with one plain line, a change that cannot be made. */
  async changeName(change: NameChange): Promise<void> {
    const {objection} = this.database.write(db => {
      const objection = objectionTo(db, change);
      if (!objection) applyWrite(db, change);
      return {made: objection ? [] : [change], objection};
    }, 'result');
    if (objection) throw new Error(objection);
  }

  async examine(): Promise<void> {
    this.database.examine();
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
