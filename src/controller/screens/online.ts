import type {Mode} from '../../games/core/mode.ts';
import {isForSeveral} from '../../games/core/seats.ts';
import {resolveOptions} from '../../games/core/setup.ts';
import {MODES_FOR_SEVERAL} from '../../games/modes.ts';
import type {JoinError, Ticket} from '../../online/rooms/contract.ts';
import type {
  JoinResult,
  Online,
  Login,
} from '../../online/rooms/online_client.ts';
import type {RoomClient} from '../../online/rooms/room_client.ts';
import {readInvitation} from '../../online/text/room_code.ts';
import type {App} from '../app.ts';
import {
  button,
  choice,
  cycled,
  field,
  type Group,
  type Item,
  row,
} from '../panel/items.ts';
import {textRow} from '../panel/setting_rows.ts';
import {NICKNAME, nicknameOf, SERVER, withScheme} from '../settings/profile.ts';
import {modeName} from '../texts/phrases.ts';
import {Page, type PageContent} from './page.ts';
import {nameInRooms, RoomPage} from './room.ts';

/** One way into a room. */
interface Attempt {
  readonly server: string;
  readonly request: (online: Online, me: Login) => Promise<JoinResult>;
  /** Of the room, where the player asks for a seat in one. */
  readonly code?: string;
  /** Whether they come to a friend's room for the first time. */
  readonly isInvited?: boolean;
}

/** The ways into a room. No connection is made until one is chosen. */
export class OnlinePage extends Page {
  private mode = this.firstMode();
  /** A server that this program hosts, or that a link has led to. */
  private otherServer?: string;
  private hosted?: string;
  /** The code or link. It stays until it has let the player in. */
  private typed = '';
  private isAsking = false;
  /** Why the last thing that the player tried did not work. */
  private failure?: {line: string; attempt?: Attempt; refusal?: JoinError};
  /** Settled once, so that no row moves under a finger as the name is given. */
  private readonly asksName = !nicknameOf(this.app.settings);

  constructor(app: App, code?: string, watch = false) {
    super(app);
    if (code) app.defer(() => this.join(code, watch));
  }

  /** A link that let nobody in must not outlive this page in the address bar. */
  close(): void {
    this.app.frontEnd.tickets?.keep();
  }

  protected content(): PageContent {
    const {app, server, asksName} = this;
    const {t, hosting} = app;
    const name = [textRow(app, NICKNAME, () => {})];
    const forget = (): void => (this.otherServer = this.failure = undefined);
    const where = [
      ...(asksName ? [] : name),
      ...(app.frontEnd.can.anyServer ? [textRow(app, SERVER, forget)] : []),
      ...(hosting ? [this.action('host', () => this.host())] : []),
    ];
    const groups: Group[] = [
      {items: this.failureRows()},
      {heading: t('online.askName'), items: asksName ? name : []},
      {heading: t('online.play'), items: server ? this.playRows() : []},
      {heading: t('online.join'), items: [this.codeRow()]},
      {heading: t('online.where'), items: where},
    ];
    return {
      title: t('row.online'),
      lines: [this.failure?.line ?? this.standing()],
      groups: groups.filter(({items}) => items.length > 0),
    };
  }

  private standing(): string {
    const {app, server, isAsking, hosted} = this;
    const {t, hosting} = app;
    if (isAsking) return t('table.asking');
    if (!server) return t(hosting ? 'online.hostOne' : 'online.getOne');
    return t(server === hosted ? 'online.hosting' : 'online.server', {server});
  }

  private get server(): string {
    return this.otherServer ?? this.app.settings.get(SERVER);
  }

  private firstMode(): Mode {
    const {mode} = this.app.selection;
    return isForSeveral(mode)
      ? mode
      : MODES_FOR_SEVERAL[MODES_FOR_SEVERAL.length - 1];
  }

  private action(id: string, act: () => void): Item {
    const {t} = this.app;
    return button(
      {id, label: t(`row.${id}`), help: t(`online.help.${id}`)},
      act,
    );
  }

  private playRows(): Item[] {
    const {t, selection} = this.app;
    const {mode, server} = this;
    const standard = {mode, options: resolveOptions(mode)};
    return [
      this.action('quick', () =>
        this.ask({
          server,
          request: (online, me) => online.quick(me, selection.choiceFor(mode)),
        }),
      ),
      this.action('make', () =>
        this.ask({server, request: (online, me) => online.make(me, standard)}),
      ),
      choice(
        {id: 'mode', label: t('hint.game'), value: modeName(t, mode)},
        by => (this.mode = cycled(MODES_FOR_SEVERAL, mode, by)),
      ),
    ];
  }

  private codeRow(): Item {
    const {t} = this.app;
    const fields = {
      id: 'code',
      label: t('row.code'),
      help: t('online.help.code'),
      value: this.typed,
      maxLength: SERVER.maxLength,
    };
    return field(fields, typed => {
      // A box that is only left, or closed with Esc, gives its old text.
      if (typed === this.typed) return;
      this.typed = typed;
      this.failure = undefined;
      if (typed.trim()) this.join(typed);
    });
  }

  private failureRows(): Item[] {
    const {t} = this.app;
    const {attempt, refusal} = this.failure ?? {};
    if (!attempt || refusal === 'wrongCode') return [];
    const again = row(t, 'tryAgain', () => this.ask(attempt));
    const {server, code} = attempt;
    if (refusal !== 'full' || !code) return [again];
    return [
      row(t, 'watchRoom', () => this.enterRoom(server, code, true)),
      again,
    ];
  }

  private join(typed: string, watch = false): void {
    const {t, frontEnd} = this.app;
    const invitation = readInvitation(typed);
    const linked = invitation?.server && withScheme(invitation.server);
    this.typed = typed;
    if (!invitation || (linked && !SERVER.accepts(linked))) {
      this.failure = {line: t('invalid.code')};
      return;
    }
    const {code} = invitation;
    // A page may ask only its own server, of which the link may have another name.
    const server = (frontEnd.can.anyServer && linked) || this.server;
    const ticket = frontEnd.tickets?.recall(code);
    this.enterRoom(server, code, invitation.watch ?? watch, ticket);
  }

  private enterRoom(
    server: string,
    code: string,
    watch: boolean,
    given?: Ticket,
  ): void {
    const as = watch ? 'watcher' : 'player';
    const ticket = given?.as === as ? given : undefined;
    this.ask({
      server,
      request: (online, me) => online.join(me, code, as, ticket),
      code: watch ? undefined : code,
      isInvited: !watch && !ticket,
    });
  }

  private host(): void {
    const {t, hosting, whenDone} = this.app;
    const outcome = hosting!.start().catch((error: Error) => error);
    whenDone(outcome, address => {
      if (address instanceof Error) {
        this.failure = {line: t('online.notHosting', {cause: address.message})};
        return;
      }
      this.failure = undefined;
      this.otherServer = this.hosted = address;
      this.app.environment.isHosting = true;
      this.form.point('make');
    });
  }

  private ask(attempt: Attempt): void {
    const {app} = this;
    const {t, online, screens, whenDone} = app;
    const {server, request} = attempt;
    if (!online || !server) {
      this.failure = {line: t('online.needLink')};
      return;
    }
    if (this.isAsking) return;
    this.isAsking = true;
    this.failure = undefined;
    const me = {server, nickname: nameInRooms(app)};
    whenDone(request(online, me), ({room, refusal}) => {
      this.isAsking = false;
      if (!screens.shows(this)) room?.leave();
      else if (room) this.open(room, attempt);
      else this.refuse(attempt, refusal);
    });
  }

  private open(room: RoomClient, {server, isInvited}: Attempt): void {
    const page = new RoomPage(this.app, room, server, ticket =>
      this.enterRoom(server, ticket.code, ticket.as === 'watcher', ticket),
    );
    this.typed = '';
    if (server !== this.server) this.otherServer = server;
    this.app.screens.open(page);
    if (isInvited) page.askName();
  }

  private refuse(attempt: Attempt, refusal: JoinError): void {
    const {t, frontEnd} = this.app;
    const {server, code} = attempt;
    const why = refusal === 'full' && !code ? 'crowded' : refusal;
    const line = t(`online.refusal.${why}`, {server});
    this.failure = {line, attempt, refusal};
    this.form.resetCursor();
    // An upgraded server lacks an old page's files, and so seems unreachable.
    if (refusal === 'version' || refusal === 'unreachable')
      frontEnd.seekUpdate?.({room: code ?? ''});
    if (refusal !== 'wrongCode') return;
    this.form.point('code');
    frontEnd.tickets?.keep();
  }
}
