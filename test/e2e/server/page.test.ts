import {readFileSync} from 'node:fs';

import type {Page} from 'playwright-core';

import {Cell} from '../../../src/games/core/cell.ts';
import {rowsOf, setCell} from '../../../src/games/core/grid.ts';
import {Playback} from '../../../src/games/core/playback.ts';
import {formatReplay} from '../../../src/games/core/replay_writer.ts';
import {MODES} from '../../../src/games/modes.ts';
import {begin, end, mark, played, replayFile} from '../../server/samples.ts';
import {accessibilityFaults, paintedRows, visit} from './browser.ts';
import {eventually} from '../../support/eventually.ts';
import {fixedAddress, run, serve} from './command.ts';

const MARKUP = '<img src=x>&lt;';

const names = (page: Page, table: string) =>
  page.getByRole('table', {name: table, exact: true}).locator('bdi');
const lists = (page: Page, table: string, expected: string[]) =>
  eventually(async () =>
    expect(await names(page, table).allTextContents()).toEqual(expected),
  );

test('the tables follow the server, through a removal and a restart', async () => {
  const server = await serve();
  const address = await fixedAddress(server);
  const page = await visit(address.url);
  expect(await page.getByText('No scores yet').count()).toBe(MODES.length);
  expect(await page.locator('code').textContent()).toContain(address.url);

  await server.submit(replayFile(), MARKUP);
  await server.submit(replayFile('snake', {effort: 40_000}), 'Ada');
  await server.submit(replayFile('snake', {options: {level: 3}}), 'Fast');
  await lists(page, 'Snake', ['Ada', MARKUP]);
  expect(await page.locator('img').count()).toBe(0);
  await page.getByLabel('Variant of Snake').selectOption('level=3');
  await lists(page, 'Snake', ['Fast']);

  await run(server.home, 'serve', 'remove', '2', '3');
  await lists(page, 'Snake', [MARKUP]);

  address.leadTo(undefined);
  await server.kill('SIGTERM');
  await page.getByText('Connecting…').waitFor();
  const again = await serve(server.home);
  address.leadTo(again);
  await again.submit(replayFile('tetris'), 'Grace');
  await lists(page, 'Tetris', ['Grace']);
});

test('a protocol game moves on the page, and ends among the unverified', async () => {
  const server = await serve();
  const page = await visit(server.url);
  const client = await server.dial();
  const field = page.getByRole('img', {name: `${MARKUP}’s game`});
  const shows = (row: string) =>
    eventually(async () =>
      expect((await paintedRows(field, 7, 5))[2].slice(1, -1)).toBe(row),
    );
  await client.say(begin(MARKUP, 5, 7), mark(2, 1), mark(2, 2), mark(1, 2));
  await shows('##...');
  await client.say('G>UNM,ROW:2,COL:1,WAT:16');
  await shows('.#...');
  await client.say(end(12, MARKUP));
  await lists(page, 'Unverified scores', [MARKUP]);
  await field.waitFor({state: 'detached'});
  expect(await page.locator('img, a[href^="#replay"]').count()).toBe(0);
});

test('a verified score plays as its replay', async () => {
  const game = played('tetris', {effort: 30_000});
  const server = await serve();
  await server.submit(formatReplay(game));
  const page = await visit(server.url);
  const button = (name: string) => page.getByRole('button', {name});
  const slider = page.getByRole('slider');
  await page.getByRole('link', {name: /^Watch Ada/}).click();
  await eventually(async () => expect(await slider.inputValue()).not.toBe('0'));
  await button('Pause').click();

  await slider.fill('100');
  const playback = new Playback(game);
  playback.seek(game.time / 2);
  const [{grid: field, marks}] = playback.view().fields;
  for (const mark of marks) {
    if (mark.kind === 'blink') setCell(field, mark, Cell.Empty);
  }
  const canvas = page.getByRole('dialog').getByRole('img', {name: 'Replay'});
  expect(await paintedRows(canvas, 10, 20)).toEqual(
    rowsOf(field).map(row => row.map(cell => (cell ? '#' : '.')).join('')),
  );

  await slider.fill('195');
  await button('Speed ×1').click();
  await button('Play').click();
  await eventually(async () => expect(await slider.inputValue()).toBe('200'));
  await button('Play').waitFor();
  const score = page.locator('dialog dd svg').first();
  expect(await score.getAttribute('aria-label')).toBe(`${game.claim.score}`);

  const download = page.waitForEvent('download');
  await page.getByRole('link', {name: 'Download'}).click();
  const file = await (await download).path();
  expect(readFileSync(file, 'utf8')).toBe(formatReplay(game));

  await page.keyboard.press('Escape');
  await page.waitForURL(`${server.url}/`);
  await page.goto(`${server.url}/#replay=99`);
  await page.getByText('This replay cannot be loaded').waitFor();
});

test.each([
  ['light', 'en'],
  ['dark', 'ru'],
])('it fits a phone, and passes axe (%s, %s)', async (colorScheme, locale) => {
  const server = await serve();
  const wide = 'W'.repeat(16);
  await server.submit(replayFile('tetris-sprint', {effort: Infinity}), wide);
  await server.submit(replayFile('snake-arena', {options: {cols: 90}}), wide);
  await (await server.dial()).say(begin(wide), end(1e14, wide));
  await (await server.dial()).say(begin(wide, 100, 300));
  await (await server.dial()).say(begin(''));
  const viewport = {width: 320, height: 640};
  const options = {viewport, colorScheme, locale, reducedMotion: 'reduce'};
  const page = await visit(server.url, options);
  expect(await page.locator('html').getAttribute('lang')).toBe(locale);

  const overflowing = () =>
    page
      .locator('html, dialog, .screen')
      .evaluateAll(boxes =>
        boxes
          .filter(box => box.scrollWidth > box.clientWidth)
          .map(box => box.outerHTML.slice(0, 80)),
      );
  await page.locator('.games canvas').first().waitFor();
  expect(await overflowing()).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const id of [1, 2]) {
    await page.locator(`a[href="#replay=${id}"]`).click();
    await page.locator('dialog button.main').click();
    expect(await overflowing()).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.locator('dialog header button').click();
    await page.locator('dialog').waitFor({state: 'detached'});
  }
});
