import assert from 'node:assert/strict';
import {readdirSync} from 'node:fs';
import {join} from 'node:path';

import {listPackage} from '@electron/asar';
import {FuseV1Options as Fuse, getCurrentFuseWire} from '@electron/fuses';

/** A fuse is a digit in the program's file. */
const OFF = '0'.charCodeAt(0);
const RISKY_FUSES = [
  Fuse.EnableNodeOptionsEnvironmentVariable,
  Fuse.EnableNodeCliInspectArguments,
  Fuse.GrantFileProtocolExtraPrivileges,
];

/** The files that the app's archive may hold. */
const NEEDED = [
  /^\/package\.json$/,
  /^\/out\/(cli|cup|main|play|renderer|web|workers)\/[^/]+\.(c?js|css|gz|html|png|svg|txt|webmanifest|woff2)$/,
  /^\/out\/starters\/[^/]+\.(js|py|txt)$/,
  /^\/node_modules\/better-sqlite3\/(package\.json|lib\/.+\.js)$/,
  new RegExp(`/better-sqlite3/prebuilds/linux-${process.arch}\\.node$`),
];

/** Throws if the packaged app holds anything needless, or a risky fuse is on. */
export async function inspectApp(folder: string): Promise<void> {
  // Electron's Node would take the archive for a folder.
  process.noAsar = true;
  const list = (name: string): string[] => readdirSync(join(folder, name));
  assert.deepEqual(list('locales'), ['en-US.pak']);
  assert.deepEqual(list('resources'), [
    'LICENSE',
    'app.asar',
    'app.asar.unpacked',
  ]);

  const archive = join(folder, 'resources', 'app.asar');
  const needless = listPackage(archive, {isPack: false}).filter(
    path => path.includes('.') && !NEEDED.some(kind => kind.test(path)),
  );
  assert.deepEqual(needless, []);

  const fuses = await getCurrentFuseWire(join(folder, 'brickgame-app'));
  for (const fuse of RISKY_FUSES) assert.equal(fuses[fuse], OFF, Fuse[fuse]);
}
