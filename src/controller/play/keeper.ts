import {encodeInputs} from '../../games/core/input_log.ts';
import type {LoggedGame} from '../../games/core/logged_game.ts';
import {
  achievement,
  beats,
  isPractice,
  type LeaderboardKey,
} from '../../games/core/record.ts';
import {outcomeOf} from '../../games/core/replay.ts';
import {isOver, type Scene} from '../../games/core/scene.ts';
import type {Context} from '../context.ts';
import type {StoredGame} from '../ports/store.ts';
import {boardOf} from '../records/stored_games.ts';
import {nicknameOf} from '../settings/profile.ts';

/**
 * Game time between checkpoints. One rides on a wake-up after `usual`; `most`
 * leaves the disk time to make good the promise of a second.
 */
const CHECKPOINT = {usual: 550, most: 850};

/** Keeps one game on disk as it is played. */
export class Keeper {
  readonly board: LeaderboardKey;
  /** The record as it stood before this sitting. */
  readonly formerRecord: number | undefined;
  /** Whether the game has passed the record in this sitting. */
  hasSetRecord = false;
  private readonly isPractice: boolean;
  private saved: {time: number; inputs: number; assisted: boolean};
  private isOnDisk: boolean;
  private lastWrite = Promise.resolve();

  constructor(
    private readonly context: Context,
    private readonly play: LoggedGame,
    private readonly id: string,
  ) {
    const {mode, options, time, inputs, assisted} = play.recording();
    this.board = boardOf(mode, options);
    this.formerRecord = context.shelf.record(this.board);
    this.isPractice = isPractice(play.setup);
    this.saved = {time, inputs: inputs.length, assisted};
    this.isOnDisk = play.status !== 'ready';
  }

  /** The game time by which `keep` must be called again. */
  get deadline(): number {
    return this.saved.time + CHECKPOINT.most;
  }

  /** Saves if it is time to, or the game has stopped, or a record is passed. */
  keep(scene: Scene): void {
    const {time, inputs, assisted} = this.play.recording();
    const isChanged =
      time !== this.saved.time ||
      inputs.length !== this.saved.inputs ||
      assisted !== this.saved.assisted;
    if (!isChanged) return;
    const value = this.achievement(scene);
    const record = this.context.shelf.record(this.board);
    const isRecord = value !== null && beats(this.board.metric, value, record);
    const isDue = time >= this.saved.time + CHECKPOINT.usual;
    this.hasSetRecord ||= isRecord;
    if (isRecord || isDue || scene.status !== 'playing') this.save(scene);
  }

  /** Puts a paused game on the shelf. */
  park(scene: Scene): void {
    if (!this.isOnDisk) return;
    void this.context.shelf.park(this.stored(scene, 0), this.lastWrite);
  }

  abandon(): void {
    if (this.isOnDisk) this.context.shelf.abandon(this.id);
  }

  /** Whether it may set a record. */
  get isRanked(): boolean {
    return !this.play.recording().assisted && !this.isPractice;
  }

  private achievement(scene: Scene): number | null {
    return this.isRanked ? achievement(this.play.setup, scene) : null;
  }

  private save(scene: Scene): void {
    const {shelf, outbox} = this.context;
    const {time, inputs, assisted} = this.play.recording();
    const game = this.stored(scene, this.saved.inputs);
    const isScore = isOver(scene.status) && game.achievement !== null;
    const server = isScore ? outbox.destination?.server : undefined;
    this.saved = {time, inputs: inputs.length, assisted};
    this.isOnDisk = true;
    this.lastWrite = shelf.save({...game, server});
    if (server) void this.lastWrite.then(() => outbox.post(game.id, server));
  }

  private stored(scene: Scene, fromInput: number): StoredGame {
    const {mode, seed, options, inputs, assisted} = this.play.recording();
    return {
      ...this.board,
      ...outcomeOf(scene),
      ...(scene.result && {result: scene.result}),
      id: this.id,
      nickname: nicknameOf(this.context.settings),
      date: this.context.ports.clock.date(),
      achievement: this.achievement(scene),
      assisted,
      rules: mode.rules,
      seed,
      options,
      inputs: encodeInputs(inputs, fromInput),
    };
  }
}
