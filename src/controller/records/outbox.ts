import {isMatch} from '../../games/core/record.ts';
import {formatReplay} from '../../games/core/replay_writer.ts';
import {findMode} from '../../games/modes.ts';
import {heldForm} from '../../online/players.ts';
import type {Delivery} from '../../online/scores/port.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {followRename, secretFor, secretSetting} from '../players/secrets.ts';
import type {Ports} from '../ports.ts';
import {nicknameOf, SERVER} from '../settings/profile.ts';
import type {Settings} from '../settings/settings.ts';
import type {WaitingGame} from '../store/types.ts';
import {type DeliveryLog, isTaken} from './delivery_log.ts';
import {replayOf} from './stored_games.ts';

const RETRY_DELAY = 60_000;
/** How long an exit waits for a game on its way. It is sent again if cut off. */
const EXIT_WAIT = 1000;

/** Whether the server may yet take other games. */
function isOwnTrouble(it: Delivery): boolean {
  return isTaken(it) || ('trouble' in it && it.trouble === 'outdated');
}

/** Games of one kind are all too new for a server, or none is. */
function kindOf({server, mode, variant}: WaitingGame, rules: number): string {
  return JSON.stringify([server, mode, variant, rules]);
}

/** Sends each finished game to its own server, now or when that will take it. */
export class Outbox {
  /** Each server has its own queue, so that a silent one holds up no other. */
  private readonly queues = new Map<string, Promise<void>>();
  /** This run's games that a server would rank. */
  private readonly admitted = new Set<string>();
  /** Games that are sent or refused, which a locked database may still list. */
  private readonly answered = new Set<string>();
  /** Kinds and names not to offer before the next retry: each try uses up a rate limit. */
  private readonly putOff = new Map<string, Delivery>();
  /** How many games have been posted. */
  private posts = 0;
  private reading: Promise<unknown> = Promise.resolve();
  private cancelRetry?: () => void;
  private isClosed = false;

  constructor(
    private readonly ports: Ports,
    private readonly settings: Settings,
    private readonly deliveryLog: DeliveryLog,
  ) {}

  get lacksNickname(): boolean {
    return !nicknameOf(this.settings) && this.settings.get(SERVER) !== '';
  }

  /** Whether scores are being kept back until there is a name to send them under. */
  get awaitsNickname(): boolean {
    return this.lacksNickname && !this.ports.frontEnd.can.anyServer;
  }

  /** Notes a game that a server would rank, and says which it is to go to. */
  admit(id: string): string | undefined {
    this.admitted.add(id);
    return this.server;
  }

  /** Sends a game that has just been stored. */
  post(id: string, server: string): void {
    if (this.awaitsNickname) return;
    this.deliveryLog.note(id, server, {state: 'sending'});
    // The server's owner may have freed the name a moment ago.
    this.putOff.delete(secretSetting(server, nicknameOf(this.settings)).name);
    this.posts++;
    void this.flush();
  }

  /** Gives a score of this run today's nickname, and sends it if it had none. */
  sign(id: string): void {
    const {store} = this.ports;
    const server = this.admitted.has(id) && this.server;
    void store.rename(id, nicknameOf(this.settings));
    if (!server || this.deliveryLog.has(id, server)) return void this.flush();
    void store.redirect(id, server);
    this.post(id, server);
  }

  /** Offers again the games that were put off. */
  retry(): void {
    this.putOff.clear();
    void this.flush();
  }

  /** Resolves once the server in the settings has had its turn. */
  async flush(): Promise<void> {
    this.reading = this.waiting().then(games => {
      for (const server of new Set(games.map(game => game.server))) {
        const queue = this.queues.get(server) ?? Promise.resolve();
        this.queues.set(
          server,
          queue.then(() => this.sendAll(server)),
        );
      }
    });
    await this.reading;
    await this.queues.get(this.settings.get(SERVER));
  }

  /** The games still to be sent. One with no name or server takes today's. */
  async waiting(): Promise<WaitingGame[]> {
    const {store} = this.ports;
    return (await store.outbox()).flatMap(game => {
      if (this.isClosed || this.answered.has(game.id)) return [];
      const mode = findMode(game.mode);
      if (mode && isMatch(mode)) {
        // An earlier release queued it, and no server ranks it.
        this.takeOut(game.id);
        return [];
      }
      if (cleanNickname(game.nickname) && game.server) return game;
      const nickname =
        cleanNickname(game.nickname) || nicknameOf(this.settings);
      const server = game.server || this.settings.get(SERVER);
      if (!nickname || !server) return [];
      void store.rename(game.id, nickname);
      void store.redirect(game.id, server);
      return {...game, nickname, server};
    });
  }

  /** Resolves to the games that are left for the next run. */
  async close(): Promise<WaitingGame[]> {
    await new Promise<void>(resolve => {
      const cancel = this.ports.clock.after(EXIT_WAIT, resolve);
      const sent = this.reading.then(() => Promise.all(this.queues.values()));
      void sent.then(cancel).then(resolve);
    });
    const left = await this.waiting();
    this.isClosed = true;
    this.cancelRetry?.();
    return left;
  }

  /** Where a game that ends now is to go. */
  private get server(): string | undefined {
    const isNamed = nicknameOf(this.settings) || this.awaitsNickname;
    return (isNamed && this.settings.get(SERVER)) || undefined;
  }

  private takeOut(id: string): void {
    this.answered.add(id);
    void this.ports.store.markSubmitted(id);
  }

  /** This run's games go first, since the player waits to hear their place. */
  private async sendAll(server: string): Promise<void> {
    const {posts, admitted} = this;
    const games = (await this.waiting()).sort(
      (a, b) => Number(admitted.has(b.id)) - Number(admitted.has(a.id)),
    );
    /** What keeps the server from taking any game. */
    let outage: Delivery | undefined;
    for (const game of games) {
      // A new game has queued another turn, which takes in the rest.
      if (this.posts !== posts) return;
      if (game.server !== server) continue;
      const delivery = outage ?? (await this.send(game));
      if (this.isClosed) return;
      if (!delivery) continue;
      this.deliveryLog.note(game.id, server, delivery);
      if (delivery.state === 'waiting') {
        if (!isOwnTrouble(delivery)) outage = delivery;
        this.retryLater();
      } else {
        this.takeOut(game.id);
      }
    }
  }

  /** A game that only a later release can read is left for that to send. */
  private async send(waiting: WaitingGame): Promise<Delivery | undefined> {
    const {store} = this.ports;
    const game = await store.game(waiting.id);
    const replay = game && replayOf(game);
    if (!replay) return undefined;
    const kind = kindOf(waiting, game.rules);
    const file = formatReplay(replay);
    const delivery = await this.offer(waiting, kind, file);
    // A score whose name is another's takes the name that the player has now.
    const nickname = nicknameOf(this.settings);
    const isOther = heldForm(nickname) !== heldForm(waiting.nickname);
    if (!isTaken(delivery) || !nickname || !isOther) return delivery;
    void store.rename(game.id, nickname);
    return this.offer({...waiting, nickname}, kind, file);
  }

  private async offer(
    {server, nickname}: WaitingGame,
    kind: string,
    file: string,
  ): Promise<Delivery> {
    const {settings, putOff} = this;
    const {store, scoreServer} = this.ports;
    const {name} = secretSetting(server, nickname);
    const known = putOff.get(kind) ?? putOff.get(name);
    if (known) return known;
    const secret = await secretFor({store, settings}, server, nickname);
    const delivery = await scoreServer.submit(server, nickname, file, secret);
    const to = delivery.state === 'sent' && delivery.renamedTo;
    if (to) followRename(settings, server, nickname, to);
    if (isOwnTrouble(delivery))
      putOff.set(isTaken(delivery) ? name : kind, delivery);
    return delivery;
  }

  private retryLater(): void {
    this.cancelRetry ??= this.ports.clock.after(RETRY_DELAY, () => {
      this.cancelRetry = undefined;
      this.retry();
    });
  }
}
