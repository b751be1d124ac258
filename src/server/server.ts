import {once} from 'node:events';
import type {AddressInfo, Server} from 'node:net';

import type {Log} from '../node/log.ts';
import {authority, type ServerAddresses} from '../online/api.ts';
import {sharedHosts} from './addresses.ts';
import {createApp} from './app.ts';
import {clusterGreeting, greeting} from './greeting.ts';
import {LIMITS, type Limits} from './limits.ts';
import {pagePlugin, playPlugin} from './page/plugin.ts';
import {playersPlugin} from './players/plugin.ts';
import {LiveGames} from './protocol/live_games.ts';
import {createGamePort, protocolPlugin} from './protocol/plugin.ts';
import {ratingsPlugin} from './ratings/plugin.ts';
import type {ClusterOptions} from './rooms/cluster.ts';
import {ownRegistry} from './rooms/own_registry.ts';
import {roomsPlugin} from './rooms/plugin.ts';
import {Rooms} from './rooms/rooms.ts';
import {scoresPlugin} from './scores/plugin.ts';
import {openScoreboard} from './scores/scoreboard.ts';

/** Room for a whole school that connects in the same instant. */
const BACKLOG = 4096;

export interface ServerOptions {
  readonly host: string;
  /** For either port, 0 picks a free one. */
  readonly port: number;
  readonly httpPort: number;
  readonly database: string;
  readonly log: Log;
  readonly limits?: Partial<Limits>;
  /** The addresses, or networks, whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: readonly string[];
  /** Makes it one of several processes that share their rooms. */
  readonly cluster?: ClusterOptions;
}

export interface RunningServer {
  /** The game port, as `host:port`. A server of rooms only has none. */
  readonly gameAddress?: string;
  readonly url: string;
  /** Lines for the operator: where the server is, and how others join. */
  readonly greeting: string;
  /** Online matches in progress may finish first, for up to `shutdownTime`. */
  close(): Promise<void>;
  /** Ends them now, and so cuts `close` short. */
  endMatches(): Promise<void>;
}

interface Place {
  readonly host: string;
  readonly port: number;
  /** The command's flag for this port, to name in errors. */
  readonly flag: string;
}

function complaint({host, port, flag}: Place, cause: unknown): string {
  const {code, message} = cause as NodeJS.ErrnoException;
  switch (code) {
    case 'EADDRINUSE':
      return `port ${port} is in use on ${host}; choose another with ${flag}`;
    case 'EACCES':
      return `port ${port} is not permitted; choose another with ${flag}`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this computer; check --host`;
    default:
      return `cannot listen on ${host}, port ${port}: ${message}`;
  }
}

/** Rejects with one plain line. */
export async function listen(server: Server, place: Place): Promise<void> {
  try {
    server.listen({host: place.host, port: place.port, backlog: BACKLOG});
    await once(server, 'listening');
  } catch (cause) {
    throw new Error(complaint(place, cause), {cause});
  }
}

/** Where a server is listening. */
function addressOf(server: Server): AddressInfo {
  return server.address() as AddressInfo;
}

/** Rejects with one plain line, and then leaves nothing open. */
export async function startServer(
  options: ServerOptions,
): Promise<RunningServer> {
  const {host, port, httpPort, database, log, cluster} = options;
  const limits = {...LIMITS, ...options.limits};
  // A server of rooms only has no scores, and so no game port and no pages.
  const scoreboard = cluster?.roomsOnly
    ? undefined
    : await openScoreboard(database, log, limits.lockTime);
  const gamePort = createGamePort();
  const app = await createApp(limits, log, options.trustProxy);
  const registry = scoreboard && ownRegistry(scoreboard, limits.nameTime);
  const rooms = new Rooms(app, limits, log, registry, cluster);

  function addresses(): ServerAddresses {
    const web = addressOf(app.server);
    const hosts = sharedHosts(web.address);
    return {hosts, httpPort: web.port, gamePort: addressOf(gamePort).port};
  }

  async function close(): Promise<void> {
    await rooms.close();
    await app.close();
    // Fastify closes only a server that it opened itself.
    app.server.close().closeAllConnections();
    await scoreboard?.close();
  }

  try {
    app.register(roomsPlugin, {rooms, limits});
    if (scoreboard) {
      const shared = {scoreboard, liveGames: new LiveGames(), limits, log};
      app
        .register(scoresPlugin, shared)
        .register(playersPlugin, shared)
        .register(ratingsPlugin, shared)
        .register(protocolPlugin, {...shared, gamePort})
        .register(pagePlugin, {...shared, rooms, addresses})
        .register(playPlugin);
    }
    await app.ready();
    if (cluster) await rooms.open();
    if (scoreboard) await listen(gamePort, {host, port, flag: '--port'});
    await listen(app.server, {host, port: httpPort, flag: '--http-port'});
    for (const server of [gamePort, app.server]) {
      server.on('error', error => log('error', `cannot accept: ${error}`));
    }
    const web = addressOf(app.server);
    const url = `http://${authority(web.address, web.port)}`;
    const running = {url, close, endMatches: () => rooms.endMatches()};
    if (cluster?.roomsOnly) {
      const shared = clusterGreeting(cluster.publicAddress);
      return {...running, greeting: `Rooms only: ${url}\n\n${shared}\n`};
    }
    const found = addresses();
    return {
      ...running,
      gameAddress: authority(web.address, found.gamePort),
      greeting: greeting(web.address, found, database, cluster?.publicAddress),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
