/** @fileoverview Chromium as a phone, worked by real touch events. */

import type {BrowserContext, Page} from 'playwright-core';

import {launchHeadless, PLAIN_HOST} from '../../support/chromium.ts';
import {afterTest} from '../../support/clean_up.ts';

let browser;
beforeAll(async () => (browser = await launchHeadless()));
afterAll(() => browser.close());

export const onPlainHttp = (url: string) =>
  url.replace('127.0.0.1', PLAIN_HOST);

/** A script error, or a request to another host, fails the test. */
export async function phone(
  width = 375,
  height = 553,
  options = {},
  through = browser,
) {
  const context: BrowserContext = await through.newContext({
    viewport: {width, height},
    isMobile: true,
    hasTouch: true,
    locale: 'en',
    ...options,
  });
  const faults: string[] = [];
  const hosts = new Set();
  context.setDefaultTimeout(20_000);
  context.on('weberror', fault => faults.push(fault.error().message));
  context.on('request', request => hosts.add(new URL(request.url()).origin));
  context.on('console', message => {
    if (/Security Policy/.test(message.text())) faults.push(message.text());
  });
  afterTest(async () => {
    await context.close();
    expect([faults, hosts.size]).toEqual([[], 1]);
  });
  return context;
}

export async function openTab(context: BrowserContext, address: string) {
  const page = await context.newPage();
  await page.goto(address);
  await page.locator('.glass').waitFor();
  const devTools = await context.newCDPSession(page);

  async function centre(name: string) {
    const selector =
      name === 'glass' ? '.glass' : `.case-button[data-name=${name}]`;
    const {x, y, width, height} = (await page.locator(selector).boundingBox())!;
    return {x: x + width / 2, y: y + height / 2};
  }
  /** Each finger is on a named button, or at a point. */
  async function touch(type: string, ...fingers) {
    const touchPoints = await Promise.all(
      fingers.map(async (at, id) => ({id, ...(at.x ? at : await centre(at))})),
    );
    await devTools.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints,
    });
  }
  return Object.assign(page, {
    devTools,
    centre,
    touch,
    row: (id: string) => page.locator(`[data-row=${id}]`),
    async push(...names: string[]) {
      for (const name of names) {
        await touch('Start', name);
        await touch('End');
      }
    },
    /** From the menu, starts a game that many places along, and skips its opening. */
    async begin(places = 0) {
      await page.locator('[data-row=games]').tap();
      await page.locator('.tile').nth(places).tap();
      await page.locator('[data-row=new]').tap();
      await page.locator('.game').waitFor();
      await page.keyboard.press('Enter');
    },
  });
}

export function figure(page: Page, name: string) {
  return page
    .locator(`.readout[data-name=${name}] svg`)
    .first()
    .getAttribute('aria-label');
}

/** A browser with no window never hides a tab, so this says that it has. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate(value => {
    Object.defineProperty(document, 'hidden', {value, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
