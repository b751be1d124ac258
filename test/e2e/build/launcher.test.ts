/** @fileoverview The two launchers in bin/, with no runtime beside them. */

import {execFile, execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import * as fs from 'node:fs';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {tmpdir} from 'node:os';
import {dirname, join, resolve} from 'node:path';

import {config, version} from '../../../package.json';
import {
  ELECTRON_VERSION,
  EXECUTABLE,
} from '../../../src/cli/launcher/runtime.ts';
import {afterTest} from '../../support/clean_up.ts';

let home: string;

function script(path: string, body: string) {
  fs.mkdirSync(dirname(join(home, path)), {recursive: true});
  fs.writeFileSync(join(home, path), `#!/bin/sh\n${body}\n`, {mode: 0o755});
}

const REAL_NODE = `ELECTRON_RUN_AS_NODE=1 exec '${process.execPath}'`;

/** A real Node that gives itself out as another version. */
function nodeOf(node: string, napi: number) {
  const versions = JSON.stringify({...process.versions, node, napi: `${napi}`});
  fs.writeFileSync(
    join(home, 'pose.cjs'),
    `Object.defineProperty(process, 'versions', {value: ${versions}});`,
  );
  script('bin/node', `${REAL_NODE} --require '${home}/pose.cjs' "$@"`);
}

function cachedRuntime(body: string) {
  script(
    `.cache/brickgame/electron-${ELECTRON_VERSION}-${process.arch}/${EXECUTABLE}`,
    body,
  );
}

function launch(
  env = {},
  args = ['two words'],
): Promise<{code: unknown; stdout: string; stderr: string}> {
  const options = {env: {HOME: home, PATH: join(home, 'bin'), ...env}};
  return new Promise(done =>
    execFile(
      join(home, 'bin/brickgame'),
      args,
      options,
      (error, stdout, stderr) => done({code: error?.code ?? 0, stdout, stderr}),
    ),
  );
}

/** A mirror that has the wrong file, or a proxy that notes a request and refuses. */
async function serve() {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(`GET ${request.url}`);
    response.end(Buffer.alloc(2e6));
  }).on('connect', (request, socket) => {
    asked.push(`CONNECT ${request.url}`);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => server.close());
  const {port} = server.address() as AddressInfo;
  return {url: `http://127.0.0.1:${port}/`, asked};
}

beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), 'brick game '));
  fs.cpSync('bin', join(home, 'package/bin'), {recursive: true});
  for (const part of [
    'package.json',
    'out/setup',
    'out/cli',
    'out/cup',
    'out/starters',
    'out/workers',
    'out/web',
  ]) {
    fs.cpSync(part, join(home, 'package', part), {recursive: true});
  }
  fs.mkdirSync(join(home, 'package/node_modules'));
  fs.symlinkSync(
    resolve('node_modules/better-sqlite3'),
    join(home, 'package/node_modules/better-sqlite3'),
  );
  fs.mkdirSync(join(home, 'bin'));
  fs.symlinkSync('../package/bin/brickgame', join(home, 'bin/brickgame'));
  for (const tool of ['readlink', 'sed', 'mktemp', 'rm', 'sleep']) {
    const path = execFileSync('sh', ['-c', `command -v ${tool}`], {
      encoding: 'utf8',
    });
    fs.symlinkSync(path.trim(), join(home, 'bin', tool));
  }
});
afterEach(() => execFileSync('rm', ['-r', home]));

test('a Node that can load SQLite runs the command itself', async () => {
  nodeOf('22.14.0', 10);
  cachedRuntime('exit 7');
  expect(await launch({}, ['scores', '--json'])).toEqual({
    code: 0,
    stdout: '[]\n',
    stderr: '',
  });
});

describe('on an older Node', () => {
  beforeEach(() => nodeOf('20.20.2', 9));

  test("it runs on Electron's, keeping arguments and exit code", async () => {
    cachedRuntime('echo "electron $2"; exit 7');
    expect(await launch()).toEqual({
      code: 7,
      stdout: 'electron two words\n',
      stderr: '',
    });
  });

  test.each([
    ['scores', 'No records yet'],
    ['--version', version],
    ['help snake', '--level'],
    ['simulate tetris --max-pieces 1', '1 unfinished'],
    ['__complete sc', 'scores'],
  ])('%s fetches nothing', async (args, text) => {
    const mirror = await serve();
    const result = await launch({ELECTRON_MIRROR: mirror.url}, args.split(' '));
    expect(result).toEqual({
      code: 0,
      stdout: expect.stringContaining(text),
      stderr: '',
    });
    expect(mirror.asked).toEqual([]);
  });

  test('a first bot and its cup fetch nothing', async () => {
    const mirror = await serve();
    const env = {ELECTRON_MIRROR: mirror.url};
    const [bot, cup] = [join(home, 'ada'), join(home, 'cup')];
    expect((await launch(env, ['bot'])).code).toBe(2);
    await launch(env, ['bot', 'new', 'snake', bot, '--language=javascript']);
    const flags = ['--games=1', '--json', '--out', cup];
    const {stdout} = await launch(env, ['tournament', 'snake', bot, ...flags]);
    expect(JSON.parse(stdout)).toMatchObject({name: 'ada', broken: 0});
    expect(mirror.asked).toEqual([]);
  });

  test('with a backup to read, scores says why it fetches; a wrong checksum leaves nothing', async () => {
    script('data/backups/latest.db', '');
    const {code, stderr} = await launch(
      {
        ELECTRON_MIRROR: (await serve()).url,
        BRICKGAME_HOME: join(home, 'data'),
      },
      ['scores'],
    );
    expect(code).toBe(1);
    expect(stderr).toMatch(
      /^Node 20.20.2 is too old[^]*100% of 2 MB\nbrickgame: Could not fetch .*checksum.*\n$/,
    );
    expect(fs.readdirSync(join(home, '.cache/brickgame'))).toEqual([]);
  });

  test('the download goes through HTTPS_PROXY', async () => {
    const [mirror, proxy] = [await serve(), await serve()];
    const ELECTRON_MIRROR = mirror.url.replace('http', 'https');
    await launch({ELECTRON_MIRROR, HTTPS_PROXY: proxy.url}, ['term']);
    expect(proxy.asked).toContain(`CONNECT ${new URL(mirror.url).host}`);
  });

  test.each([
    ['SIGTERM', [0, null]],
    ['SIGKILL', [null, 'SIGKILL']],
  ] as const)('%s ends the server behind it too', async (signal, ending) => {
    cachedRuntime(`${REAL_NODE} "$@"`);
    const command = spawn(
      join(home, 'bin/brickgame'),
      ['serve', '--port', '0', '--http-port', '0'],
      {env: {HOME: home, PATH: join(home, 'bin')}},
    );
    await once(command.stdout, 'data');
    command.kill(signal);
    // The pipes close only once nothing is left that holds them.
    expect(await once(command, 'close')).toEqual(ending);
  });
});

describe('beside the packaged app', () => {
  const DISPLAY = 'unused';

  /** An app that does `body`. As Node, it runs the real command. */
  function packagedApp(body: string, user = 1000) {
    const command = `${REAL_NODE} '${home}/package/out/cli/index.js' "$@"`;
    script(
      'package/bin/brickgame-app',
      `[ "$ELECTRON_RUN_AS_NODE" ] && shift && ${command}\n${body}`,
    );
    script('bin/id', `echo ${user}`);
  }

  beforeEach(() => {
    fs.mkdirSync(join(home, 'package/bin/resources'));
    // Electron's Node would try to open it as an archive.
    execFileSync('touch', [join(home, 'package/bin/resources/app.asar')]);
  });

  test.each([
    [[], 1000, 'app'],
    [[], 0, 'app --no-sandbox'],
    [['tetris'], 1000, 'app tetris'],
    [['snake'], 0, 'app --no-sandbox snake'],
  ])('%j opens it first, for user %d', async (args, user, started) => {
    packagedApp('echo app "$@"', user);
    const TMPDIR = fs.mkdtempSync(join(home, 'tmp'));
    expect(await launch({DISPLAY, TMPDIR}, args)).toEqual({
      code: 0,
      stdout: `${started}\n`,
      stderr: '',
    });
    expect(fs.readdirSync(TMPDIR)).toEqual([]);
  });

  test.each([
    [{DISPLAY}, ['tetriz'], /tetriz/],
    [{DISPLAY}, ['tetris', '--level', '99'], /--level/],
    [{}, [], /brickgame term/],
  ])('with %j, %j goes to the command', async (env, args, advice) => {
    packagedApp('echo app');
    expect(await launch(env, args)).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(advice),
    });
  });

  const NOISE = 'echo "[1:0131/120000.0:ERROR:bus.cc:408] No bus" >&2';
  test.each([
    [NOISE, 0, /^$/],
    [`${NOISE}; echo "brickgame: unsaved" >&2; exit 1`, 1, /^brick.*ved\n$/],
    ['echo "FATAL: No usable sandbox" >&2; kill -TRAP $$', 1, /^br.*chown/],
    ['kill -KILL $$', 1, /^brickgame: The app was ended by SIGKILL.*\n$/],
  ])('after `%s`, the command tells what matters', async (body, code, told) => {
    packagedApp(body);
    expect(await launch({DISPLAY}, [])).toEqual({
      code,
      stdout: '',
      stderr: expect.stringMatching(told),
    });
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
    '%s reaches the app, which has time to save',
    async signal => {
      packagedApp(`trap 'sleep 0.2; echo saved >&2; exit' TERM
        echo ready; while :; do sleep 0.02; done`);
      const command = spawn(join(home, 'bin/brickgame'), {
        env: {DISPLAY, HOME: home, PATH: join(home, 'bin')},
      });
      await once(command.stdout, 'data');
      command.kill(signal);
      expect(`${await once(command.stderr, 'data')}`).toBe('saved\n');
      expect(await once(command, 'close')).toEqual([0, null]);
    },
  );
});

test('a missing library is named, with the packages that the .deb depends on', () => {
  expect(fs.readFileSync('bin/brickgame', 'utf8')).toContain(
    `satisfy '${config.debianLibraries}'`,
  );
});
