import type {GameAction} from '../../games/core/actions.ts';
import type {Button} from '../../games/core/buttons.ts';
import type {ControlScheme} from '../../games/core/controls.ts';
import type {Recording} from '../../games/core/recording.ts';
import {isOver, type Scene} from '../../games/core/scene.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {ClientMatch} from '../../online/match/client_match.ts';
import type {RoomClient} from '../../online/rooms/room_client.ts';
import type {App} from '../app.ts';
import {MatchHistory} from './autosave.ts';
import {playSounds} from './sessions.ts';
import {NO_CONTROLS} from '../input/bindings.ts';
import {row} from '../panel/items.ts';
import {nextMatchRows, sayReady} from './room_rows.ts';
import {
  matchRemark,
  nameOrGuest,
  ratingLines,
  roomLines,
} from './room_status.ts';
import type {OnlineInfo, Session, SessionListener} from './session.ts';

/** The same in every tab and after every reload, so the history has it once. */
export function gameIdOf({id, seat}: ClientMatch): string {
  return `${id}-${seat ?? 'watched'}`;
}

/** A match in a room, as this player or watcher predicts it. */
class OnlineSession implements Session {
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
  ) {
    const {setup, seat} = match;
    this.id = gameIdOf(match);
    this.setup = setup;
    this.seats = seat === undefined ? [] : [seat];
    this.controls = seat === undefined ? NO_CONTROLS : match.controls;
    this.scene = match.look();
    match.listen(() => app.defer(() => this.look()));
    app.defer(() => this.look());
  }

  get online(): OnlineInfo {
    const {app, room, match} = this;
    return {
      names: match.names.map(name => nameOrGuest(app.t, name)),
      countdown: match.countdown,
      remark: matchRemark(app.t, room, match),
      afterwards: () => this.afterwards(),
      rematch: () => sayReady(app, room),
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

  close(): void {
    const {link} = this.room;
    const hasMoved = link.state === 'lost' && link.why === 'moved';
    this.isClosed = true;
    this.cancel?.();
    for (const listener of this.listeners) {
      listener.closed?.(hasMoved ? 'keep' : 'abandon');
    }
  }

  private afterwards(): ReturnType<OnlineInfo['afterwards']> {
    const {app, room, match, seats} = this;
    const {t, screens} = app;
    const hasForfeited = seats.some(seat => match.forfeits.has(seat));
    const hasRoom = !room.isQuick && room.link.state !== 'lost';
    return {
      lines: [
        ...(hasForfeited ? [t('online.forfeited')] : []),
        ...ratingLines(t, match),
        ...roomLines(t, room),
      ],
      items: [
        ...nextMatchRows(app, room),
        ...(hasRoom ? [row(t, 'room', () => screens.pop())] : []),
      ],
    };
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

export function joinSession(
  app: App,
  room: RoomClient,
  match: ClientMatch,
): Session {
  const session = new OnlineSession(app, room, match);
  app.log?.('info', `${match.setup.mode.id} began in ${room.state.code}`);
  if (match.seat !== undefined) session.listen(new MatchHistory(app, session));
  playSounds(app, session);
  app.lastSession = session;
  return session;
}
