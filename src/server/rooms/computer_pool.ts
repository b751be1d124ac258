import {availableParallelism} from 'node:os';

import {clamp} from '../../games/core/grid.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {Log} from '../../node/log.ts';
import {Thread} from '../../node/worker.ts';
import type {Moves, Question, Thinker} from '../../online/match/computers.ts';
import {named} from '../../online/rooms/choices.ts';
import type {NamedChoice} from '../../online/rooms/messages.ts';

/** One core is left for the rooms. */
const THREADS = clamp(availableParallelism() - 1, 1, 4);
/** Milliseconds without any answer, after which a thread counts as stuck. */
const PATIENCE = 10_000;

export interface ComputerApi {
  open(id: number, choice: NamedChoice, seed: number): void;
  think(id: number, question: Question): Moves;
  close(id: number): void;
}

/** A thread, which lasts for as long as it has a match. */
class ComputerThread {
  matches = 0;
  private readonly thread = new Thread<ComputerApi>('computer_worker');
  private lastId = 0;
  private questions = 0;
  private readonly watchdog = setTimeout(() => {
    if (this.questions > 0) void this.thread.stop();
  }, PATIENCE).unref();

  constructor(private readonly log: Log) {}

  get isUsable(): boolean {
    return this.matches > 0 && !this.thread.hasEnded;
  }

  startThinker(setup: Setup): Thinker {
    const {thread} = this;
    const id = ++this.lastId;
    let isClosed = false;
    this.matches++;
    // Should this fail, so does the first question, which reports it.
    thread.call(api => api.open(id, named(setup), setup.seed)).catch(() => {});
    return {
      ask: (question, answer) =>
        void this.think(id, question).then(answer, error => {
          if (isClosed) return;
          this.log('error', `the computer's seats have failed: ${error}`);
          answer();
        }),
      close: () => {
        isClosed = true;
        if (--this.matches === 0) void thread.stop();
        else thread.call(api => api.close(id)).catch(() => {});
      },
    };
  }

  private async think(id: number, question: Question): Promise<Moves> {
    if (this.questions++ === 0) this.watchdog.refresh();
    try {
      return await this.thread.call(api => api.think(id, question));
    } finally {
      this.questions--;
      this.watchdog.refresh();
    }
  }
}

/** The threads on which the computer thinks, so that no room waits for it. */
export class ComputerPool {
  private threads: ComputerThread[] = [];

  constructor(private readonly log: Log) {}

  readonly startThinker = (setup: Setup): Thinker => {
    this.threads = this.threads
      .filter(({isUsable}) => isUsable)
      .sort((a, b) => a.matches - b.matches);
    if (this.threads.length < THREADS) {
      this.threads.unshift(new ComputerThread(this.log));
    }
    return this.threads[0].startThinker(setup);
  };
}
