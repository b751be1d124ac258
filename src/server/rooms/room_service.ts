import type {IncomingMessage, Server as HttpServer} from 'node:http';
import type {Duplex} from 'node:stream';

import {matchMaker, Server} from '@colyseus/core';
import {WebSocketTransport} from '@colyseus/ws-transport';

import type {Log} from '../../node/log.ts';
import type {LiveMatch} from '../../online/api.ts';
import type {Registry} from '../../online/ratings.ts';
import {withTimeout} from '../../online/timeout.ts';
import type {ConnectionLimiter} from '../connection_limiter.ts';
import type {Limits} from '../limits.ts';
import type {Cluster} from './cluster.ts';
import {ComputerPool} from './computer_pool.ts';
import {GameRoom, ROOM_TYPE, type RoomHome} from './game_room.ts';
import {liveMatches, Matchmaking} from './matchmaking.ts';

/** `/PROCESS/ROOM?sessionId=…`, which is all that a reservation leads to. */
const ROOM_URL = /^\/[\w-]+\/[A-Z]+\?sessionId=[\w-]+$/;
/** Milliseconds that a stopping process waits for Redis to strike it off. */
const TIME_TO_SIGN_OFF = 2000;
/** Colyseus reports every client's mistake; a room logs the server's own. */
const SILENT = Object.fromEntries(
  ['debug', 'error', 'info', 'trace', 'warn'].map(level => [level, () => {}]),
);

export interface HttpPort {
  readonly server: HttpServer;
  readonly connections: ConnectionLimiter;
}

function isForRoom({url = ''}: IncomingMessage): boolean {
  return ROOM_URL.test(url);
}

function roomsOf(home: RoomHome): new () => GameRoom {
  return class extends GameRoom {
    protected readonly home = home;
  };
}

/** Colyseus, on a port that Fastify owns. A process can run one at a time. */
export class RoomService implements RoomHome {
  readonly rooms = new Set<GameRoom>();
  readonly matchmaking: Matchmaking;
  readonly computers: ComputerPool;
  private readonly transport: WebSocketTransport;
  private readonly sockets = new Set<Duplex>();
  private onEmpty?: () => void;

  constructor(
    readonly limits: Limits,
    readonly log: Log,
    readonly registry: Registry,
    private readonly cluster?: Cluster,
  ) {
    this.matchmaking = new Matchmaking(limits, registry, cluster);
    this.computers = new ComputerPool(log);
    this.transport = new WebSocketTransport({
      noServer: true,
      maxPayload: limits.roomMessageBytes,
      // Rooms notice silence themselves, and sooner.
      pingInterval: 0,
    });
  }

  async open({server, connections}: HttpPort): Promise<void> {
    // `listen` would take over Fastify's routes, and the shutdown its signals.
    new Server({
      transport: this.transport,
      greet: false,
      gracefullyShutdown: false,
      logger: SILENT,
      presence: this.cluster?.presence,
      driver: this.cluster?.driver,
      publicAddress: this.cluster?.publicAddress,
      // The proxy spreads requests, and passes over one that is full or stopping.
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
    }).define(ROOM_TYPE, roomsOf(this));
    server.on('upgrade', (request, socket) => {
      if (!isForRoom(request) || !connections.admits(request, socket)) {
        return void socket.destroy();
      }
      this.sockets.add(socket);
      socket.on('close', () => this.sockets.delete(socket));
    });
    this.transport.attachToServer(server, {
      filter: ({socket}) => this.sockets.has(socket),
    });
    await matchMaker.accept();
    await this.cluster?.maintain(this.rooms);
  }

  async liveMatches(): Promise<LiveMatch[]> {
    return this.cluster?.isUp === false ? [] : liveMatches();
  }

  closed(): void {
    if (this.rooms.size === 0) this.onEmpty?.();
  }

  /** Lets matches finish, for up to the limit or until `endMatches`. */
  async close(): Promise<void> {
    const {rooms, limits, log} = this;
    const empty = new Promise<void>(resolve => (this.onEmpty = resolve));
    for (const {hosted} of rooms) hosted.drain();
    const {length} = [...rooms].filter(
      ({hosted}) => hosted.phase === 'playing',
    );
    if (length > 0) {
      const seconds = limits.shutdownTime / 1000;
      log('info', `matches in progress: ${length}; waiting up to ${seconds} s`);
    }
    this.closed();
    const done = empty.then(() => this.cluster?.registry.delivered);
    await withTimeout(limits.shutdownTime, done);
    this.endMatches();
    await done;
    await withTimeout(
      TIME_TO_SIGN_OFF,
      this.cluster?.signOff() ?? matchMaker.gracefullyShutdown(),
    );
    if (this.cluster) this.cluster.close();
    else {
      matchMaker.presence.shutdown();
      await matchMaker.driver.shutdown();
    }
    this.transport.shutdown();
    for (const socket of this.sockets) socket.end(() => socket.destroy());
  }

  endMatches(): void {
    if (this.cluster) this.cluster.registry.isClosed = true;
    for (const {hosted} of this.rooms) hosted.close('shuttingDown');
  }
}
