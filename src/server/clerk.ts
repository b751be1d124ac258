import type {Log} from '../system/log.ts';
import {describeEntry} from './listing.ts';
import type {Addition, NewScore} from './scoreboard.ts';
import {Thread} from './thread.ts';

/** Writes scores off the main thread, so that no game waits for the disk. */
export class Clerk {
  private thread: Thread<NewScore, Addition> | undefined;
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: {file: string; lockTime: number},
    private readonly log: Log,
  ) {}

  /** Resolves once the score is on disk. */
  add(score: NewScore): Promise<Addition> {
    const write = this.lastWrite.then(() => this.write(score));
    this.lastWrite = write.catch(() => (this.thread = undefined));
    return write;
  }

  /** Finishes the writes that it was given first. */
  async close(): Promise<void> {
    await this.lastWrite;
    await this.thread?.stop();
  }

  private async write(score: NewScore): Promise<Addition> {
    this.thread ??= new Thread('clerk_worker', this.database);
    await this.thread.ready;
    const {entry, isNew} = await this.thread.run(score);
    if (isNew) this.log('info', describeEntry(entry, score.board?.mode));
    return {entry, isNew};
  }
}
