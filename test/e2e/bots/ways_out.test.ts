import {once} from 'node:events';
import {type AddressInfo, createServer} from 'node:net';
import {join} from 'node:path';

import {folderWith, PATIENT} from '../../node/bots/support.ts';
import {afterTest} from '../../support/clean_up.ts';
import {launch} from '../server/command.ts';

/** It and its child are deaf to all but SIGKILL, and share a connection until then. */
const STUBBORN = `import os, signal, socket, sys, time
for name in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
    signal.signal(name, signal.SIG_IGN)
test = socket.create_connection(('127.0.0.1', int(sys.argv[1])))
if os.fork():
    test.send(b'forked')
    order = test.recv(9)
    if order == b'crash': exit(1)
    for line in sys.stdin: print('{"move": "up"}')
time.sleep(120)
`;

test.each([
  ['the game ends', 'play', 0],
  ['the bot crashes', 'crash', 1],
  ['Ctrl-C is pressed', 'SIGINT', null],
  ['the host is killed', 'SIGKILL', null],
])('neither a bot nor its child is left when %s', async (_, event, code) => {
  const server = createServer().listen(0, '127.0.0.1');
  afterTest(() => server.close());
  await once(server, 'listening');
  const {port} = server.address() as AddressInfo;
  const folder = folderWith({'bot.py': STUBBORN});
  const bot = `${join(folder, 'bot.py')} ${port}`;
  const host = launch(folder, [
    'simulate',
    'snake',
    '--bot',
    bot,
    '--deadline',
    `${PATIENT}`,
  ]);
  const [connection] = await once(server, 'connection');
  await once(connection, 'data');
  const gone = once(connection, 'close');
  if (event.startsWith('SIG')) void host.kill(event as NodeJS.Signals);
  else connection.write(event);
  await gone;
  expect((await host.ended).code).toBe(code);
});
