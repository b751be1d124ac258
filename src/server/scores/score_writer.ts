import type {Log} from '../../system/log.ts';
import {Thread} from '../../system/worker.ts';
import {LIMITS} from '../limits.ts';
import {guardFile} from './file_guard.ts';
import {describeEntry} from './listing.ts';
import type {Addition, NewScore, Scoreboard} from './scoreboard.ts';

export interface WriteJob {
  readonly score: NewScore;
  /** Milliseconds that it may wait for another program's lock. */
  readonly wait: number;
}

export type WriteResult = Addition | 'locked';

/** Writes scores off the main thread, so that no game waits for the disk. */
export class ScoreWriter {
  private thread: Thread<(job: WriteJob) => WriteResult> | undefined;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private readonly file: string;
  private readonly checkFile: () => void;

  constructor(
    {file}: Scoreboard,
    private readonly lockTime: number,
    private readonly log: Log,
  ) {
    this.file = file;
    this.checkFile = guardFile(file);
  }

  /** Resolves once the score is on disk. Time in the queue counts as waiting. */
  add(score: NewScore): Promise<Addition> {
    const deadline = performance.now() + this.lockTime;
    const write = this.lastWrite.then(() => this.write(score, deadline));
    this.lastWrite = write.catch(() => {});
    return write;
  }

  /** Finishes the writes that it was given first. */
  async close(): Promise<void> {
    await this.lastWrite;
    await this.thread?.stop();
  }

  private async write(score: NewScore, deadline: number): Promise<Addition> {
    // Checked first too, or a new thread would make a new file in its place.
    this.checkFile();
    const result = await this.runOnThread(score, deadline);
    if (result === 'locked') {
      throw new Error(`${this.file} is locked by another program`);
    }
    this.checkFile();
    const {entry, isNew} = result;
    if (isNew) this.log('info', describeEntry(entry, score.board?.mode));
    return result;
  }

  private async runOnThread(
    score: NewScore,
    deadline: number,
  ): Promise<WriteResult> {
    try {
      this.thread ??= new Thread('score_writer_worker', {
        data: this.file,
        heapMegabytes: LIMITS.heapMegabytes,
      });
      await this.thread.ready();
      const wait = deadline - performance.now();
      return await this.thread.call<WriteResult>(write => write({score, wait}));
    } catch (error) {
      await this.thread?.stop();
      this.thread = undefined;
      throw error;
    }
  }
}
