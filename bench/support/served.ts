import {once} from 'node:events';
import {type AddressInfo, createServer} from 'node:net';

import {startServer} from '../../src/server/server.ts';
import {scratchFolder} from './scratch.ts';

/** Runs `use` on the address of a real server. */
export async function withServer<T>(
  use: (address: string) => Promise<T>,
): Promise<T> {
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    httpPort: 0,
    database: `${scratchFolder()}/server.db`,
    log() {},
  });
  try {
    return await use(server.url);
  } finally {
    await server.close();
  }
}

/** Runs `use` on the address of a real server's browser version. */
export function withServedGame<T>(
  use: (address: string) => Promise<T>,
): Promise<T> {
  return withServer(address => use(`${address}/play/`));
}

export const PHONE = {
  viewport: {width: 390, height: 844},
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
  locale: 'en',
};

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const {port} = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
