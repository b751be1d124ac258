/** @fileoverview A server inside the app, for its local network. */

import {workerData} from 'node:worker_threads';

import type {HostingData} from '../node/hosting.ts';
import {serve} from '../node/worker.ts';
import {authority} from '../online/api.ts';
import type {Hosting} from '../online/rooms/contract.ts';
import {sharedHosts} from './addresses.ts';
import {type RunningServer, startServer} from './server.ts';

/** Tried in order, so that the address is the same from day to day. */
const PORTS = 10;

const data = workerData as HostingData;
let server: RunningServer | undefined;

/** After the last of the ports, any free one will do. */
async function startOnFreePort(tried = 0): Promise<RunningServer> {
  const httpPort = tried < PORTS ? data.httpPort + tried : 0;
  try {
    return await startServer({...data, httpPort, port: 0, log: () => {}});
  } catch (error) {
    const {cause} = error as {cause?: NodeJS.ErrnoException};
    if (httpPort === 0 || cause?.syscall !== 'listen') throw error;
    return startOnFreePort(tried + 1);
  }
}

const HOSTED: Hosting = {
  /** Resolves to the address for others, or for this computer if it has none. */
  async start(): Promise<string> {
    server = await startOnFreePort();
    const [host = 'localhost'] = sharedHosts(data.host);
    return `http://${authority(host, Number(new URL(server.url).port))}`;
  },

  async close(): Promise<void> {
    await Promise.all([server?.close(), server?.endMatches()]);
  },
};

serve(HOSTED);
