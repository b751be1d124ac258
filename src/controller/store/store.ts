import type {LeaderboardKey} from '../../games/core/record.ts';
import {type Save, saveOf} from '../records/write_rules.ts';
import type {BackEnd, DataWrite, Write} from './back_end.ts';
import {failureOf, StoreError} from './failure.ts';
import type {StoreNotices} from './notices.ts';
import {
  type Checkpoint,
  type History,
  type Overview,
  type StoredGame,
  type StoreNotice,
  type WaitingGame,
} from './types.ts';
import {WriteQueue} from './write_queue.ts';

const NO_OVERVIEW = {records: [], wins: [], unfinished: [], settings: {}};
const NO_HISTORY = {top: [], recent: [], variants: []};
/** Milliseconds for which an import outwaits a lock or a full disk. */
const ADOPTION_WAIT = 10_000;

/** A game that this program plays. */
interface OwnGame {
  /** With the whole input log, so that it can be stored from nothing. */
  save: Save;
  /** How much of that log the back end is known to have. */
  stored: number;
}

/**
 * Records, games and settings: a queue of writes, in front of a back end. No call
 * blocks its caller, and only `insist` and `adopt` reject.
 *
 * Writes are applied in order; one that meets a lock or a full disk waits and
 * is tried again. Each resolves once it is safely on disk, which may be never.
 * Reads wait for earlier writes that can go through, and for no others.
 */
export class Store {
  /** Each stays until its last write has landed. */
  private readonly games = new Map<string, OwnGame>();
  private readonly queue = new WriteQueue<Write, boolean>({
    commit: writes => this.commit(writes),
    sizeOf: write => (write.kind === 'save' ? write.game.inputs.length : 0),
  });
  private hasRefused = false;
  private closing?: Promise<boolean>;

  constructor(
    private readonly backEnd: BackEnd,
    private readonly notices: StoreNotices,
  ) {
    notices.onIncident(() => {
      for (const own of this.games.values()) own.stored = 0;
      // An idle program may have writes to make again.
      void this.examine();
    });
  }

  /** Whether every write so far has landed. */
  get isAllSaved(): boolean {
    return this.queue.isEmpty && !this.hasRefused;
  }

  /** `wins` are counted only in the modes named. */
  async overview(winsIn: readonly string[] = []): Promise<Overview> {
    return (await this.ask(() => this.backEnd.overview(winsIn))) ?? NO_OVERVIEW;
  }

  async history(board: LeaderboardKey): Promise<History> {
    return (await this.ask(() => this.backEnd.history(board))) ?? NO_HISTORY;
  }

  game(id: string): Promise<StoredGame | undefined> {
    return this.ask(() => this.backEnd.game(id));
  }

  /** Finished games that await a score server, oldest first. */
  async outbox(): Promise<readonly WaitingGame[]> {
    return (await this.ask(() => this.backEnd.outbox())) ?? [];
  }

  /** A read for which "nothing" would be a wrong answer, as in an export. */
  async insist<T>(read: (from: BackEnd) => Promise<T | undefined>): Promise<T> {
    const answer = await this.ask(() => read(this.backEnd));
    if (this.notices.saving === 'newer') throw new StoreError('newer', '');
    return answer ?? Promise.reject(new StoreError('damaged', ''));
  }

  /** Makes an import's writes together. False for one to a game that is in play. */
  adopt(writes: readonly DataWrite[]): Promise<boolean[]> {
    const answers = writes.map(async write => {
      if (this.games.has(write.id)) return false;
      const answer = this.queue.addWithin(ADOPTION_WAIT, write);
      if (write.kind === 'save') this.release(write.id);
      return answer;
    });
    return Promise.all(answers).catch(error => {
      throw new StoreError(failureOf(error), String(error));
    });
  }

  /**
   * Creates or extends a game, and in the same transaction raises the record
   * if the achievement beats it. This program owns a game from its first
   * checkpoint until it is finished, abandoned or released, or the program dies.
   * A game that is over never changes. `records/write_rules.ts` has the rules.
   */
  save(checkpoint: Checkpoint): Promise<void> {
    const own = this.games.get(checkpoint.id);
    const save = saveOf(checkpoint, own?.save);
    this.games.set(save.id, Object.assign(own ?? {stored: 0}, {save}));
    return this.write(save);
  }

  /** Takes an unfinished game, unless it is gone or another program owns it. */
  claim(id: string): Promise<StoredGame | undefined> {
    const {queue} = this;
    return this.ask(async () => {
      const isWaiting = (kind: Write['kind']): boolean =>
        queue.isWaiting({kind, id});
      if (isWaiting('abandon') || isWaiting('remove')) return undefined;
      // Where nothing can be saved, a game can still be continued from memory.
      const unsaved = isWaiting('save') && this.games.get(id)?.save.game;
      const game = unsaved || (await this.backEnd.claim(id));
      if (game?.status !== 'playing') return undefined;
      queue.withdraw({kind: 'release', id});
      if (unsaved) return game;
      const save = saveOf(game);
      this.games.set(id, {save, stored: 0});
      queue.remember(save);
      return game;
    });
  }

  release(id: string): void {
    void this.write({kind: 'release', id});
  }

  /**
   * Gives up an unfinished game that no other program owns. It stays in the
   * history if it has a score or holds a record, and is otherwise deleted.
   */
  abandon(id: string): Promise<void> {
    return this.write({kind: 'abandon', id});
  }

  /** Deletes a game. A record that it held passes to the best game left. */
  remove(id: string): Promise<void> {
    return this.write({kind: 'remove', id});
  }

  /** Changes who played a game. */
  rename(id: string, text: string): Promise<void> {
    return this.write({kind: 'rename', id, text});
  }

  /** Puts a finished game in the outbox, or changes where it is going. */
  redirect(id: string, text: string): Promise<void> {
    return this.write({kind: 'redirect', id, text});
  }

  /** Takes a game out of the outbox. */
  markSubmitted(id: string): Promise<void> {
    return this.write({kind: 'submitted', id});
  }

  /** Stores one setting; `undefined` deletes it. */
  saveSetting(name: string, text: string | undefined): Promise<void> {
    return this.write({kind: 'setting', id: name, text});
  }

  /** Also tells of what happened before the call. */
  onNotice(listener: (notice: StoreNotice) => void): void {
    this.notices.listen(listener);
  }

  /** Finishes the writes, outwaiting a lock. False if some could not be saved. */
  close(): Promise<boolean> {
    // This is the last moment at which what was lost can be stored again.
    this.closing ??= this.examine().then(async () => {
      const isSaved = await this.queue.close();
      await this.backEnd.close();
      return isSaved && !this.hasRefused;
    });
    return this.closing;
  }

  private examine(): Promise<void> {
    return this.ask(() => this.backEnd.examine());
  }

  private async ask<T>(query: () => Promise<T>): Promise<T | undefined> {
    if (this.closing) return undefined;
    return this.queue.ask(query).catch(() => undefined);
  }

  private write(write: Write): Promise<void> {
    return new Promise(resolve => {
      if (this.closing) return;
      void this.queue.add(write).then(isStored => {
        if (isStored) return resolve();
        if (!this.hasRefused) this.notices.tell({kind: 'refused'});
        this.hasRefused = true;
      });
    });
  }

  /** A save carries only the inputs that are new, so it costs the same at any length. */
  private shortened(write: Write): Write {
    const own = this.games.get(write.id);
    if (write.kind !== 'save' || !own) return write;
    const from = own.stored;
    // Should this try fail, the next sends the whole log.
    own.stored = 0;
    const inputs = write.game.inputs.slice(from);
    return {...write, from, game: {...write.game, inputs}};
  }

  private async commit(writes: readonly Write[]): Promise<boolean[]> {
    const sent = writes.map(write => this.shortened(write));
    let answers = await this.backEnd.commit(sent);
    const hasGap = sent.some(
      (write, index) => write.kind === 'save' && write.from && !answers[index],
    );
    if (hasGap) {
      answers = await this.backEnd.commit(writes);
      if (answers.every(Boolean)) this.notices.tell({kind: 'repaired'});
    }
    if (writes.some(({kind}) => kind !== 'release')) {
      this.notices.tell({kind: 'savingAgain'});
    }
    writes.forEach((write, index) => answers[index] && this.noteStored(write));
    return answers;
  }

  private noteStored(write: Write): void {
    const own = this.games.get(write.id);
    if (!own) return;
    if (write.kind === 'save' && write.game.status === 'playing') {
      own.stored = write.game.inputs.length;
    } else if (['save', 'release', 'abandon', 'remove'].includes(write.kind)) {
      this.games.delete(write.id);
    }
  }
}
