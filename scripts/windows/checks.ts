import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

import {VERSION} from '../../src/node/paths.ts';
import {run} from '../routes/shell.ts';
import {bots} from './bots.ts';
import {DATA_FOLDER, type Wine} from './wine.ts';

const TARBALL = `brick_game-${VERSION}.tgz`;
const REPLAY = 'my game.brickreplay';
/** Wine 8's cmd.exe stops at this in every .cmd that npm writes; Windows' goes on. */
const SHIM_TRICK = /endLocal & goto #_undefined_#.*?%COMSPEC% & /;
const POLL_MS = 200;

async function install(wine: Wine): Promise<void> {
  const files = run(['git', 'ls-files', '-zco', '--exclude-standard']);
  for (const file of files.split('\0').filter(fs.existsSync)) {
    fs.cpSync(file, join(wine.checkout, file));
  }
  wine.cachePackages('ci');
  await wine.run('npm install');
  assert(fs.existsSync(join(wine.checkout, 'out/main/index.cjs')));
}

async function start(wine: Wine): Promise<void> {
  fs.rmSync(join(wine.checkout, 'out'), {recursive: true});
  assert.match(await wine.run('npm start -- scores'), /^No records yet/m);
}

async function command(wine: Wine): Promise<void> {
  run(['npm', 'pack', '--ignore-scripts'], {cwd: wine.checkout});
  wine.cachePackages('install', join(wine.checkout, TARBALL));
  await wine.run(`npm install --global ${TARBALL}`);
  const shim = join(wine.npmPrefix, 'brickgame.cmd');
  fs.writeFileSync(shim, fs.readFileSync(shim, 'utf8').replace(SHIM_TRICK, ''));

  assert.equal((await wine.run('brickgame --version')).trim(), VERSION);
  assert.match(await wine.run('brickgame scroes', 2), /did you mean scores/);
  const game = 'simulate sprint --seed 1 --json';
  const here = run([process.execPath, 'out/cli/index.js', ...game.split(' ')], {
    cwd: wine.checkout,
    env: {ELECTRON_RUN_AS_NODE: '1'},
  });
  assert((await wine.run(`brickgame ${game}`)).includes(here));
}

async function store(wine: Wine): Promise<void> {
  const player = 'node scripts/run.js scripts/windows/player.ts';
  const score = Number(await wine.run(player));
  const scoreAtKill = Number(await wine.run(`${player} die`, 1));
  const [killed, finished] = JSON.parse(
    await wine.run('brickgame scores --games --json'),
  );
  assert.deepEqual([killed.status, killed.score], ['playing', scoreAtKill]);
  assert.deepEqual([finished.nickname, finished.score], ['Ада', score]);

  const database = join(wine.driveC, DATA_FOLDER, 'brickgame.db');
  fs.writeFileSync(database, 'junk');
  assert.match(
    await wine.run('brickgame scores'),
    RegExp(`backup[^]* ${score} `),
  );
  await wine.run(`brickgame scores --export ${finished.id} -o "${REPLAY}"`);
  assert.match(
    await wine.run(`brickgame replay --verify "${REPLAY}"`),
    /^Verified/,
  );
}

async function server(wine: Wine): Promise<void> {
  const serving = wine.start('brickgame serve --port 0 --http-port 0');
  let url: string | undefined;
  while (!(url = /(http:\S+)\s/.exec(serving.output())?.[1])) {
    assert.equal(serving.process.exitCode, null, serving.output());
    await sleep(POLL_MS);
  }
  assert.match(await (await fetch(url)).text(), /^<!doctype html>/i);
  const replay = fs.readFileSync(join(wine.checkout, REPLAY), 'utf8');
  const answer = await fetch(`${url}/api/scores`, {
    method: 'POST',
    headers: {'content-type': 'application/json'},
    body: JSON.stringify({nickname: 'Ада', replay}),
  });
  assert.equal(answer.status, 201, await answer.text());
  wine.shutDown();
  assert.match(await wine.run('brickgame serve list'), /Ада/);
}

export const CHECKS: Record<string, (wine: Wine) => Promise<void>> = {
  'npm install': install,
  'npm start': start,
  'the command': command,
  'a bot': bots,
  'the store': store,
  'the server': server,
};
