import {quote} from '../../games/core/options.ts';
import type {Log} from '../../node/log.ts';
import {sizeOf, stateOf} from '../../node/storage/disk/files.ts';
import type {Layout} from '../../node/storage/disk/layout.ts';
import {
  StoreNotices,
  onThread,
  WriteQueue,
} from '../../node/storage/store_thread.ts';
import type {PlayedMatch, RatingChanges} from '../../online/ratings.ts';
import {Players} from '../players/players.ts';
import {
  type Added,
  describeNotice,
  type ScoreFile,
  scoreLayoutOf,
  type ScoreOrMatch,
} from './score_file.ts';
import type {NewScore} from './tables.ts';

type QueuedAddition = ScoreOrMatch & {readonly id: string};

/** The server's scores: a queue of writes, in front of their file. */
export class Scoreboard {
  private readonly queue: WriteQueue<QueuedAddition, Added>;
  private count = 0;

  constructor(
    private readonly file: ScoreFile,
    private readonly layout: Layout,
    notices: StoreNotices,
    private readonly log: Log,
    /** Milliseconds for which a score may wait for the disk. */
    private readonly patience: number,
  ) {
    this.queue = new WriteQueue({
      commit: async additions => {
        const added = await file.add(additions);
        notices.tell({kind: 'savingAgain'});
        return added;
      },
      sizeOf: write =>
        (write.kind === 'add' ? write.score : write).replay?.length ?? 0,
    });
    notices.onIncident(() => void this.examine());
  }

  /** Cheap, and different whenever any program may have changed the scores. */
  get version(): string {
    const {database, journal} = this.layout;
    const log = sizeOf(`${database}-wal`);
    return `${stateOf(database)} ${stateOf(journal)} ${log}`;
  }

  readonly read: ScoreFile['read'] = (name, ...values) =>
    this.queue.ask(() => this.file.read(name, ...values));

  readonly players = new Players({
    read: this.read,
    claim: (...values) => this.queue.ask(() => this.file.claim(...values)),
  });

  /** Resolves once the score is on disk. Rejects if that takes too long. */
  async add(score: NewScore): Promise<Added> {
    const {queue} = this;
    const id = `${++this.count}`;
    const write = {kind: 'add', id, score, date: Date.now()} as const;
    const added = await queue.addWithin(this.patience, write);
    queue.withdraw(write);
    if (added.isNew) {
      queue.remember({...write, entry: added.id});
      const {mode, best, nickname} = score;
      const what = `${mode ?? 'unverified'}, ${best} by ${quote(nickname)}`;
      this.log('info', `entry ${added.id}: ${what}`);
    }
    return added;
  }

  /**
   * Resolves once the match and its ratings are on disk. Nobody would send it
   * again, so it waits for as long as the disk is locked or full.
   */
  async addMatch(match: PlayedMatch): Promise<RatingChanges> {
    const {changes} = await this.queue.add({
      ...match,
      kind: 'match',
      id: match.key,
    });
    return changes;
  }

  /** Finishes the writes that it was given first. Resolves to whether all landed. */
  async close(): Promise<boolean> {
    await this.examine();
    const isSaved = await this.queue.close();
    await this.file.close();
    return isSaved;
  }

  private examine(): Promise<void> {
    return this.queue.ask(() => this.file.examine()).catch(() => {});
  }
}

/** The file has a thread of its own, so that no game waits for the disk. */
export async function openScoreboard(
  path: string,
  log: Log,
  patience: number,
): Promise<Scoreboard> {
  const layout = scoreLayoutOf(path);
  const notices = new StoreNotices();
  const file = onThread<ScoreFile>('score_file_worker', layout, notices);
  try {
    await file.check();
    // This shows that it can be written, and leads to a first backup.
    await file.add([]);
  } catch (cause) {
    await file.close();
    const {message} = cause as Error;
    const mend = 'choose another file with --database';
    throw new Error(
      `cannot keep scores in ${path}: ${message.replace(layout.database, 'it')}; ${mend}`,
      {cause},
    );
  }
  notices.listen(notice => log('error', describeNotice(notice)));
  return new Scoreboard(file, layout, notices, log, patience);
}
