import {
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import {homedir} from 'node:os';
import {join} from 'node:path';

import {strToU8, unzipSync, zipSync} from 'fflate';

import {exportData, importData} from '../../../src/controller/data/transfer.ts';
import {
  dataTexts,
  exportLine,
  faultLine,
  importLine,
} from '../../../src/controller/texts/data.ts';
import {typedPath, writeData} from '../../../src/node/data_files.ts';
import {execute, open, scratch} from '../../node/storage/support.ts';
import {replayFile} from '../../server/samples.ts';
import {allOf, edited, fileOf, lost, storeWith} from './support.ts';

const words = dataTexts({language: 'en'});
const RELEASES = join(__dirname, '../../node/storage/fixtures');
/** The second release's fixture, as format 1 was first written. It never changes. */
const FILE = new Uint8Array(
  readFileSync(join(__dirname, 'fixtures/format_1.zip')),
);
const ENTRIES = unzipSync(FILE);

function released(name: string) {
  const home = scratch();
  cpSync(join(RELEASES, name), home.folder, {recursive: true});
  return home;
}

const withManifest = changes =>
  zipSync({
    ...ENTRIES,
    'brickgame.json': strToU8(
      JSON.stringify({
        ...JSON.parse(Buffer.from(ENTRIES['brickgame.json'])),
        ...changes,
      }),
    ),
  });

test.each([
  ['first_release', 2, [212]],
  ['second_release', 5, [4, 222, 100]],
])('the data of the %s opens, and moves whole', async (name, games, bests) => {
  const [old, fresh] = [open(released(name)), await storeWith()];
  const file = await fileOf(old);
  expect(await importData(fresh, file)).toMatchObject({games});
  expect(await importData(old, file)).toMatchObject({known: games});
  const [before, after] = [await allOf(old), await allOf(fresh)];
  // Options and figures that came later are filled in.
  expect(after.games).toMatchObject(before.games);
  expect(after.settings).toEqual(before.settings);
  for (const {records} of [before, after])
    expect(records.map(({best}) => best)).toEqual(bests);
  expect(old.told).toEqual([]);
});

test.each([
  ['as it was written', FILE],
  [
    'zipped again by Finder',
    zipSync({
      мои: ENTRIES,
      __MACOSX: {мои: {'._brickgame.json': strToU8('x')}},
    }),
  ],
  [
    'zipped again by PowerShell',
    zipSync(
      Object.fromEntries(
        Object.entries(ENTRIES).map(([name, bytes]) => [`a\\${name}`, bytes]),
      ),
    ),
  ],
])('format 1 opens %s', async (_, file) => {
  const counts = await importData(await storeWith(), file);
  expect(importLine(words, counts)).toBe(
    'Added 5 games, 3 records, and 1 item of settings or progress.',
  );
});

test.each(
  Object.entries({
    'empty: nothing': () => new Uint8Array(),
    'foreign: text': () => strToU8('hello'),
    'foreign: another zip': () => zipSync({'a.txt': strToU8('hello')}),
    'replay: a replay': () => strToU8(replayFile()),
    'database: a database': () => readFileSync(join(RELEASES, 'schema_2.db')),
    'part: the manifest': () => ENTRIES['brickgame.json'],
    'several: two in one': () => zipSync({a: ENTRIES, b: ENTRIES}),
    'truncated: one byte short': () => FILE.subarray(0, -1),
    'newer: format 2': () => withManifest({version: 2, parts: null}),
    'newer: later rules': () => edited(FILE, '"rules":2', '"rules":99'),
    'tooLarge: too many games': () => withManifest({games: 100_001}),
    'tooLarge: too many parts': () =>
      withManifest({parts: Array(1025).fill('')}),
    'tooLarge: a bomb': () =>
      zipSync({...ENTRIES, 'data-1.jsonl': new Uint8Array(2 ** 20)}),
    'damaged: a lost part': () =>
      zipSync({'brickgame.json': ENTRIES['brickgame.json']}),
    'damaged: a lost game': () => edited(FILE, /[^\n]*\n$/, ''),
    'damaged: a raised score': () =>
      edited(FILE, /"score":222/g, '"score":999'),
    'damaged: a record that was never reached': () =>
      edited(FILE, '"peak":100', '"peak":213'),
    'damaged: a seat that is not there': () =>
      edited(FILE, '"abandoned"', '"online":{"seat":7,"names":[]},$&'),
    'damaged: an escape in an id': () => edited(FILE, '"id":"', '$&\\u001b'),
  }),
)('%s changes nothing', async (title, file) => {
  const store = await storeWith();
  await expect(importData(store, file())).rejects.toThrow(
    new Error(title.split(':')[0]),
  );
  expect(await allOf(store)).toEqual({games: [], records: [], settings: {}});
  expect(words.has(`fault.${title.split(':')[0]}`)).toBe(true);
});

test('a flipped bit is refused, unless it is in no part of the data', async () => {
  const store = await storeWith();
  await importData(store, FILE);
  const before = await allOf(store);
  let refusals = 0;
  for (let at = 0; at < FILE.length; at += 37) {
    const file = FILE.with(at, FILE[at] ^ 4);
    await importData(store, file).catch(() => refusals++);
  }
  expect(refusals).toBeGreaterThan(FILE.length / 37 / 2);
  expect(await allOf(store)).toEqual(before);
});

test('an export leaves out damaged games, and says so', async () => {
  const home = released('second_release');
  execute(home.database, 'UPDATE games SET score = 1 WHERE score = 222');
  execute(home.database, "UPDATE games SET stats = '{' WHERE score = 4");
  const {file, counts} = await exportData(open(home));
  expect(exportLine(words, counts, 'a.zip')).toMatch(
    /^2 games were left out.* Saved 3 games/,
  );
  const bytes = new Uint8Array(await file.arrayBuffer());
  expect(await importData(await storeWith(), bytes)).toMatchObject({games: 3});
});

test('a store that cannot be read, or is newer, is no empty export', async () => {
  const home = released('second_release');
  execute(home.database, 'PRAGMA user_version = 99');
  const closed = await storeWith([lost('a')]);
  await closed.close();
  const line = store =>
    exportData(store).catch(error => faultLine(words, error));
  expect(await line(open(home))).toMatch('from a newer BrickGame');
  expect(await line(closed)).toMatch('cannot be read');
});

test('a file is private, and replaces only an export', async () => {
  const {folder} = scratch();
  const [path, notes] = [join(folder, 'a.zip'), join(folder, 'notes')];
  writeFileSync(path, withManifest({}), {mode: 0o644});
  writeFileSync(notes, 'homework');
  await writeData(path, new Blob([FILE]));
  await expect(writeData(notes, new Blob([FILE]))).rejects.toThrow(
    'another kind',
  );
  expect(new Uint8Array(readFileSync(path))).toEqual(FILE);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readFileSync(notes, 'utf8')).toBe('homework');
  expect(readdirSync(folder)).toEqual(['a.zip', 'notes']);
});

test.each([
  ['~/a.zip', join(homedir(), 'a.zip')],
  ['"~/my data.zip"', join(homedir(), 'my data.zip')],
  ["'/a/Bob'\\''s data.zip' ", "/a/Bob's data.zip"],
  ['/a/my\\ data\\ \\(1\\).zip ', '/a/my data (1).zip'],
  ["/Bob's/Ann's data.zip", "/Bob's/Ann's data.zip"],
])('the typed path %s is understood', (typed, path) => {
  expect(typedPath(typed)).toBe(path);
});

test('every language has every text', () => {
  const [en, ...others] = ['en', 'ru', 'zh'].map(language => {
    const path = `src/controller/texts/${language}/data.json`;
    const names = readFileSync(path, 'utf8').match(
      /"[a-zA-Z]+(?=(_\w+)?":)|{{\w+/g,
    );
    return new Set(names);
  });
  expect(others).toEqual([en, en]);
});
