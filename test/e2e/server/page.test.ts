import {readFileSync} from 'node:fs';

import type {Page} from 'playwright-core';

import {Cell} from '../../../src/games/core/cell.ts';
import {rowsOf, setCell} from '../../../src/games/core/grid.ts';
import {Playback} from '../../../src/games/core/playback.ts';
import {formatReplay} from '../../../src/games/core/replay_writer.ts';
import {begin, end, mark, played, replayFile} from '../../server/samples.ts';
import {eventually} from '../../support/eventually.ts';
import {paintedRows, playerOn, visit} from './browser.ts';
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
  await page.getByText('No scores yet').waitFor();
  expect(await page.locator('table, h3').count()).toBe(0);
  await page.getByText(`--server ${address.url} -u NAME`).waitFor();
  await page.getByText('Only this computer can connect').waitFor();
  await page.getByText(`-H 127.0.0.1 -P ${server.port} -u NAME`).waitFor();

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
  await page.getByText('Offline').waitFor();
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
  await page
    .locator('.games')
    .getByRole('img', {name: '3', exact: true})
    .waitFor();
  await client.say(end(12, MARKUP));
  await lists(page, 'Unverified scores', [MARKUP]);
  await field.waitFor({state: 'detached'});
  expect(await page.locator('img, a[href^="#replay"]').count()).toBe(0);
});

test('the tables stay put as live games come and go', async () => {
  const server = await serve();
  await server.submit(replayFile());
  const pages = [
    await visit(server.url),
    await visit(server.url, {viewport: {width: 360, height: 640}}),
  ];
  const tops = (text: string) =>
    Promise.all(
      pages.map(async page => {
        await page.getByText(text).waitFor();
        await page.getByText('snake-arena -H').waitFor();
        return (await page.locator('#verified').boundingBox())!.y;
      }),
    );
  const before = await tops('Nobody is playing');
  for (let i = 0; i < 14; i++) {
    await (await server.dial()).say(begin(`P${i}`, 5 + 7 * i, 20));
  }
  expect(await tops('Not shown: 2')).toEqual(before);
});

test("a table shows each name's best", async () => {
  const server = await serve();
  await server.submit(replayFile('snake', {effort: 5000}), 'Grace');
  for (let seed = 2; seed < 12; seed++) {
    await server.submit(replayFile('snake', {seed, effort: 40_000}));
  }
  await lists(await visit(server.url), 'Snake', ['Ada', 'Grace']);
});

test('programs have tables of their own, once they have played', async () => {
  const server = await serve();
  await server.submit(replayFile());
  const page = await visit(server.url);
  const programs = page.getByRole('region', {name: 'Scores by programs'});
  await lists(page, 'Snake', ['Ada']);
  expect(await programs.count()).toBe(0);
  const game = {...played('snake', {effort: 40_000}), program: true};
  await server.submit(formatReplay(game), 'Bot');
  await lists(page, 'Snake, programs', ['Bot']);
  await lists(page, 'Snake', ['Ada']);
  expect(await programs.locator('h3').allTextContents()).toEqual(['Snake']);
});

test('the variant on show stays, and news of another is marked', async () => {
  const server = await serve();
  const send = (level: number) =>
    server.submit(replayFile('snake', {options: {level}}), `L${level}`);
  await send(10);
  const page = await visit(server.url);
  const news = page.getByRole('button', {name: /^New score/});
  const options = () => page.locator('option').allTextContents();
  await lists(page, 'Snake', ['L10']);
  expect(await news.count()).toBe(0);

  await send(2);
  await send(1);
  const marked = [
    'Standard ● New',
    'Starting level: 2 ● New',
    'Starting level: 10',
  ];
  await eventually(async () => expect(await options()).toEqual(marked));
  await lists(page, 'Snake', ['L10']);

  await page.getByLabel('Variant of Snake').selectOption('level=2');
  await page.reload();
  await lists(page, 'Snake', ['L2']);
  await news.click();
  await lists(page, 'Snake', ['L1']);
  await news.waitFor({state: 'detached'});
});

test('a frozen server is shown as offline within 30 s, until it thaws', async () => {
  const server = await serve();
  const page = await visit(server.url);
  await page.clock.install();
  await page.reload();
  await page.getByText('snake-arena -H').waitFor();
  void server.kill('SIGSTOP');
  await page.clock.runFor(30_000);
  expect(await page.locator('.lamp').textContent()).toBe('Offline');
  void server.kill('SIGCONT');
  await page.locator('.lamp.lit').waitFor();
});

test('a verified score plays as its replay', async () => {
  const game = played('tetris', {effort: 30_000});
  const server = await serve();
  await server.submit(formatReplay(game));
  const page = await visit(server.url);
  const player = playerOn(page);
  const button = (name: string) => player.getByRole('button', {name}).last();
  const slider = player.getByRole('slider');
  await page.getByRole('link', {name: /^Watch Ada/}).click();
  await eventually(async () => expect(await slider.inputValue()).not.toBe('0'));
  await button('Pause').click();

  const middle = Math.floor(game.time / 2);
  await slider.fill(`${middle}`);
  const playback = new Playback(game);
  playback.seek(middle);
  const [{grid: field, marks}] = playback.view().fields;
  for (const mark of marks) {
    if (mark.kind === 'blink') setCell(field, mark, Cell.Empty);
  }
  const canvas = player.locator('.playfield canvas');
  expect(await paintedRows(canvas, 10, 20)).toEqual(
    rowsOf(field).map(row => row.map(cell => (cell ? '#' : '.')).join('')),
  );

  await slider.fill(`${game.time - 500}`);
  await button('Faster').click();
  await button('Play').click();
  await eventually(async () =>
    expect(await slider.inputValue()).toBe(`${game.time}`),
  );
  await button('Play').waitFor();
  const score = player.locator('[data-name=score] svg');
  expect(await score.getAttribute('aria-label')).toBe(`${game.claim.score}`);

  const download = page.waitForEvent('download');
  await page.getByRole('link', {name: 'Download'}).click();
  const file = await (await download).path();
  expect(readFileSync(file, 'utf8')).toBe(formatReplay(game));

  await page.keyboard.press('Escape');
  await page.waitForURL(`${server.url}/`);
  await page.goto(`${server.url}/#replay=99`);
  await page.getByText('This game was removed').waitFor();
});
