/** @fileoverview The menu, a careless game of Marathon, and its review. */

import {setTimeout as sleep} from 'node:timers/promises';

import type {Page} from 'playwright-core';

import {PHONE, withServedGame} from '../../bench/support/served.ts';
import {launchHeadless} from '../../test/support/chromium.ts';
import {Album} from './album.ts';

const SCREEN = {viewport: {width: 375, height: 667}, deviceScaleFactor: 1};
/** How far each of the first pieces goes to the right. */
const SHIFTS = [-4, 0, 4, -3, 2, -1, 4, -4];

async function drop(page: Page, shift: number): Promise<void> {
  const steps = Array(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right');
  for (const name of [...steps, 'action']) {
    await page.locator(`.case-button[data-name=${name}]`).tap();
  }
  await sleep(500);
}

async function tour(page: Page, album: Album): Promise<void> {
  const choose = (row: string): Promise<void> =>
    page.locator(`[data-row=${row}]`).tap();
  await sleep(4000);
  await album.add(page);

  for (const row of ['games', 'tetris-marathon', 'new']) await choose(row);
  for (const shift of SHIFTS) await drop(page, shift);
  await sleep(5000);
  await album.add(page);

  while (!(await page.locator('.dialog').count())) await drop(page, 0);
  await sleep(1500);
  await choose('review');
  await page
    .locator('[data-name=accuracy] svg[aria-label]:not([aria-label=""])')
    .waitFor();
  await choose('nextMistake');
  await sleep(500);
  await album.add(page);
}

export function phones(): Promise<void> {
  return withServedGame(async address => {
    const browser = await launchHeadless();
    const album = new Album();
    const page = await browser.newPage({...PHONE, ...SCREEN});
    await page.goto(address);
    await tour(page, album).finally(() => browser.close());
    album.saveRow('phones.png', 4);
  });
}
