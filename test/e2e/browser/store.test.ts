import {buildSync} from 'esbuild';
import {createServer} from 'node:http';

import {LEASE} from '../../../src/browser/store/lease.ts';
import {storeContract} from '../../storage/contract/index.ts';
import {finished, playing} from '../../storage/contract/samples.ts';
import {launchChromium} from '../../support/chromium.ts';

const SCRIPT = buildSync({
  entryPoints: ['src/browser/store/tab_store.ts'],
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
  browser = await launchChromium();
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
  const run = (code: string) => page.evaluate(code);
  void run(`{
    const store = ${store} = new built.TabStore('${place}');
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

test('a later release may change the tables, which are then left alone', async () => {
  const place = scratch();
  const store = open(place);
  await store.save(finished('a', 1));
  await page.evaluate(
    name =>
      new Promise(done => (indexedDB.open(name, 2).onsuccess = () => done(0))),
    place,
  );
  void store.save(finished('b', 2)).catch(() => {});
  expect(await store.close()).toBe(false);
  expect(await store.told()).toEqual(['newer']);
});
