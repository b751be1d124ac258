import type {Log} from '../system/log.ts';
import {Clerk} from './clerk.ts';
import {createApp} from './http/app.ts';
import {LIMITS, type Limits} from './limits.ts';
import {listen} from './listen.ts';
import {createGamePort} from './protocol/game_port.ts';
import {Lobby} from './protocol/lobby.ts';
import {Verifier} from './replays/verifier.ts';
import {Scoreboard} from './scoreboard.ts';

export interface ServerOptions {
  readonly host: string;
  /** For either port, 0 picks a free one. */
  readonly port: number;
  readonly httpPort: number;
  readonly database: string;
  readonly log: Log;
  readonly limits?: Partial<Limits>;
}

export interface RunningServer {
  /** The game port, as `host:port`. */
  readonly gameAddress: string;
  readonly url: string;
  close(): Promise<void>;
}

/** Rejects with one plain line, and then leaves nothing open. */
export async function startServer(
  options: ServerOptions,
): Promise<RunningServer> {
  const {host, port, httpPort, database, log} = options;
  const limits = {...LIMITS, ...options.limits};
  const scoreboard = new Scoreboard(database);
  const verifier = new Verifier(limits);
  const clerk = new Clerk({file: database, lockTime: limits.lockTime}, log);
  const lobby = new Lobby();
  const services = {scoreboard, clerk, lobby, verifier, limits, log};
  const games = createGamePort(services);
  const app = await createApp(services);

  async function close(): Promise<void> {
    games.close();
    verifier.close();
    await app.close();
    // Fastify closes only a server that it opened itself.
    app.server.close().closeAllConnections();
    await clerk.close();
    scoreboard.close();
  }

  try {
    await app.ready();
    const gamePlace = {host, port, flag: '--port'};
    const webPlace = {host, port: httpPort, flag: '--http-port'};
    const gameAddress = await listen(games.server, gamePlace);
    const url = `http://${await listen(app.server, webPlace)}`;
    for (const server of [games.server, app.server]) {
      server.on('error', error => log('error', `cannot accept: ${error}`));
    }
    return {gameAddress, url, close};
  } catch (error) {
    await close();
    throw error;
  }
}
