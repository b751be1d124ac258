import {randomInt} from 'node:crypto';
import {once} from 'node:events';
import {createServer} from 'node:net';
import {join} from 'node:path';

import {hostingOf} from '../../src/node/hosting.ts';
import {afterTest, scratchFolder} from '../support/clean_up.ts';

const host = '127.0.0.1';

/** Three ports in a row, below those that the system hands out. */
async function takePorts() {
  const first = randomInt(10_000, 20_000);
  const servers = [0, 1, 2].map(i => createServer().listen(first + i, host));
  for (const server of servers) afterTest(() => server.close());
  const listening = servers.map(server => once(server, 'listening'));
  return Promise.all(listening).then(() => ({first, servers}), takePorts);
}

test('when its port is taken, hosting takes the next that is free', async () => {
  const {first, servers} = await takePorts();
  await once(servers[2].close(), 'close');
  const database = join(scratchFolder(), 'server.db');
  const hosting = hostingOf({host, httpPort: first, database});
  afterTest(hosting.close);
  expect(await hosting.start()).toMatch(new RegExp(`:${first + 2}$`));
});
