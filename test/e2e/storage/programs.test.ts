/** @fileoverview Separate processes, each with its store's real threads. */

import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readdirSync, rmSync, writeFileSync} from 'node:fs';
import {Worker} from 'node:worker_threads';

import Sqlite from 'better-sqlite3';
import {wrap} from 'comlink';

import type {Store} from '../../../src/controller/store/store.ts';
import type {Checkpoint} from '../../../src/controller/store/types.ts';
import {markOf} from '../../../src/node/storage/disk/marks.ts';
import {
  bests,
  bytesIn,
  finished,
  folderWith,
  ids,
  open,
  playing,
  pragma,
  scratch,
} from '../../node/storage/support.ts';
import {afterTest} from '../../support/clean_up.ts';
import {endpointOf} from './endpoint.ts';

type Program = Store & {
  told(): string[];
  killThread(): void;
  saveAll(checkpoints: Checkpoint[]): void;
  heapUsed(): number;
};

const onLinux = process.platform === 'linux' ? test : test.skip;
/** Root ignores file modes, unless it gives up the right to. */
const OBEYING_MODES = process.getuid?.()
  ? []
  : ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'];

async function start({folder}: {folder: string}, prefix: string[] = []) {
  const [command, ...args] = [
    ...prefix,
    'scripts/run',
    'test/e2e/storage/store_program.ts',
  ];
  const child = spawn(command, args, {
    env: {...process.env, BRICKGAME_HOME: folder},
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const kill = () => child.kill('SIGKILL') && exited;
  afterTest(kill);
  await once(child, 'message');
  return {store: wrap<Program>(endpointOf(child)), kill, pid: child.pid};
}

const startTwo = (layout: {folder: string}) =>
  Promise.all([start(layout), start(layout)]);
const numbers = (length: number) => Array.from({length}, (_, i) => i + 1);

test('two programs that create and write one database at once lose nothing', async () => {
  const layout = scratch();
  const programs = await startTwo(layout);
  await Promise.all(
    programs.map(async ({store}, side) => {
      for (const n of numbers(100)) {
        await store.save(playing(`${side} ${n}`, 0, {inputs: `${n}+L`}));
        await store.save(
          finished(`${side} ${n}`, 2 * n + side, {inputs: '-L'}),
        );
      }
      expect(await store.close()).toBe(true);
      expect(await store.told()).toEqual([]);
    }),
  );
  const store = open(layout);
  expect(await bests(store)).toEqual([201]);
  for (const n of numbers(100)) {
    expect((await store.game(`0 ${n}`))?.inputs).toBe(`${n}+L-L`);
    expect((await store.game(`1 ${n}`))?.inputs).toBe(`${n}+L-L`);
  }
});

test('a backup that is renamed while its mark is read is missing, and no error', async () => {
  const [latest, previous] = (await folderWith(finished('a', 1))).backups;
  const seen = new Map([0, markOf(latest)].map(mark => [mark, 0]));
  const rotating = new Worker(
    `const {renameSync} = require('node:fs');
    const [a, b] = require('node:worker_threads').workerData;
    for (;;) renameSync(a, b), renameSync(b, a);`,
    {eval: true, workerData: [latest, previous]},
  );
  afterTest(() => rotating.terminate());
  await once(rotating, 'online');
  while (Math.min(...seen.values()) < 500) {
    const mark = markOf(latest);
    seen.set(mark, seen.get(mark)! + 1);
  }
  expect(seen.size).toBe(2);
});

test('of two programs that claim a game at once, exactly one gets it', async () => {
  const games = numbers(20).map(n => playing(`${n}`));
  const programs = await startTwo(await folderWith(...games));
  for (const {id} of games) {
    const claims = await Promise.all(programs.map(p => p.store.claim(id)));
    expect(ids(claims.filter(Boolean))).toEqual([id]);
  }
});

test('a killed program leaves its record, and its game to the next', async () => {
  const [desktop, terminal] = await startTwo(scratch());
  await desktop.store.save(playing('a', 3, {inputs: '5+L'}));
  expect(await terminal.store.claim('a')).toBeUndefined();
  await desktop.kill();
  expect(await terminal.store.overview()).toMatchObject({
    records: [{best: 3}],
    unfinished: [{id: 'a'}],
  });
  expect(await terminal.store.claim('a')).toMatchObject({inputs: '5+L'});
});

test('while another program holds a lock, calls are answered and writes wait', async () => {
  const layout = await folderWith(finished('old', 1));
  const {store} = await start(layout);
  const other = new Sqlite(layout.database).exec('BEGIN IMMEDIATE');
  const saved = store.save(playing('a', 2));
  expect(await bests(store)).toEqual([1]);
  other.close();
  await saved;
  expect(await bests(open(layout))).toEqual([2]);
});

test('saves that pile up do not each keep a copy of the game', async () => {
  const layout = await folderWith(finished('old', 1));
  const {store} = await start(layout);
  const other = new Sqlite(layout.database).exec('BEGIN IMMEDIATE');
  const inputs = '1+L1-L'.repeat(100);
  await store.saveAll(numbers(1000).map(() => playing('a', 2, {inputs})));
  // A copy for each would come to 300 MB.
  expect(await store.heapUsed()).toBeLessThan(100e6);
  other.close();
  expect((await store.game('a'))?.inputs.length).toBe(600_000);
});

test('two programs that meet damage at once restore the backup once', async () => {
  const layout = await folderWith(finished('a', 7));
  writeFileSync(layout.database, 'not a database\n'.repeat(9));
  const programs = await startTwo(layout);
  const seen = await Promise.all(programs.map(({store}) => bests(store)));
  expect(seen).toEqual([[7], [7]]);
  const told = await Promise.all(programs.map(({store}) => store.told()));
  expect(told.flat()).toContain('restored');
  const names = readdirSync(layout.folder);
  expect(names.filter(name => /damaged-.*Z$/.test(name))).toHaveLength(1);
});

onLinux.each(['before the launch', 'during the game'])(
  'a disk that fills %s is told of, and gets all once it has room',
  async when => {
    const layout = await folderWith(finished('old', 1));
    const {store, pid} = await start(layout);
    const limit = (bytes: 0 | 'unlimited') =>
      execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
    if (when === 'during the game') await store.save(playing('a'));
    limit(0);
    const saved = store.save(playing('a', 2, {inputs: '1+L'}));
    expect(await bests(store)).toEqual([1]);
    void store.save(finished('a', 3, {inputs: '1-L'}));
    expect(await bests(store)).toEqual([1]);
    expect(await store.told()).toEqual(['cannotSave']);

    limit('unlimited');
    expect(await store.game('a')).toMatchObject({score: 3, inputs: '1+L1-L'});
    await saved;
    expect(await store.told()).toEqual(['cannotSave', 'savingAgain']);
    expect(await store.close()).toBe(true);
    expect(pragma(layout.database, 'integrity_check')).toBe('ok');
  },
);

onLinux('a read-only folder is told of, read, and left as it was', async () => {
  const layout = await folderWith(finished('old', 1), playing('a'));
  const before = bytesIn(layout);
  execFileSync('chmod', ['-R', 'a-w', layout.folder]);
  afterTest(() => execFileSync('chmod', ['-R', 'u+w', layout.folder]));
  const {store} = await start(layout, OBEYING_MODES);
  expect(await bests(store)).toEqual([1]);
  expect(await store.claim('a')).toMatchObject({id: 'a'});
  void store.save(playing('a', 2));
  expect(await store.close()).toBe(false);
  expect(await store.told()).toEqual(['cannotSave']);
  expect(bytesIn(layout)).toEqual(before);
});

test('a folder that cannot be made is told of, and reads are empty', async () => {
  const {database: file} = scratch();
  writeFileSync(file, '');
  const {store} = await start({folder: `${file}/brickgame`});
  void store.save(finished('a', 2));
  expect(await bests(store)).toEqual([]);
  expect(await store.close()).toBe(false);
  expect(await store.told()).toEqual(['cannotSave']);
  expect(await store.outbox()).toEqual([]);
});

test('a thread that dies is started again, and nothing that waited is lost', async () => {
  const layout = await folderWith(playing('a', 1, {inputs: '1+L'}));
  const {store} = await start(layout);
  await store.claim('a');
  await store.save(playing('a', 2, {inputs: '1-L'}));
  const other = new Sqlite(layout.database).exec('BEGIN IMMEDIATE');
  const saved = [
    store.save(playing('a', 3, {inputs: '2+R'})),
    store.save(finished('b', 4, {inputs: '3+U'})),
    store.saveSetting('theme', 'dark'),
  ];
  await store.overview();
  await store.killThread();
  other.close();
  await Promise.all(saved);

  const next = open(layout);
  expect(await next.game('b')).toMatchObject({inputs: '3+U'});
  expect((await next.overview()).settings).toEqual({theme: 'dark'});
  expect(await next.claim('a')).toBeUndefined();
  await store.killThread();
  void store.save(finished('a', 5, {inputs: '2-R'}));
  expect(await store.close()).toBe(true);
  expect(await next.game('a')).toMatchObject({inputs: '1+L1-L2+R2-R'});
  expect(await store.told()).toEqual([]);
});

onLinux(
  'with pipes for files, `scores` restores the backup and says so in a line',
  async () => {
    const layout = await folderWith(finished('a', 77));
    for (const file of [
      layout.database,
      layout.wal,
      `${layout.locks}/opening`,
    ]) {
      rmSync(file, {force: true});
      execFileSync('mkfifo', [file]);
    }
    const {stdout, stderr} = spawnSync('bin/brickgame', ['scores'], {
      env: {...process.env, BRICKGAME_HOME: layout.folder},
      encoding: 'utf8',
      timeout: 50_000,
    });
    expect(stdout).toContain('77');
    expect(stderr).toMatch(
      /^.*last good backup is back\. To start afresh.*\n$/,
    );
  },
);
