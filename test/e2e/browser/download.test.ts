import {mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

import {chromium} from 'playwright-core';

import {checkReplay} from '../../../src/games/check_replay.ts';
import {replayFile} from '../../server/samples.ts';
import {chromiumOptions, PLAIN_HOST} from '../../support/chromium.ts';
import {afterTest, scratchFolder} from '../../support/clean_up.ts';
import {eventually} from '../../support/eventually.ts';
import {run, serve} from '../server/command.ts';

/** Chromium with its own checks on downloads, which Playwright usually skips. */
async function downloader(options = {}) {
  const [profile, folder] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(profile, 'Default'));
  writeFileSync(
    join(profile, 'Default', 'Preferences'),
    JSON.stringify({download: {default_directory: folder}}),
  );
  const context = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    locale: 'en',
    ...options,
  });
  afterTest(() => context.close());
  const [page] = context.pages();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Browser.setDownloadBehavior', {behavior: 'default'});
  async function saved(name: string) {
    await eventually(() => expect(readdirSync(folder)).toContain(name));
    return join(folder, name);
  }
  return {page, saved};
}

test('on plain HTTP a replay is saved from the game and the score page, and opens', async () => {
  const server = await serve();
  const url = server.url.replace('127.0.0.1', PLAIN_HOST);
  const {page, saved} = await downloader();
  async function open(file) {
    const chooser = page.waitForEvent('filechooser');
    await page.locator('[data-row=openReplay]').click();
    await (await chooser).setFiles(file);
    await page.getByRole('slider').waitFor();
  }
  await page.goto(`${url}/play/`);
  await page.locator('[data-row=scores]').click();
  const buffer = Buffer.from(replayFile());
  await open({name: 'a.brickreplay', mimeType: '', buffer});
  await page.keyboard.press('KeyE');
  const notice = await page.getByRole('alert').innerText();
  const path = await saved(notice.replace('Saved as ', ''));
  expect(checkReplay(readFileSync(path))).toEqual(checkReplay(buffer));
  await page.keyboard.press('Escape');
  await page.locator('[data-row=scores]').click();
  await open(path);

  await server.submit(replayFile());
  await page.goto(`${url}/#replay=1`);
  await page.getByRole('link', {name: 'Download'}).click();
  const copy = await saved('score-1.brickreplay.json');
  expect(readFileSync(copy)).toEqual(buffer);
});

test("on plain HTTP a phone takes the command's export, and the command takes the phone's", async () => {
  const url = (await serve()).url.replace('127.0.0.1', PLAIN_HOST);
  const viewport = {width: 360, height: 640};
  const {page, saved} = await downloader({viewport, hasTouch: true});
  const row = (id: string) => page.locator(`[data-row=${id}]`);
  await page.goto(`${url}/play/`);
  for (const id of ['more', 'settings', 'data']) await row(id).tap();
  const chooser = page.waitForEvent('filechooser');
  await row('import').tap();
  await (await chooser).setFiles('test/controller/data/fixtures/format_1.zip');
  await page.getByText('Added 5 games, 3 records').first().waitFor();
  await row('export').tap();
  const line = await page.getByText('Saved 5 games').first().innerText();
  const path = await saved(line.split(' ').at(-1));
  expect(await run(scratchFolder(), 'data', 'import', path)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Added 5 games, 3 records/),
  });
});
