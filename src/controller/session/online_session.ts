import type {GameAction} from '../../games/core/actions.ts';
import type {Button} from '../../games/core/buttons.ts';
import type {ControlScheme} from '../../games/core/controls.ts';
import type {Recording} from '../../games/core/recording.ts';
import {isOver, type Scene} from '../../games/core/scene.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {ClientMatch} from '../../online/match/client_match.ts';
import type {RoomClient} from '../../online/rooms/room_client.ts';
import type {App} from '../app.ts';
import {NO_CONTROLS} from '../input/bindings.ts';
import {row} from '../panel/items.ts';
import type {
  CloseAction,
  OnlineInfo,
  Session,
  SessionListener,
} from './session.ts';

/** A match in a room, as this player or watcher predicts it. */
export class OnlineSession implements Session {
  readonly id: string;
  readonly setup: Setup;
  readonly seats: readonly number[];
  readonly controls: ControlScheme;
  readonly isOnAutopilot = false;
  scene: Scene;
  private readonly listeners: SessionListener[] = [];
  private isInDialog = false;
  private isClosed = false;
  private cancel?: () => void;

  constructor(
    private readonly app: App,
    private readonly room: RoomClient,
    private readonly match: ClientMatch,
    private readonly rematch: () => void,
  ) {
    const {setup, seat} = match;
    this.id = app.newId();
    this.setup = setup;
    this.seats = seat === undefined ? [] : [seat];
    this.controls = seat === undefined ? NO_CONTROLS : match.controls;
    this.scene = match.look();
    match.listen(() => app.defer(() => this.look()));
    app.defer(() => this.look());
  }

  get online(): OnlineInfo {
    const {match, rematch, seats} = this;
    const {t, screens} = this.app;
    return {
      names: match.names.map(name => name ?? ''),
      countdown: match.countdown,
      remark: this.remark,
      afterwards: () => ({
        lines: [],
        items: [
          ...(seats.length > 0 ? [row(t, 'rematch', rematch)] : []),
          row(t, 'room', () => screens.pop()),
        ],
      }),
      rematch,
    };
  }

  recording(): Recording {
    return this.match.recording();
  }

  listen(listener: SessionListener): void {
    this.listeners.push(listener);
  }

  hold(buttons: readonly Button[]): void {
    const down = this.isInDialog ? [] : buttons;
    this.match.hold(down.map(({action}) => action as GameAction));
    this.look();
  }

  setPaused(paused: boolean): void {
    this.isInDialog = paused;
    // What is down as the player comes back was meant for the dialog.
    this.hold([]);
  }

  toggleHint(): void {}

  toggleAutopilot(): void {}

  /** To go before the end is to leave the room, which forfeits the match. */
  close(action: CloseAction): void {
    this.isClosed = true;
    this.cancel?.();
    for (const listener of this.listeners) listener.closed?.(action);
    if (!isOver(this.scene.status)) this.room.leave();
  }

  private get remark(): string | undefined {
    const {t} = this.app;
    if (this.room.link.state !== 'connected') return t('remark.reconnecting');
    return this.seats.length === 0 ? t('remark.watching') : undefined;
  }

  private look(): void {
    if (this.isClosed) return;
    const scene = this.match.look();
    const isPaused = this.isInDialog && !isOver(scene.status);
    this.scene = isPaused ? {...scene, status: 'paused'} : scene;
    for (const listener of this.listeners) listener.changed(this.scene);
    const {time} = scene.players[0].stats;
    const wanted = this.listeners.map(
      ({deadline = Infinity}) => deadline - time,
    );
    const delay = Math.min(this.match.untilChange(), ...wanted);
    this.cancel?.();
    if (isOver(scene.status) || delay === Infinity) return;
    this.cancel = this.app.clock.after(delay, () => this.look());
  }
}
