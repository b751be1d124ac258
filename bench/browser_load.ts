/** @fileoverview What a phone fetches before its first game, and Lighthouse's marks. */

import lighthouse from 'lighthouse';
import type {Browser} from 'playwright-core';

import {launchChromium} from '../test/support/chromium.ts';
import {median} from './support/comparison.ts';
import type {Measurement} from './support/measurement.ts';
import {freePort, PHONE, withServedGame} from './support/served.ts';

const LIGHTHOUSE_RUNS = 3;
const MARKS = {performance: 95, accessibility: 100};

/**
 * Russian has the most to fetch. The copy for offline use is fetched behind the
 * game, so it does not count.
 */
async function download(
  browser: Browser,
  address: string,
): Promise<Measurement> {
  const page = await browser.newPage({
    ...PHONE,
    locale: 'ru',
    serviceWorkers: 'block',
  });
  const sizes: Array<Promise<{responseBodySize: number}>> = [];
  page.on('request', request => {
    if (request.url().startsWith('http')) sizes.push(request.sizes());
  });
  await page.goto(address);
  await page.locator('[data-row=new]').tap();
  await page.locator('.game').waitFor();
  const bytes = (await Promise.all(sizes)).reduce(
    (sum, size) => sum + size.responseBodySize,
    0,
  );
  await page.close();
  return {
    name: 'Fetched before the first game, in Russian, gzipped',
    value: bytes / 1000,
    unit: 'kB',
    target: {atMost: 200},
  };
}

async function marks(port: number, address: string): Promise<Measurement[]> {
  const onlyCategories = Object.keys(MARKS);
  const runs: Array<Record<string, {score: number | null}>> = [];
  while (runs.length < LIGHTHOUSE_RUNS) {
    runs.push(
      (await lighthouse(address, {port, onlyCategories}))!.lhr.categories,
    );
  }
  return Object.entries(MARKS).map(([name, atLeast]) => ({
    name: `Lighthouse's ${name}, mobile profile, median of ${runs.length}`,
    value: median(runs.map(run => Math.round(100 * (run[name].score ?? 0)))),
    unit: 'of 100',
    target: {atLeast},
  }));
}

export function measure(): Promise<Measurement[]> {
  return withServedGame(async address => {
    const port = await freePort();
    const browser = await launchChromium(`--remote-debugging-port=${port}`);
    try {
      return [
        await download(browser, address),
        ...(await marks(port, address)),
      ];
    } finally {
      await browser.close();
    }
  });
}
