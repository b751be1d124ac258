/**
 * @fileoverview `make browsers`: plays a game in Firefox and in WebKit, and has
 * each check the recorded replays.
 */

import {readdirSync, readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';

import {withServedGame} from '../bench/support/served.ts';
import {type Driver, DRIVERS} from './browsers/drivers.ts';

const REPLAYS = 'test/games/core/replays';
const PATIENCE = 60_000;

const shows = (selector: string): string =>
  `!!document.querySelector('${selector}')`;

async function until(
  browser: Driver,
  selector: string,
  meanwhile = (): Promise<unknown> => sleep(50),
): Promise<void> {
  const deadline = performance.now() + PATIENCE;
  while (!(await browser.evaluate(shows(selector)))) {
    if (performance.now() > deadline) throw new Error(`no ${selector}`);
    await meanwhile();
  }
}

async function choose(browser: Driver, row: string): Promise<void> {
  await until(browser, `[data-row=${row}]`);
  await browser.click(`[data-row=${row}]`);
}

/** Tetris to its end with the case's buttons, and then its entry after a reload. */
async function playGame(browser: Driver, address: string): Promise<void> {
  await browser.open(address);
  await until(browser, '.menu');
  await browser.click('.tabs button:nth-child(2)');
  await choose(browser, 'new');
  await until(browser, '[data-row=again]', () =>
    browser.click('[data-name=down]'),
  );
  await choose(browser, 'menu');
  await until(browser, '.menu');
  await sleep(500);
  await browser.open(`${address}?again`);
  await choose(browser, 'scores');
  await until(browser, '[data-opens=true]');
}

/** The page shows a replay only if it plays out as it claims. */
async function checkReplay(browser: Driver, name: string): Promise<void> {
  const text = JSON.stringify(readFileSync(`${REPLAYS}/${name}`, 'utf8'));
  await browser.evaluate(`(() => {
    const dataTransfer = {files: [new File([${text}], 'replay')]};
    dispatchEvent(Object.assign(new Event('drop'), {dataTransfer}));
  })()`);
  await until(browser, '.timeline, .notice');
  if (await browser.evaluate(shows('.notice')))
    throw new Error(`${name} was refused`);
  await browser.click('[data-name=menu]');
  await until(browser, '.menu');
}

await withServedGame(async address => {
  const replays = readdirSync(REPLAYS);
  for (const [name, start] of Object.entries(DRIVERS)) {
    const browser = await start();
    try {
      await playGame(browser, address);
      for (const replay of replays) await checkReplay(browser, replay);
      console.log(
        `${name}: played and kept a game, and checked ${replays.length} replays`,
      );
    } catch (error) {
      console.error(`${name} failed: ${(error as Error).message}`);
      process.exitCode = 1;
    }
    await browser.close();
  }
});
process.exit();
