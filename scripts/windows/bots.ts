import assert from 'node:assert/strict';
import {once} from 'node:events';
import {writeFileSync} from 'node:fs';
import {type AddressInfo, createServer} from 'node:net';
import {join} from 'node:path';

import {withTimeout} from '../../src/online/timeout.ts';
import type {Wine} from './wine.ts';

const PATIENCE = 30_000;

const PLAYER = `require('readline').createInterface(process.stdin).on('line', line => {
  const {moves, turn} = JSON.parse(line);
  if (turn === Number(process.argv[2])) throw new Error('on purpose');
  console.log(JSON.stringify(moves[0]));
});`;

/** It stays connected for as long as it lives, and never looks at its input. */
const STUCK =
  "require('net').connect(process.argv[2], '127.0.0.1', () => { for (;;); });";

export async function bots(wine: Wine): Promise<void> {
  writeFileSync(join(wine.checkout, 'my bot.cjs'), PLAYER);
  writeFileSync(join(wine.checkout, 'stuck.cjs'), STUCK);
  const simulate = 'simulate snake --seed 1 --deadline 60000 --bot';
  assert.match(await wine.run(`brickgame ${simulate} "my bot.cjs"`), /1 lost/);
  assert.match(
    await wine.run(`brickgame ${simulate} "node 'my bot.cjs' 2"`, 1),
    /my bot \| Error: on purpose[^]*my bot crashed/,
  );

  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const {port} = server.address() as AddressInfo;
  // The host ends itself as Task Manager would, with no chance to tidy up.
  const killer = `require('net').connect(${port}, '127.0.0.1').on('data', () => process.kill(process.pid, 'SIGKILL'));`;
  writeFileSync(join(wine.checkout, 'killer.cjs'), killer);
  wine.start(
    `node -r ./killer.cjs out/cli/index.js ${simulate} "stuck.cjs ${port}"`,
  );
  const [host] = await once(server, 'connection');
  const [bot] = await once(server, 'connection');
  const gone = new Promise(resolve =>
    bot.on('error', () => {}).on('close', () => resolve(true)),
  );
  host.on('error', () => {}).write('die');
  assert(await withTimeout(PATIENCE, gone), 'the bot outlived its host');
  server.close();
}
