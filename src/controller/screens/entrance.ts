import type {JoinError, Ticket} from '../../online/rooms/contract.ts';
import type {
  JoinResult,
  Login,
  Online,
} from '../../online/rooms/online_client.ts';
import type {RoomClient} from '../../online/rooms/room_client.ts';
import type {App} from '../app.ts';
import {type Item, row} from '../panel/items.ts';
import {loginAt} from '../players/secrets.ts';
import {NICKNAME} from '../settings/profile.ts';
import type {Page} from './page.ts';
import {RoomPage} from './room.ts';
import {openCard} from './ways_in.ts';

type Request = (online: Online, me: Login) => Promise<JoinResult>;

/** A room that has a code already. */
interface Destination {
  readonly code: string;
  readonly watch: boolean;
  readonly ticket?: Ticket;
  /** Its link names a server that a page cannot ask, unless by another name. */
  readonly mayBeElsewhere?: boolean;
}

interface Attempt {
  readonly server: string;
  readonly request: Request;
  readonly to?: Destination;
}

/** The name of a refusal's line in the texts. */
function lineFor(refusal: JoinError, to?: Destination): string {
  if (refusal === 'full' && to?.watch) return 'crowded';
  return refusal === 'wrongCode' && to?.mayBeElsewhere ? 'elsewhere' : refusal;
}

/** Asks for a place in a room, and opens the room or else knows what went wrong. */
export class Entrance {
  isAsking = false;
  /** Why the last try did not work. `attempt` is there if it is worth repeating. */
  failure?: {line: string; attempt?: Attempt; refusal?: JoinError};

  constructor(
    private readonly app: App,
    private readonly page: Page,
    private readonly entered: (server: string) => void,
  ) {}

  /** What the player can do about the failure. */
  rows(): Item[] {
    const {t} = this.app;
    const {attempt, refusal} = this.failure ?? {};
    if (!attempt) return [];
    const {server, request, to} = attempt;
    const again = row(t, 'tryAgain', () => this.ask(server, request, to));
    if (refusal === 'nameTaken') {
      const rename = (): void => this.page.form.choose(NICKNAME.name);
      const card = (): void => openCard(this.app, undefined, server);
      return [row(t, 'otherName', rename), row(t, 'itsMe', card)];
    }
    if (refusal !== 'full' || !to || to.watch) return [again];
    const watch = (): void => this.join(server, {...to, watch: true});
    return [row(t, 'watchRoom', watch), again];
  }

  /** Goes on where a taken name had stopped the player, after a change or a card. */
  resume(): void {
    const {attempt, refusal} = this.failure ?? {};
    if (!attempt || refusal !== 'nameTaken') return;
    this.ask(attempt.server, attempt.request, attempt.to);
  }

  join(server: string, to: Destination): void {
    const as = to.watch ? 'watcher' : 'player';
    const ticket = to.ticket?.as === as ? to.ticket : undefined;
    this.ask(server, (online, me) => online.join(me, to.code, as, ticket), to);
  }

  ask(server: string, request: Request, to?: Destination): void {
    const {app} = this;
    const {t, online, screens, whenDone} = app;
    if (!online || !server) {
      this.failure = {line: t('online.needLink')};
      return;
    }
    if (this.isAsking) return;
    this.isAsking = true;
    this.failure = undefined;
    const answer = loginAt(app, server).then(me => request(online, me));
    whenDone(answer, ({room, refusal}) => {
      this.isAsking = false;
      if (!screens.shows(this.page)) room?.leave();
      else if (room) this.open(room, {server, request, to});
      else this.refuse(refusal, {server, request, to});
    });
  }

  private open(room: RoomClient, {server, to}: Attempt): void {
    const page = new RoomPage(this.app, room, server, ticket => {
      const {code, as} = ticket;
      this.join(server, {code, watch: as === 'watcher', ticket});
    });
    this.entered(server);
    this.app.screens.open(page);
    if (to && !to.watch && !to.ticket) page.askName();
  }

  private refuse(refusal: JoinError, attempt: Attempt): void {
    const {t, frontEnd} = this.app;
    const {server, to} = attempt;
    const line = t(`online.refusal.${lineFor(refusal, to)}`, {server});
    if (refusal === 'wrongCode') {
      this.failure = {line};
      this.page.form.point('code');
      return frontEnd.tickets?.keep();
    }
    this.failure = {line, attempt, refusal};
    this.page.form.resetCursor();
    // An upgraded server lacks an old page's files, and so seems unreachable.
    if (refusal === 'version' || refusal === 'unreachable') {
      frontEnd.seekUpdate?.({room: to?.code ?? '', watch: to?.watch});
    }
  }
}
