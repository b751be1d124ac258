import type {Mode} from '../../games/core/mode.ts';
import type {Options} from '../../games/core/options.ts';
import {
  beats,
  isPractice,
  type LeaderboardKey,
} from '../../games/core/record.ts';
import type {
  BestResult,
  Checkpoint,
  GameEntry,
  Overview,
  Store,
  StoredGame,
} from '../ports/store.ts';
import {boardOf, isSameBoard, wasPractice} from './stored_games.ts';

/**
 * Records and unfinished games: what the store last told, together with what
 * it has yet to save. So a slow or full disk costs a running program nothing.
 */
export class Shelf {
  /** Whether a `take` awaits its answer. No other game may begin meanwhile. */
  isTaking = false;
  private records: readonly BestResult[] = [];
  private games: readonly GameEntry[] = [];
  private readonly unsavedRecords = new Set<BestResult>();
  /** Games put aside that the disk does not have yet. They are still ours. */
  private readonly parked = new Map<string, StoredGame>();
  /** Games that have ended here, whatever the disk says so far. */
  private readonly ended = new Set<string>();

  constructor(private readonly store: Store) {}

  load({records, unfinished}: Overview): void {
    this.records = records;
    this.games = unfinished;
    for (const record of this.unsavedRecords) this.raise(record);
    for (const game of this.parked.values()) this.list(game);
  }

  record(board: LeaderboardKey): number | undefined {
    return this.records.find(record => isSameBoard(record, board))?.best;
  }

  /** The mode's games that can be continued, newest first. */
  unfinished(mode: Mode): GameEntry[] {
    return this.games.filter(
      game => game.mode === mode.id && !this.ended.has(game.id),
    );
  }

  /** The unfinished game whose place a new one with these options would take. */
  predecessor(mode: Mode, options: Options): GameEntry | undefined {
    const board = boardOf(mode, options);
    const practises = isPractice({mode, options});
    return this.unfinished(mode).find(
      game => isSameBoard(game, board) && wasPractice(mode, game) === practises,
    );
  }

  async save(checkpoint: Checkpoint): Promise<void> {
    const {id, mode, variant, metric, date, achievement, status} = checkpoint;
    if (status !== 'playing') this.ended.add(id);
    const record = {mode, variant, metric, date, best: achievement ?? 0};
    if (achievement !== null && this.raise(record)) {
      this.unsavedRecords.add(record);
    }
    await this.store.save(checkpoint);
    this.unsavedRecords.delete(record);
  }

  /** Keeps a game for later, and lets other programs have it once `saved`. */
  async park(game: StoredGame, saved: Promise<void>): Promise<void> {
    this.parked.set(game.id, game);
    this.list(game);
    await saved;
    if (this.parked.get(game.id) !== game) return;
    this.parked.delete(game.id);
    this.store.release(game.id);
  }

  /** `undefined` if another program has taken or finished the game. */
  async take(id: string): Promise<StoredGame | undefined> {
    const game = this.parked.get(id);
    this.parked.delete(id);
    this.isTaking = true;
    try {
      return game ?? (await this.store.claim(id));
    } finally {
      this.isTaking = false;
    }
  }

  abandon(id: string): void {
    this.ended.add(id);
    this.parked.delete(id);
    void this.store.abandon(id);
  }

  private list(game: GameEntry): void {
    this.games = [game, ...this.games.filter(({id}) => id !== game.id)];
  }

  private raise(record: BestResult): boolean {
    if (!beats(record.metric, record.best, this.record(record))) return false;
    const others = this.records.filter(other => !isSameBoard(other, record));
    this.records = [record, ...others];
    return true;
  }
}
