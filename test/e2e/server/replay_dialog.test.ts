import {readFileSync} from 'node:fs';

import {firstWith} from '../../server/first_schema.ts';
import {replayFile} from '../../server/samples.ts';
import {eventually} from '../../support/eventually.ts';
import {playerOn, visit} from './browser.ts';
import {fixedAddress, run, serve} from './command.ts';

test('a shared replay that no table shows has its facts, its result and its removal', async () => {
  const server = await serve();
  const options = {level: 3};
  const {body} = await server.submit(
    replayFile('snake', {options, effort: 5000}),
  );
  for (let seed = 2; seed < 12; seed++) {
    await server.submit(
      replayFile('snake', {options, seed, effort: 40_000}),
      `P${seed}`,
    );
  }
  expect(await server.get('/api/entries/1')).toMatchObject({place: 11});
  const page = await visit(`${server.url}/#replay=1`);
  const dialog = page.getByRole('dialog');
  const player = playerOn(page);
  await player.getByRole('slider').press('End');
  expect(await dialog.locator('hgroup').textContent()).toMatch(
    new RegExp(
      `Snake AdaScore: ${body.best} · Starting level: 3 · .*${new Date(body.date).getFullYear()}`,
    ),
  );
  await player.locator('.headline').getByText('Game over').waitFor();
  expect(await player.getByRole('status').textContent()).toContain(
    'You hit a wall.',
  );
  expect(
    await player.locator('[data-name=score] svg').getAttribute('aria-label'),
  ).toBe(`${body.best}`);

  await run(server.home, 'serve', 'remove', '1');
  await dialog.getByText('This game was removed').waitFor();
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
  await playerOn(page).getByRole('slider').waitFor();
  await page.locator('.lamp.lit').waitFor();

  address.leadTo(undefined);
  await again.kill('SIGTERM');
  await page.getByText('Offline').waitFor();
  const download = page.waitForEvent('download');
  await page.getByRole('link', {name: 'Download'}).click();
  expect((await download).suggestedFilename()).toBe('score-1.brickreplay.json');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(file);
});

test('a player that does not load says so, and can be tried again', async () => {
  const server = await serve();
  await server.submit(replayFile());
  const page = await visit(server.url);
  await page.clock.install();
  const retry = page.getByRole('button', {name: 'Try again'});
  await page.route('**/play/?watch', route => route.abort(), {times: 1});
  await page.getByRole('link', {name: /^Watch/}).click();
  await page.getByText('did not load').waitFor();
  expect(await page.locator('iframe').isVisible()).toBe(false);

  await page.route('**/play/*.js', route => route.abort());
  await retry.click();
  await page.getByText('Loading').waitFor();
  await page.clock.fastForward(10_000);
  await retry.waitFor();
  await page.unrouteAll();
  await retry.click();
  await playerOn(page).getByRole('slider').waitFor();
});

test("a replay keeps its keys after any click, and shows no record of the visitor's", async () => {
  const server = await serve();
  await server.submit(replayFile());
  const page = await visit(`${server.url}/#replay=1`);
  const player = playerOn(page);
  await player.locator('[data-name=score]').waitFor();
  expect(await player.locator('[data-name=record]').count()).toBe(0);
  for (const [click, speed] of [
    [() => page.locator('dialog h2').click(), 2],
    [() => page.mouse.click(2, 2), 4],
    [() => page.getByText('Download').click(), 8],
  ] as const) {
    await click();
    await page.keyboard.press('ArrowUp');
    await player.getByText(`×${speed}`).waitFor();
  }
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
    await playerOn(page).getByRole('slider').waitFor();
    await close();
    await page.locator('dialog').waitFor({state: 'detached'});
    expect(await link.evaluate(a => a === document.activeElement)).toBe(true);
  }
  await page.goBack();
  await eventually(() => expect(page.url()).toBe('about:blank'));
});

test('every well of a match, its figures and Close are in view on a phone', async () => {
  const match = replayFile('tetris-versus', {
    options: {players: 4, opponent: 'easy', wins: 1},
    effort: Infinity,
  });
  const database = firstWith([['tetris-versus', 'Ada', 1, match]]);
  const server = await serve(undefined, '--database', database);
  await server.submit(replayFile('tetris-marathon', {effort: 5000}));
  for (const [id, wells] of [
    [5, 4],
    [6, 1],
  ]) {
    const page = await visit(`${server.url}/#replay=${id}`);
    const player = playerOn(page);
    await player.getByRole('slider').waitFor();
    expect(await player.locator('.playfield').count()).toBe(wells);
    expect(await player.locator('.glass').textContent()).not.toMatch(/\bYou\b/);
    const outOfView = boxes =>
      boxes.filter(box => {
        const {left, top, right, bottom} = box.getBoundingClientRect();
        return (
          Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0 ||
          right - left < 10
        );
      }).length;
    for (const [width, height] of [
      [844, 390],
      [375, 553],
      [320, 568],
    ]) {
      await page.setViewportSize({width, height});
      await eventually(async () =>
        expect([
          await page
            .locator('dialog :is(iframe, button)')
            .evaluateAll(outOfView),
          await player
            .locator('.playfield canvas, [data-name=score], .playback button')
            .evaluateAll(outOfView),
        ]).toEqual([0, 0]),
      );
    }
  }
});
