/** @fileoverview From a touch to the frame that answers it, beside a blank page. */

import {setTimeout as sleep} from 'node:timers/promises';

import type {Browser, CDPSession, Page} from 'playwright-core';

import {launchChromium} from '../test/support/chromium.ts';
import {
  each,
  interleave,
  median,
  percentile,
  ratio,
} from './support/comparison.ts';
import type {Measurement} from './support/measurement.ts';
import {PHONE, withServedGame} from './support/served.ts';

const ROUNDS = 8;
const TOUCHES = 12;
/** In milliseconds. Pauses of any length within a frame fall on every phase of it. */
const PAUSE = {least: 40, frame: 1000 / 60};

const BLANK = `<meta name="viewport" content="width=device-width">
  <body style="touch-action: none"><canvas width="100" height="100"></canvas><script>
    const pen = document.querySelector('canvas').getContext('2d');
    addEventListener('touchstart', event => event.preventDefault(), {passive: false});
    addEventListener('pointerdown', ({x}) => {
      pen.fillStyle = x < 100 ? 'red' : 'blue';
      pen.fillRect(0, 0, 100, 100);
    });
  </script>`;

interface Subject {
  readonly page: Page;
  readonly devTools: CDPSession;
}

interface TraceEvent {
  readonly name: string;
  readonly args: {data?: {type: string; duration: number}};
}

/** Event Timing runs from the touch to the frame's presentation. Only a trace has it unrounded. */
async function latencies(
  browser: Browser,
  {page, devTools}: Subject,
  places: ReadonlyArray<{x: number; y: number}>,
): Promise<number[]> {
  await browser.startTracing(page, {categories: ['devtools.timeline']});
  for (let touch = 0; touch < TOUCHES; touch++) {
    const touchPoints = [places[touch % places.length]];
    await sleep(PAUSE.least + Math.random() * PAUSE.frame);
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints,
    });
    await sleep(PAUSE.least);
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
    });
  }
  await sleep(2 * PAUSE.least);
  const events: TraceEvent[] = JSON.parse(
    String(await browser.stopTracing()),
  ).traceEvents;
  return events.flatMap(({name, args: {data}}) =>
    name === 'EventTiming' && data?.type === 'pointerdown' ? data.duration : [],
  );
}

async function compare(
  browser: Browser,
  address: string,
): Promise<Measurement[]> {
  const open = async (): Promise<Subject> => {
    const page = await browser.newPage(PHONE);
    return {page, devTools: await page.context().newCDPSession(page)};
  };
  const [ours, base] = [await open(), await open()];
  await base.page.setContent(BLANK);
  const {page} = ours;
  await page.goto(address);
  // It cannot be lost, however long the measuring takes.
  await page.locator('[data-row=games]').tap();
  await page.locator('[data-row=tetris-zen]').tap();
  await page.locator('[data-row=new]').tap();
  await page.locator('[data-name=start]').tap();
  const places = await Promise.all(
    ['left', 'right'].map(async name => {
      const {x, y, width, height} = (await page
        .locator(`[data-name=${name}]`)
        .boundingBox())!;
      return {x: x + width / 2, y: y + height / 2};
    }),
  );
  const rounds = await interleave(ROUNDS, {ours, base}, subject =>
    latencies(browser, subject, places),
  );
  if (await page.locator('.dialog').count())
    throw new Error('The game stopped');
  const samples = each(rounds, all => all.flat());
  return [
    ratio(
      {name: 'Touch to frame, median', unit: 'ms', atMost: 1.2},
      each(samples, median),
    ),
    ratio(
      {name: 'Touch to frame, 95th percentile', unit: 'ms'},
      each(samples, all => percentile(all, 95)),
    ),
  ];
}

export function measure(): Promise<Measurement[]> {
  return withServedGame(async address => {
    const browser = await launchChromium();
    return compare(browser, address).finally(() => browser.close());
  });
}
