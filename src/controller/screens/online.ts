import type {Mode} from '../../games/core/mode.ts';
import {isForSeveral} from '../../games/core/seats.ts';
import {resolveOptions} from '../../games/core/setup.ts';
import {MODES_FOR_SEVERAL} from '../../games/modes.ts';
import {readInvitation} from '../../online/text/room_code.ts';
import type {App} from '../app.ts';
import {
  button,
  choice,
  cycled,
  field,
  type Group,
  type Item,
} from '../panel/items.ts';
import {textRow} from '../panel/setting_rows.ts';
import {NICKNAME, nicknameOf, SERVER, withScheme} from '../settings/profile.ts';
import {modeName} from '../texts/phrases.ts';
import {Entrance} from './entrance.ts';
import {Page, type PageContent} from './page.ts';

/** The ways into a room. No connection is made until one is chosen. */
export class OnlinePage extends Page {
  private mode = this.firstMode();
  /** A server that this program hosts, or that a link has led to. */
  private otherServer?: string;
  private hosted?: string;
  /** The code or link. It stays until it has let the player in. */
  private typed = '';
  private readonly entrance: Entrance = new Entrance(this.app, this, server => {
    this.typed = '';
    if (server !== this.server) this.otherServer = server;
  });
  /** Settled once, so that no row moves under a finger as the name is given. */
  private readonly asksName = !nicknameOf(this.app.settings);

  constructor(app: App, code?: string, watch = false) {
    super(app);
    if (code) app.defer(() => this.join(code, watch));
  }

  enter(): void {
    this.entrance.resume();
  }

  /** A link that let nobody in must not outlive this page in the address bar. */
  close(): void {
    this.app.frontEnd.tickets?.keep();
  }

  protected content(): PageContent {
    const {app, server, asksName, entrance} = this;
    const {t, hosting} = app;
    const name = [textRow(app, NICKNAME, () => entrance.resume())];
    const forget = (): void =>
      (this.otherServer = entrance.failure = undefined);
    const where = [
      ...(asksName ? [] : name),
      ...(app.frontEnd.can.anyServer ? [textRow(app, SERVER, forget)] : []),
      ...(hosting ? [this.action('host', () => this.host())] : []),
    ];
    const groups: Group[] = [
      {items: entrance.rows()},
      {heading: t('online.askName'), items: asksName ? name : []},
      {heading: t('online.play'), items: server ? this.playRows() : []},
      {heading: t('online.join'), items: [this.codeRow()]},
      {heading: t('online.where'), items: where},
    ];
    return {
      title: t('row.online'),
      lines: [entrance.failure?.line ?? this.standing()],
      groups: groups.filter(({items}) => items.length > 0),
    };
  }

  private standing(): string {
    const {app, server, entrance, hosted} = this;
    const {t, hosting} = app;
    if (entrance.isAsking) return t('table.asking');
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
    const {mode, server, entrance} = this;
    const standard = {mode, options: resolveOptions(mode)};
    return [
      this.action('quick', () =>
        entrance.ask(server, (online, me) =>
          online.quick(me, selection.choiceFor(mode)),
        ),
      ),
      this.action('make', () =>
        entrance.ask(server, (online, me) => online.make(me, standard)),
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
      this.entrance.failure = undefined;
      if (typed.trim()) this.join(typed);
    });
  }

  private join(typed: string, watch = false): void {
    const {t, frontEnd} = this.app;
    const invitation = readInvitation(typed);
    const linked = invitation?.server && withScheme(invitation.server);
    this.typed = typed;
    if (!invitation || (linked && !SERVER.accepts(linked))) {
      this.entrance.failure = {line: t('invalid.code')};
      return;
    }
    const {code} = invitation;
    // A page may ask only its own server, of which the link may have another name.
    const server = (frontEnd.can.anyServer && linked) || this.server;
    this.entrance.join(server, {
      code,
      watch: invitation.watch ?? watch,
      ticket: frontEnd.tickets?.recall(code),
      mayBeElsewhere: !!linked && linked !== server,
    });
  }

  private host(): void {
    const {t, hosting, whenDone} = this.app;
    const outcome = hosting!.start().catch((error: Error) => error);
    whenDone(outcome, address => {
      if (address instanceof Error) {
        this.entrance.failure = {
          line: t('online.notHosting', {cause: address.message}),
        };
        return;
      }
      this.entrance.failure = undefined;
      this.otherServer = this.hosted = address;
      this.app.environment.isHosting = true;
      this.form.point('make');
    });
  }
}
