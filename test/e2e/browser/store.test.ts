import {buildSync} from 'esbuild';
import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';

import {importData} from '../../../src/controller/data/transfer.ts';
import {LEASE} from '../../../src/web/play/store/ownership.ts';
import {allOf, storeWith} from '../../controller/data/support.ts';
import {storeContract} from '../../controller/store/contract/index.ts';
import {
  bests,
  finished,
  playing,
} from '../../controller/store/contract/samples.ts';
import {launchHeadless} from '../../support/chromium.ts';
import {eventually} from '../../support/eventually.ts';

const SCRIPT = buildSync({
  stdin: {
    contents: `export * from './web/play/store/back_end.ts';
      export * from './controller/data/transfer.ts';`,
    resolveDir: 'src',
  },
  bundle: true,
  globalName: 'built',
  write: false,
}).outputFiles[0].text;

const server = createServer((_request, reply) => reply.end('<p>'));
let browser;
let page;

async function openPage() {
  page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}`);
  await page.addScriptTag({content: `${SCRIPT}; var stores = []`});
}

beforeAll(async () => {
  await new Promise<void>(resolve => server.listen(0, '127.0.0.1', resolve));
  browser = await launchHeadless();
  await openPage();
});
afterAll(async () => {
  await browser.close();
  server.close();
});

let count = 0;
const scratch = () => `place ${count++}`;

/** A store in the page. Calls reach it in the order in which they are made. */
function open(place: string) {
  const store = `stores[${count++}]`;
  function run(code: string) {
    const answer = page.evaluate(code);
    // A write that is refused is never answered, until the page closes.
    answer.catch(() => {});
    return answer;
  }
  void run(`{
    const {store, ownership} = built.openTabStore('${place}');
    ${store} = Object.assign(store, {ownership});
    store.told = [];
    store.onNotice(({kind}) => store.told.push(kind));
    store.ownership.onLoss = () => store.told.push('loss');
  }`);
  const text = value => JSON.stringify(value) ?? 'undefined';
  const own = {
    told: () => run(`${store}.told`),
    setPresent: to => run(`${store}.ownership.setPresent(${to})`),
  };
  return new Proxy(own, {
    get: (_, name: string) =>
      own[name] ?? ((...args) => run(`${store}.${name}(${args.map(text)})`)),
  });
}

storeContract({scratch, open});

describe('tabs', () => {
  async function twoTabs() {
    const place = scratch();
    const [first, second] = [open(place), open(place)];
    await first.save(playing('a', 1, {inputs: '5+L'}));
    return [first, second];
  }

  test('of two that ask for a game at once, one gets it', async () => {
    const [first, second] = await twoTabs();
    first.release('a');
    await first.overview();
    const claims = await Promise.all([first.claim('a'), second.claim('a')]);
    expect(claims.filter(Boolean)).toHaveLength(1);
  });

  test('a paused game stays with a tab that is in view', async () => {
    const [, second] = await twoTabs();
    await page.waitForTimeout(LEASE.length + 200);
    expect(await second.claim('a')).toBeUndefined();
  });

  test('a hidden tab has its game back, unless another went on with it', async () => {
    const [first, second] = await twoTabs();
    await first.setPresent(false);
    await first.setPresent(true);
    await first.overview();
    expect(await second.claim('a')).toBeUndefined();

    await first.setPresent(false);
    await second.claim('a');
    await second.save(playing('a', 2));
    await second.close();
    await first.setPresent(true);
    await first.save(playing('a', 7, {inputs: '1+U'}));
    await first.abandon('a');
    expect(await first.told()).toEqual(['loss']);
    expect(await first.claim('a')).toMatchObject({score: 2, inputs: '5+L'});
  });
});

test('with no room, games wait in memory, and are saved when there is some', async () => {
  // Chromium remembers that a site had room.
  await openPage();
  const devTools = await page.context().newCDPSession(page);
  const limit = (quotaSize?: number) =>
    devTools.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(page.url()).origin,
      quotaSize,
    });
  await limit(1);
  const store = open(scratch());
  const saved = store.save(finished('over', 3));
  void store.save(playing('a', 1, {inputs: '5+L'}));
  store.release('a');
  expect(await store.claim('a')).toMatchObject({inputs: '5+L'});
  void store.save(playing('a', 2, {inputs: '5-L'}));
  expect(await store.told()).toEqual(['noStorage']);

  await limit();
  await saved;
  expect(await store.game('a')).toMatchObject({inputs: '5+L5-L'});
  expect(await store.told()).toEqual(['noStorage', 'savingAgain']);
});

describe('harm', () => {
  /** Changes the main copy, as a fault or the browser's tools would. */
  const change = (place: string, table: string, call: string) =>
    page.evaluate(`new Promise(done => {
      indexedDB.open('${place}').onsuccess = ({target: {result: db}}) => {
        db.transaction('${table}', 'readwrite').objectStore('${table}').${call};
        db.close();
        done();
      };
    })`);
  const remove = (name: string) =>
    page.evaluate(
      `new Promise(done => indexedDB.deleteDatabase('${name}').onsuccess = done)`,
    );
  const HARMS = {
    'the database is deleted': remove,
    ...Object.fromEntries(
      ['games', 'logs', 'records', 'settings'].map(table => [
        `its ${table} are cleared`,
        place => change(place, table, 'clear()'),
      ]),
    ),
    'a log is changed': place => change(place, 'logs', "put('7+R', 'a')"),
    'a log is no text': place => change(place, 'logs', "put({}, 'a')"),
    'a log is deleted': place => change(place, 'logs', "delete('a')"),
  };

  async function played() {
    const place = scratch();
    const earlier = open(place);
    await earlier.saveSetting('theme', 'dark');
    await earlier.save(finished('old', 3, {inputs: '1+U'}));
    await earlier.save(playing('a', 1, {inputs: '5+L'}));
    await earlier.close();
    return place;
  }

  async function expectWhole(place: string, store, told: string[]) {
    await store.save(finished('a', 2, {inputs: '5-L'}));
    expect(await store.close()).toBe(true);
    expect(await store.told()).toEqual(told);
    const next = open(place);
    expect(await next.overview()).toMatchObject({
      records: [{best: 3}],
      settings: {theme: 'dark'},
    });
    expect(await next.game('old')).toMatchObject({inputs: '1+U'});
    expect(await next.game('a')).toMatchObject({inputs: '5+L5-L'});
    expect(await next.told()).toEqual([]);
  }

  test.each(Object.keys(HARMS))('before play, %s', async harm => {
    const place = await played();
    await HARMS[harm](place);
    const store = open(place);
    expect(await store.claim('a')).toMatchObject({inputs: '5+L'});
    await expectWhole(place, store, ['repaired']);
  });

  test.each(Object.keys(HARMS))('during play, %s', async harm => {
    const place = await played();
    const store = open(place);
    await store.claim('a');
    await store.save(playing('a', 1));
    await HARMS[harm](place);
    await expectWhole(place, store, ['repaired']);
  });

  test('data that has no spare copy, as the first version left it, gets one', async () => {
    const place = await played();
    await remove(`${place}-spare`);
    const visit = open(place);
    await visit.overview();
    await visit.close();
    await remove(place);
    const store = open(place);
    await store.claim('a');
    await expectWhole(place, store, ['repaired']);
  });

  test("with the site's data cleared, an idle tab says so and stores its own again", async () => {
    await openPage();
    const place = scratch();
    const store = open(place);
    await store.saveSetting('theme', 'dark');
    await store.save(finished('old', 3, {inputs: '1+U'}));
    await store.save(playing('a', 1, {inputs: '5+L'}));
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Storage.clearDataForOrigin', {
      origin: new URL(page.url()).origin,
      storageTypes: 'all',
    });
    await eventually(async () => expect(await store.told()).toHaveLength(1));
    await eventually(async () => expect(await bests(open(place))).toEqual([3]));
    await expectWhole(place, store, ['cleared']);
  });
});

test("the second release's tables open, and move whole", async () => {
  const dump = readFileSync(`${__dirname}/fixtures/second_release.json`);
  const {version, tables} = JSON.parse(`${dump}`);
  const place = scratch();
  const bytes = await page.evaluate(`(async () => {
    const opening = indexedDB.open('${place}', ${version});
    opening.onupgradeneeded = () => {
      for (const [name, {keyPath, indexes, rows}] of Object.entries(${JSON.stringify(tables)})) {
        const table = opening.result.createObjectStore(name, {keyPath});
        for (const index in indexes) table.createIndex(index, indexes[index]);
        for (const [key, row] of rows) table.put(row, keyPath ? undefined : key);
      }
    };
    await new Promise(done => (opening.onsuccess = done));
    opening.result.close();
    const {store} = built.openTabStore('${place}');
    const {file} = await built.exportData(store);
    await store.close();
    return [...new Uint8Array(await file.arrayBuffer())];
  })()`);
  const desktop = await storeWith();
  await importData(desktop, new Uint8Array(bytes));
  const {games, records, settings} = await allOf(desktop);
  expect(games).toMatchObject(
    tables.games.rows.map(([, {game, server}], at) => ({
      ...game,
      ...(server && {server}),
      inputs: tables.logs.rows[at][1],
    })),
  );
  expect(records).toMatchObject(
    tables.records.rows.map(([, {best, holder}]) => ({best, holder})),
  );
  expect(settings).toMatchObject({muted: 'true'});
  const store = open(place);
  const [{id}] = (await store.overview()).unfinished;
  expect(await store.claim(id)).toMatchObject({mode: 'tetris-sprint'});
  expect(await store.told()).toEqual([]);
});

test('a later release may change the tables, which are then left alone', async () => {
  const place = scratch();
  const store = open(place);
  await store.save(finished('a', 1));
  await page.evaluate(
    name =>
      new Promise(done => (indexedDB.open(name, 2).onsuccess = () => done(0))),
    place,
  );
  void store.save(finished('b', 2));
  expect(await store.close()).toBe(false);
  expect(await store.told()).toEqual(['newer']);
});
