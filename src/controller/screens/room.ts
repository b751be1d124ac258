import equal from 'fast-deep-equal/es6/index.js';

import type {ClientMatch} from '../../online/match/client_match.ts';
import type {Ticket} from '../../online/rooms/contract.ts';
import {isOutage} from '../../online/rooms/outage.ts';
import type {RoomClient} from '../../online/rooms/room_client.ts';
import {roomLink} from '../../online/text/room_code.ts';
import type {App} from '../app.ts';
import {DoubleClickGuard} from '../panel/double_click_guard.ts';
import {type Group, type Item, row} from '../panel/items.ts';
import {textRow} from '../panel/setting_rows.ts';
import {loginAt} from '../players/secrets.ts';
import {gameIdOf, joinSession} from '../session/online_session.ts';
import {nextMatchRows, sayReady} from '../session/room_rows.ts';
import {ratingLines, roomLines} from '../session/room_status.ts';
import {NICKNAME, nicknameOf} from '../settings/profile.ts';
import {GameScreen} from './game.ts';
import {invitationGroup} from './invitation.ts';
import {Page, type PageContent} from './page.ts';
import {freeingRows, gameRows, seatRows} from './room_setup.ts';
import {openCard} from './ways_in.ts';

/** Who is in a room, and what they will play. Each match opens over it. */
export class RoomPage extends Page {
  readonly isBase = true;
  private readonly stopListening: () => void;
  private readonly guard = new DoubleClickGuard(this.app.clock);
  /** Settled once, so that no row moves under a finger as the name is given. */
  private readonly asksName = !nicknameOf(this.app.settings);
  private shownMatch?: ClientMatch;
  private kept?: Ticket;
  private isClosed = false;

  constructor(
    app: App,
    private readonly room: RoomClient,
    private readonly server: string,
    private readonly joinAgain: (ticket: Ticket) => void,
  ) {
    super(app);
    const follow = (): void => app.defer(() => this.follow());
    this.stopListening = room.listen(follow);
    if (room.state.phase !== 'playing') this.showIfMissed(room.match);
    // After a reload only the server knows the handling, which a new room needs.
    const isQueue = room.isQuick && room.state.phase === 'waiting';
    if (room.isReady || isQueue) sayReady(app, room);
    follow();
  }

  /** Opens the box for a name, if the player has none and there is time for it. */
  askName(): void {
    const isWaiting = this.room.state.phase !== 'playing';
    if (this.asksName && isWaiting) this.form.choose(NICKNAME.name);
  }

  /** Tells the room the player's name. They may be back from entering a card. */
  enter(): void {
    this.app.whenDone(loginAt(this.app, this.server), ({nickname, secret}) =>
      this.room.rename({name: nickname, secret}),
    );
  }

  close(): void {
    this.isClosed = true;
    this.guard.release();
    this.stopListening();
    this.room.leave();
    this.keep(undefined);
  }

  protected content(): PageContent {
    const {app, room} = this;
    const {t} = app;
    const {code, watchers, nameTrouble} = room.state;
    const isLost = room.link.state === 'lost';
    const groups = isLost ? [{items: this.lossRows()}] : this.groups();
    return {
      title: room.isQuick ? t('row.quick') : t('title.room', {code}),
      lines: [
        ...(nameTrouble
          ? [t(`online.refusal.${nameTrouble}`)]
          : ratingLines(t, room.match)),
        ...roomLines(t, room),
        ...(watchers > 0 && !isLost
          ? [t('online.watchers', {number: watchers})]
          : []),
      ],
      groups: groups.filter(({items}) => items.length > 0),
    };
  }

  private groups(): Group[] {
    const {app, room, server} = this;
    const {t, screens} = app;
    const {code, seat, nameTrouble} = room.state;
    const asksName = this.asksName || nameTrouble === 'nameTaken';
    const rename = (): void => {
      this.enter();
      this.form.point('ready');
    };
    const name = seat === undefined ? [] : [textRow(app, NICKNAME, rename)];
    const card = row(t, 'itsMe', () => openCard(app, undefined, server));
    if (nameTrouble === 'nameTaken') name.push(card);
    return [
      {heading: t('online.askName'), items: asksName ? name : []},
      {items: this.readyRows()},
      ...(room.isQuick ? [] : [invitationGroup(app, roomLink(server, code))]),
      {
        heading: t('online.players'),
        items: [
          ...seatRows(t, room),
          ...freeingRows(t, room),
          ...(asksName ? [] : name),
        ],
      },
      {heading: t('heading.rules'), items: gameRows(app, room)},
      {items: [row(t, 'leave', () => screens.pop())]},
    ];
  }

  private readyRows(): Item[] {
    const {app, room, guard} = this;
    const {t} = app;
    const {match, state} = room;
    if (match && state.phase === 'playing' && state.seat === undefined) {
      return [row(t, 'watchMatch', () => this.showMatch(match))];
    }
    if (room.isQuick || state.seat === undefined)
      return nextMatchRows(app, room);
    if (room.isReady) {
      const fields = {id: 'ready', label: t('row.unready')};
      return [guard.button(fields, () => room.unready())];
    }
    const ready = (): void => {
      guard.lock();
      sayReady(app, room);
    };
    return [row(t, 'ready', ready)];
  }

  private lossRows(): Item[] {
    const {t, screens} = this.app;
    const {link, ticket} = this.room;
    const why = link.state === 'lost' ? link.why : '';
    const mayBeThere = why === 'late' || why === 'moved' || isOutage(why);
    const again = (): void => {
      screens.pop();
      this.joinAgain(ticket);
    };
    return [
      ...(mayBeThere ? [row(t, 'joinAgain', again)] : []),
      row(t, 'otherRoom', () => screens.pop()),
    ];
  }

  private follow(): void {
    const {link, match, ticket} = this.room;
    if (this.isClosed) return;
    this.keep(link.state === 'lost' ? undefined : ticket);
    // A new server's clock is known only once the link is up.
    if (link.state === 'reconnecting') return;
    const isOver = match?.prediction.isOver;
    // A result stays in sight, whatever becomes of its room.
    if (link.state === 'lost' && !isOver) this.comeBack();
    else if (match && match !== this.shownMatch) this.showMatch(match);
  }

  /** A match that ended while this player's page was away is news to them. */
  private showIfMissed(match: ClientMatch | undefined): void {
    const {store, whenDone, screens} = this.app;
    this.shownMatch = match;
    if (match?.seat === undefined) return;
    whenDone(store.game(gameIdOf(match)), stored => {
      if (!stored && screens.shows(this)) this.showMatch(match);
    });
  }

  private showMatch(match: ClientMatch): void {
    const {app, room} = this;
    this.shownMatch = match;
    this.comeBack();
    app.screens.open(new GameScreen(app, joinSession(app, room, match)));
  }

  private keep(ticket: Ticket | undefined): void {
    if (!equal(ticket, this.kept)) this.app.frontEnd.tickets?.keep(ticket);
    this.kept = ticket;
  }

  private comeBack(): void {
    this.app.screens.popWhile(screen => screen !== this);
    this.form.resetCursor();
  }
}
