/** @fileoverview `make install` and `uninstall`, with a stand-in for the app. */

import {execFileSync} from 'node:child_process';
import * as fs from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';

import {sharedFiles} from '../../scripts/build/share.ts';

let home: string;
let checkout: string;

function write(path: string, text: string) {
  fs.mkdirSync(dirname(path), {recursive: true});
  fs.writeFileSync(path, text, {mode: 0o755});
}

function make(...args: string[]) {
  const env = {HOME: home, PATH: process.env.PATH};
  execFileSync('make', ['--old-file=all', ...args], {
    cwd: checkout,
    env,
    stdio: 'pipe',
  });
}

function filesIn(folder: string) {
  const args = [folder, '!', '-type', 'd', '-printf', '%P\n'];
  return execFileSync('find', args, {encoding: 'utf8'})
    .split('\n')
    .slice(0, -1);
}

function execLine(prefix: string) {
  const entry = join(prefix, 'share/applications/brickgame.desktop');
  return /^Exec=(.*)/m.exec(fs.readFileSync(entry, 'utf8'))![1];
}

beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), 'brickgame-'));
  checkout = join(home, 'checkout');
  for (const part of [
    'Makefile',
    'packaging',
    'scripts/install',
    'scripts/root_shell',
  ]) {
    fs.cpSync(part, join(checkout, part), {recursive: true});
  }
  for (const [name, text] of sharedFiles()) {
    write(join(checkout, 'out/share', name), text);
  }
  write(join(checkout, 'scripts/dist'), '#!/bin/sh');
  write(join(checkout, 'dist/linux-unpacked/chrome-sandbox'), '');
  write(join(checkout, 'dist/linux-unpacked/brickgame'), '#!/bin/sh\necho hi');
});
afterEach(() => fs.rmSync(home, {recursive: true}));

test('by default it goes to ~/.local, and outlives the checkout', () => {
  make('install');
  fs.rmSync(checkout, {recursive: true});
  expect(String(execFileSync(execLine(join(home, '.local'))))).toBe('hi\n');
  expect(filesIn(join(home, '.local/share'))).toEqual(
    expect.arrayContaining([
      'bash-completion/completions/brickgame',
      'zsh/site-functions/_brickgame',
      'fish/vendor_completions.d/brickgame.fish',
      'icons/hicolor/48x48/apps/brickgame.png',
      'man/man6/brickgame.6',
      'mime/packages/brickgame.xml',
    ]),
  );
});

test('DESTDIR holds every file, and none names it', () => {
  const stage = join(home, 'stage');
  const args = [`DESTDIR=${stage}`, 'PREFIX=/opt/games'];
  make('install', ...args);
  const prefix = join(stage, 'opt/games');
  expect(execLine(prefix)).toBe('/opt/games/bin/brickgame');
  expect(fs.readlinkSync(join(prefix, 'bin/brickgame'))).toBe(
    '../lib/brickgame/brickgame',
  );
  make('uninstall', ...args);
  expect(filesIn(stage)).toEqual([]);
});

test.each([
  ['~/games', 'games', '~/games/bin/brickgame'],
  ['../games', 'games', '~/games/bin/brickgame'],
  [
    "~/Jo's 100% & more",
    "Jo's 100% & more",
    '"~/Jo\'s 100%% & more/bin/brickgame"',
  ],
])('PREFIX=%s gives the launcher entry a full path', (prefix, folder, line) => {
  make('install', `PREFIX=${prefix}`);
  expect(execLine(join(home, folder))).toBe(line.replace('~', home));
});

test("uninstalling leaves the player's data and other programs' files", () => {
  const prefix = join(home, '.local');
  const others = ['bin/other', 'share/brickgame/brickgame.db'];
  for (const file of others) write(join(prefix, file), '');
  make('install');
  make('uninstall');
  expect(filesIn(prefix).sort()).toEqual(others);
});

(process.getuid!() === 0 ? test : test.skip)(
  "root leaves nothing of its own in another's checkout, even when a step fails",
  () => {
    write(
      join(checkout, 'scripts/dist'),
      '#!/bin/sh\nmkdir -p out/new\nexit 1',
    );
    execFileSync('chown', ['-R', '1234:1234', checkout]);
    expect(() => make('install')).toThrow();
    expect(fs.statSync(join(checkout, 'out/new'))).toMatchObject({
      uid: 1234,
      gid: 1234,
    });
  },
);
