import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {extname} from 'node:path';

import {MODES} from '../../../src/games/modes.ts';
import {builtPath} from '../../../src/node/paths.ts';
import {opened} from '../../node/network/support.ts';
import {replayFile} from '../../server/samples.ts';
import {launchChromium} from '../../support/chromium.ts';
import {afterTest} from '../../support/clean_up.ts';
import {serve} from '../server/command.ts';
import {figure, onPlainHttp, openTab, phone, setHidden} from './phone.ts';

const MARATHON = MODES.findIndex(({id}) => id === 'tetris-marathon');

test('on plain HTTP, a first score reaches the server once it has a name', async () => {
  const server = await serve();
  const page = await openTab(
    await phone(320, 568),
    `${onPlainHttp(server.url)}/play/`,
  );
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await page.begin(MARATHON);
  while (!(await page.row('again').count())) await page.push('action');
  await page.locator('.dialog').getByText('Add a nickname').waitFor();
  const box = page.locator('.editing input');
  const closers = [
    () => page.keyboard.press('Enter'),
    () => page.keyboard.press('Escape'),
    () => page.push('start'),
    async () => {
      for (let i = 0; i < 3; i++) await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
    },
  ];
  for (const close of closers) {
    await page.row('nickname').tap();
    await box.waitFor();
    await close();
    await page.row('nickname').waitFor();
    expect(await box.count()).toBe(0);
  }

  // Held, the key that opens the box neither types in it nor closes it.
  for (let i = 0; i < 3; i++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  const composing = {text: 'Ад', selectionStart: 2, selectionEnd: 2};
  await page.devTools.send('Input.imeSetComposition', composing);
  await page.devTools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await page.keyboard.insertText('Ада');
  expect(await box.inputValue()).toBe('Ада');
  await page.locator('.crest').tap();
  await page.getByText('Score sent: place 1.').first().waitFor();
  expect(await server.get('/api/scores/tetris-marathon')).toMatchObject({
    scores: [{nickname: 'Ада', best: Number(await figure(page, 'score'))}],
  });
});

test('a game outlives its tab, and passes between two without harm', async () => {
  const address = `${onPlainHttp((await serve()).url)}/play/`;
  const context = await phone();
  const closed = await openTab(context, address);
  await closed.begin(MARATHON);
  await closed.push('action');
  const score = await figure(closed, 'score');
  await closed.waitForTimeout(1000);
  await closed.close();

  const first = await openTab(context, address);
  await first.row('continue').tap();
  await first.locator('.game').waitFor();
  expect([score === '0', await figure(first, 'score')]).toEqual([false, score]);
  await first.push('start', 'start');
  const second = await openTab(context, address);
  expect(await second.row('continue').count()).toBe(0);

  await first.push('action');
  await setHidden(first, true);
  await first.row('resume').waitFor();
  await setHidden(second, false);
  await second.row('continue').tap();
  await second.locator('.game').waitFor();
  expect(await figure(second, 'score')).toBe(await figure(first, 'score'));
  await setHidden(first, false);
  await first.getByText('went on in another tab').waitFor();
  await first.locator('.menu').waitFor();
});

test('with storage refused it says so, plays on, and opens a replay', async () => {
  const context = await phone();
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  const page = await openTab(context, `${(await serve()).url}/play/`);
  await page.getByText('Cannot save').waitFor();
  await page.locator('.notice button').tap();
  await page.begin(MARATHON);
  await page.push('action', 'menu', 'menu');
  await page.row('continue').tap();
  await page.locator('.game').waitFor();
  expect(await figure(page, 'score')).not.toBe('0');

  await page.push('menu');
  await page.row('scores').tap();
  const chooser = page.waitForEvent('filechooser');
  await page.row('openReplay').tap();
  const buffer = Buffer.from(replayFile());
  await (await chooser).setFiles({name: 'a.brickreplay', mimeType: '', buffer});
  await page.getByRole('slider').waitFor();
});

test('from a folder of any host it works offline', async () => {
  const types = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.css': 'text/css',
  };
  const host = {isUp: true};
  const {url} = await opened(
    createServer((request, reply) => {
      if (!host.isUp) return void request.destroy();
      const name =
        request.url!.replace(/^\/some\/folder\/|\?.*/g, '') || 'index.html';
      reply.setHeader('content-type', types[extname(name)] ?? 'image/png');
      reply.end(readFileSync(builtPath('play', name)));
    }),
  );
  // Only the whole browser judges whether a page can be installed.
  const browser = await launchChromium();
  afterTest(() => browser.close());
  const context = await phone(375, 553, {}, browser);
  const page = await openTab(context, `${url}/some/folder/`);
  await page.evaluate('navigator.serviceWorker.ready.then(() => 0)');
  const {installabilityErrors} = await page.devTools.send(
    'Page.getInstallabilityErrors',
  );
  expect(
    installabilityErrors.filter(({errorId}) => errorId !== 'in-incognito'),
  ).toEqual([]);
  await page.close();

  host.isUp = false;
  const offline = await openTab(context, `${url}/some/folder/?from=link`);
  await offline.begin(MARATHON);
  await offline.push('action');
  expect(await figure(offline, 'score')).not.toBe('0');
});
