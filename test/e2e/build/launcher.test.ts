/** @fileoverview bin/brickgame, as npm installs it: with no runtime beside it. */

import {execFile, execFileSync} from 'node:child_process';
import {once} from 'node:events';
import * as fs from 'node:fs';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';

import {config} from '../../../package.json';
import {builtPath} from '../../../src/system/paths.ts';
import {ELECTRON_VERSION, EXECUTABLE} from '../../../src/launcher/runtime.ts';

let home: string;

function script(path: string, body: string) {
  fs.mkdirSync(dirname(join(home, path)), {recursive: true});
  fs.writeFileSync(join(home, path), `#!/bin/sh\n${body}\n`, {mode: 0o755});
}

/** A Node of any version, which runs the set-up program for real. */
function nodeOf(version: string) {
  script(
    'bin/node',
    `case $1 in
      --version) echo v${version} ;;
      */setup/*) ELECTRON_RUN_AS_NODE=1 exec '${process.execPath}' "$@" ;;
      *) echo "system $2"; exit 7 ;;
    esac`,
  );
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
  return new Promise(resolve =>
    execFile(
      join(home, 'bin/brickgame'),
      args,
      options,
      (error, stdout, stderr) =>
        resolve({code: error?.code ?? 0, stdout, stderr}),
    ),
  );
}

beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), 'brick game '));
  fs.cpSync('bin', join(home, 'package/bin'), {recursive: true});
  fs.cpSync(builtPath('setup'), join(home, 'package/out/setup'), {
    recursive: true,
  });
  script('package/out/cli/index.js', '');
  fs.mkdirSync(join(home, 'bin'));
  fs.symlinkSync('../package/bin/brickgame', join(home, 'bin/brickgame'));
  for (const tool of ['readlink', 'sed']) {
    const path = execFileSync('sh', ['-c', `command -v ${tool}`], {
      encoding: 'utf8',
    });
    fs.symlinkSync(path.trim(), join(home, 'bin', tool));
  }
});
afterEach(() => execFileSync('rm', ['-r', home]));

test.each([
  ['18.20.0', 'electron'],
  ['20.20.2', 'electron'],
  ['22.9.0', 'electron'],
  ['22.13.1', 'electron'],
  ['22.14.0', 'system'],
  ['22.21.0', 'system'],
  ['23.1.0', 'electron'],
  ['24.0.0', 'system'],
  ['30.0.0', 'system'],
])(
  'with Node %s it runs on %s, keeping arguments and exit code',
  async (version, chosen) => {
    nodeOf(version);
    cachedRuntime('echo "electron $2"; exit 7');
    // The stand-in is a script, so it is the shell whose libraries are listed.
    expect(await launch()).toEqual({
      code: 7,
      stdout: `${chosen} two words\n`,
      stderr: '',
    });
  },
);

describe('beside the packaged app', () => {
  const DISPLAY = 'unused';
  beforeEach(() => {
    fs.mkdirSync(join(home, 'package/bin/resources'));
    // Electron's Node would try to open it as an archive.
    execFileSync('touch', [join(home, 'package/bin/resources/app.asar')]);
    script(
      'package/bin/brickgame-app',
      'echo "${ELECTRON_RUN_AS_NODE:+node}${1#/*.js}"',
    );
  });

  test.each([
    ['the app, sandboxed', {DISPLAY}, [], 1000, 0, ''],
    ['the app, unsandboxed for root', {DISPLAY}, [], 0, 0, '--no-sandbox'],
    ['Node, to mend a blocked sandbox', {DISPLAY}, [], 1000, 1, 'node'],
    ['Node, to read arguments', {DISPLAY}, ['snake'], 1000, 0, 'node'],
    ['Node, to point to the terminal game', {}, [], 1000, 0, 'node'],
  ])('it starts %s', async (_, env, args, user, unshareStatus, started) => {
    script('bin/id', `echo ${user}`);
    script('bin/unshare', `exit ${unshareStatus}`);
    expect((await launch(env, args)).stdout).toBe(`${started}\n`);
  });
});

test('a missing library is named, with the packages that the .deb depends on', () => {
  expect(fs.readFileSync('bin/brickgame', 'utf8')).toContain(
    `satisfy '${config.debianLibraries}'`,
  );
});

test('a download with the wrong checksum shows progress, is refused, and leaves nothing', async () => {
  const mirror = createServer((_, response) => response.end(Buffer.alloc(2e6)));
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  nodeOf('20.20.2');
  const {code, stderr} = await launch({
    ELECTRON_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`,
  });
  mirror.close();
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /100% of 2 MB\nbrickgame: Could not fetch .*checksum.*\n$/,
  );
  expect(fs.readdirSync(join(home, '.cache/brickgame'))).toEqual([]);
});
