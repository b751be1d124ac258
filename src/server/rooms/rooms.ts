import type {Log} from '../../node/log.ts';
import type {LiveMatch} from '../../online/api.ts';
import type {Registry} from '../../online/ratings.ts';
import type {RoomRequest} from '../../online/rooms/messages.ts';
import type {RoomError} from '../errors.ts';
import type {Limits} from '../limits.ts';
import type {ClusterOptions} from './cluster.ts';
import type {HttpPort, RoomService} from './room_service.ts';

/** Milliseconds between looks at the quick matches of every process. */
const LISTING_INTERVAL = 1000;

/** A server's online rooms. Colyseus is loaded when the first is asked for. */
export class Rooms {
  /** The quick matches to watch, as of a moment ago. */
  matches: readonly LiveMatch[] = [];
  private service?: Promise<RoomService>;
  private loaded?: RoomService;
  private readonly reserving = new Set<Promise<unknown>>();
  private closing?: Promise<void>;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly http: HttpPort,
    private readonly limits: Limits,
    private readonly log: Log,
    /** A process of rooms only has none. */
    private readonly registry?: Registry,
    private readonly cluster?: ClusterOptions,
  ) {}

  /** Colyseus' reservation. Rejects with a `RangeError` on an unplayable game. */
  async reserve(
    roomRequest: RoomRequest,
    visitor: string,
  ): Promise<object | RoomError> {
    if (this.closing && (roomRequest.type !== 'return' || !this.service)) {
      return 'shuttingDown';
    }
    const work = this.open().then(({matchmaking}) =>
      matchmaking.reserve(roomRequest, visitor),
    );
    this.reserving.add(work);
    return work.finally(() => this.reserving.delete(work));
  }

  /** Whether a room of this very process has a member with that key. */
  expects(code: string, key: string): boolean {
    return this.loaded?.matchmaking.expects(code, key) ?? false;
  }

  open(): Promise<RoomService> {
    return (this.service ??= this.load());
  }

  /** Lets nobody new in, and waits for the matches in progress. */
  close(): Promise<void> {
    return (this.closing ??= this.unload());
  }

  /** Cuts `close` short. */
  async endMatches(): Promise<void> {
    (await this.service)?.endMatches();
  }

  private async load(): Promise<RoomService> {
    const {RoomService} = await import('./room_service.ts');
    const shared = this.cluster && (await import('./cluster.ts'));
    const cluster = await shared?.Cluster.join(this.cluster!, this.log);
    const registry = this.registry ?? cluster!.registry;
    const service = new RoomService(this.limits, this.log, registry, cluster);
    await service.open(this.http).catch(error => {
      cluster?.close();
      throw error;
    });
    this.loaded = service;
    if (!this.registry) return service;
    await cluster?.registry.serve(registry);
    this.timer = setInterval(() => {
      service.liveMatches().then(
        matches => (this.matches = matches),
        error => this.log('error', `cannot list the matches: ${error}`),
      );
    }, LISTING_INTERVAL);
    return service;
  }

  private async unload(): Promise<void> {
    await Promise.allSettled(this.reserving);
    const service = await this.service?.catch(() => undefined);
    await service?.close();
    clearInterval(this.timer);
  }
}
