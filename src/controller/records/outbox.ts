import {formatReplay} from '../../games/core/replay_writer.ts';
import type {Clock} from '../ports/clock.ts';
import type {ScoreServer} from '../ports/network.ts';
import type {Destination, Store, WaitingGame} from '../ports/store.ts';
import {nicknameOf, SERVER} from '../settings/profile.ts';
import type {Settings} from '../settings/settings.ts';
import {replayOf} from './stored_games.ts';

const RETRY_DELAY = 60_000;
/** How long an exit waits for a game on its way. It is sent again if cut off. */
const PARTING_WAIT = 1000;

interface Needs {
  readonly clock: Clock;
  readonly store: Store;
  readonly scoreServer: ScoreServer;
}

/** Sends finished games to the score server, now or when it can be reached. */
export class Outbox {
  private sending = Promise.resolve();
  private cancelRetry?: () => void;
  private isClosed = false;
  /** Answered games, which a locked database may still list. */
  private readonly answered = new Set<string>();

  constructor(
    private readonly needs: Needs,
    private readonly settings: Settings,
    private readonly onRefusal: () => void,
  ) {}

  get destination(): Destination | undefined {
    const nickname = nicknameOf(this.settings);
    const server = this.settings.get(SERVER);
    return nickname && server ? {nickname, server} : undefined;
  }

  get lacksNickname(): boolean {
    return !this.destination && this.settings.get(SERVER) !== '';
  }

  flush(): Promise<void> {
    this.sending = this.sending.then(() => this.sendAll());
    return this.sending;
  }

  async close(): Promise<void> {
    await new Promise<void>(resolve => {
      const cancel = this.needs.clock.after(PARTING_WAIT, resolve);
      void this.sending.then(cancel).then(resolve);
    });
    this.isClosed = true;
    this.cancelRetry?.();
  }

  private async sendAll(): Promise<void> {
    const {store, clock} = this.needs;
    this.cancelRetry?.();
    while (this.destination && !this.isClosed) {
      const game = (await store.outbox()).find(
        ({id}) => !this.answered.has(id),
      );
      if (!game) return;
      const isAnswered = await this.send(game);
      if (this.isClosed) return;
      if (!isAnswered) {
        this.cancelRetry = clock.after(RETRY_DELAY, () => void this.flush());
        return;
      }
      this.answered.add(game.id);
      void store.markSubmitted(game.id);
    }
  }

  private async send(game: WaitingGame): Promise<boolean> {
    const stored = await this.needs.store.game(game.id);
    const replay = stored && replayOf(stored);
    if (!replay) return true;
    const answer = await this.needs.scoreServer.submit(
      game.server || this.settings.get(SERVER),
      game.nickname || nicknameOf(this.settings),
      formatReplay(replay),
    );
    if (answer === 'refused' && game.achievement !== null) this.onRefusal();
    return answer !== 'unreachable';
  }
}
