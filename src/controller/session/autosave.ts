/** @fileoverview The listeners that write a game to the store. */

import {playThrough} from '../../games/core/recording.ts';
import {isOver, type Scene} from '../../games/core/scene.ts';
import type {App} from '../app.ts';
import {
  isSendable,
  personalBest,
  storedGameOf,
} from '../records/stored_games.ts';
import {nicknameOf} from '../settings/profile.ts';
import type {CloseAction, Session, SessionListener} from './session.ts';

/**
 * Game time between checkpoints. One rides on a wake-up after `usual`; `most`
 * leaves the disk time to make good the promise of a second.
 */
const CHECKPOINT = {usual: 700, most: 850};

/** Keeps a game on disk as it is played, and queues its score at the end. */
export class Autosave implements SessionListener {
  private saved: {time: number; inputs: number; assisted: boolean};

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {
    const {time, inputs, assisted} = session.recording();
    this.saved = {time, inputs: inputs.length, assisted};
  }

  get deadline(): number {
    return this.saved.time + CHECKPOINT.most;
  }

  /** Saves if it is time to, or the game has stopped, or a record is passed. */
  changed(scene: Scene): void {
    const recording = this.session.recording();
    const {time, inputs, assisted} = recording;
    const {saved} = this;
    const isNews =
      time !== saved.time ||
      inputs.length !== saved.inputs ||
      assisted !== saved.assisted;
    const isDue =
      time >= saved.time + CHECKPOINT.usual ||
      scene.status !== 'playing' ||
      this.app.games.isRecord(recording, personalBest(recording, scene));
    if (!isNews || !isDue) return;
    this.save(scene);
    this.saved = {time, inputs: inputs.length, assisted};
  }

  closed(action: CloseAction): void {
    const {id, scene} = this.session;
    if (isOver(scene.status)) return;
    const isSent =
      this.saved.time > 0 && isSendable(this.session.recording(), scene, true);
    if (action === 'keep') this.app.store.release(id);
    else if (isSent) this.save(scene, true);
    else this.app.games.abandon(id);
  }

  private save(scene: Scene, isGivenUp = false): void {
    const {clock, games, outbox, settings} = this.app;
    const {id} = this.session;
    const recording = this.session.recording();
    const game = storedGameOf(recording, scene, this.saved.inputs);
    const server = isSendable(recording, scene, isGivenUp)
      ? outbox.admit(id)
      : undefined;
    const nickname = nicknameOf(settings);
    const stored = games.save({
      ...game,
      ...(isGivenUp && {status: 'abandoned'}),
      id,
      nickname,
      server,
      date: clock.date(),
    });
    if (server) void stored.then(() => outbox.post(id, server));
  }
}

/** Puts an online match in the history, with this seat's result and no record. */
export class MatchHistory implements SessionListener {
  private isStored = false;

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {}

  changed({status}: Scene): void {
    if (isOver(status)) this.save();
  }

  /** One that is kept goes on in another tab, which stores its end. */
  closed(action: CloseAction): void {
    if (action === 'abandon') this.save();
  }

  private save(): void {
    if (this.isStored) return;
    this.isStored = true;
    const {id, online, seats} = this.session;
    const [seat] = seats;
    const recording = this.session.recording();
    if (recording.time === 0) return;
    // The scene on show is partly a guess; the log is what was sealed.
    const scene = playThrough(recording).view();
    const {result, players} = scene;
    const {names} = online!;
    const ending = result?.winner === seat ? 'won' : 'lost';
    void this.app.games.save({
      ...storedGameOf(recording, scene, 0),
      ...players[seat],
      id,
      nickname: names[seat],
      date: this.app.clock.date(),
      status: result ? ending : 'abandoned',
      achievement: null,
      online: {seat, names},
    });
  }
}
