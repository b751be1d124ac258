import {join} from 'node:path';

import {startServer} from '../../src/server/server.ts';
import {afterTest, scratchFolder} from '../support/clean_up.ts';
import {clientOf, NEVER} from './support.ts';

/** A real server in this process, on free loopback ports, until the test ends. */
export async function serve(limits = {}, options = {}) {
  const lines: string[] = [];
  const database = join(scratchFolder(), 'server.db');
  const {url, gameAddress, close} = await startServer({
    host: '127.0.0.1',
    port: 0,
    httpPort: 0,
    database,
    log: (level, line) => lines.push(`${level} ${line}`),
    limits: {
      turnTime: NEVER,
      nameTime: NEVER,
      requestsPerMinute: 1e6,
      ...limits,
    },
    ...options,
  });
  afterTest(close);
  return {...clientOf(url, gameAddress), database, lines, close};
}
