import {readFileSync} from 'node:fs';

import {replayFile} from '../../server/samples.ts';
import {eventually} from '../../support/eventually.ts';
import {visit} from './browser.ts';
import {fixedAddress, run, serve} from './command.ts';

test('a shared replay that no table shows has its facts, its result and its removal', async () => {
  const server = await serve();
  const options = {level: 3};
  const {body} = await server.submit(
    replayFile('snake', {options, effort: 5000}),
  );
  for (let seed = 2; seed < 12; seed++) {
    await server.submit(replayFile('snake', {options, seed, effort: 40_000}));
  }
  expect(await server.get('/api/entries/1')).toMatchObject({place: 11});
  const page = await visit(`${server.url}/#replay=1`);
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('slider').fill('200');
  expect(await dialog.locator('header').textContent()).toMatch(
    new RegExp(
      `Snake AdaScore: ${body.best} · Starting level: 3 · .*${new Date(body.date).getFullYear()}`,
    ),
  );
  expect(await dialog.locator('.banner').textContent()).toBe(
    `Game over\nYou hit a wall.\nScore: ${body.best}`,
  );

  await run(server.home, 'serve', 'remove', '1');
  await dialog.getByText('This score was removed').waitFor();
  expect(await dialog.getByText('Download').count()).toBe(0);
});

test('a replay waits for a server that is away, and then needs it no more', async () => {
  const server = await serve();
  const file = replayFile();
  await server.submit(file);
  const address = await fixedAddress(server);
  const page = await visit(address.url);
  const link = page.getByRole('link', {name: /^Watch/});
  await link.waitFor();
  address.leadTo(undefined);
  await server.kill('SIGTERM');
  await link.click();
  await page.getByText('The server is not answering').waitFor();

  const again = await serve(server.home);
  address.leadTo(again);
  await page.getByRole('slider').waitFor();
  await page.locator('.lamp.lit').waitFor();

  address.leadTo(undefined);
  await again.kill('SIGTERM');
  await page.getByText('Offline').waitFor();
  const download = page.waitForEvent('download');
  await page.getByRole('link', {name: 'Download'}).click();
  expect((await download).suggestedFilename()).toBe('score-1.brickreplay');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(file);
});

test('closed replays give the focus back, and leave Back one press', async () => {
  const server = await serve();
  await server.submit(replayFile());
  const page = await visit(server.url);
  const link = page.getByRole('link', {name: /^Watch/});
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => page.getByRole('button', {name: 'Close'}).click(),
    () => page.goBack(),
    () => page.keyboard.press('Escape'),
  ]) {
    await link.press('Enter');
    await page.getByRole('slider').waitFor();
    await close();
    await page.locator('dialog').waitFor({state: 'detached'});
    expect(await link.evaluate(a => a === document.activeElement)).toBe(true);
  }
  await page.goBack();
  await eventually(() => expect(page.url()).toBe('about:blank'));
});
