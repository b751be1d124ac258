/**
 * @fileoverview From a touch on Left or Right until the moved piece is in the X
 * server's frame buffer, beside a blank page that moves a square. Chromium has a
 * window of a phone's size, and gets its touches through DevTools.
 *
 * The game's field is a `desynchronized` canvas, which need not wait for the next
 * frame as the blank page's does. So that the ratio is of the game's own work, it
 * is denied that kind, as some browsers deny it. The last row allows it.
 */

import {setTimeout as sleep} from 'node:timers/promises';

import {chromium, type Page} from 'playwright-core';

import {PALETTES} from '../src/renderer/field/palette.ts';
import {chromiumOptions} from '../test/support/chromium.ts';
import {each, interleave, percentile, ratio} from './support/comparison.ts';
import {keyLatencies} from './support/key_latency.ts';
import type {Measurement} from './support/measurement.ts';
import {Screen} from './support/screen.ts';
import {PHONE, withServedGame} from './support/served.ts';

const ROUNDS = 3;
const SETTLING_MS = 1500;
const {glass, ink} = PALETTES.lcd;

const BLANK = `<meta name="viewport" content="width=device-width">
<body style="touch-action: none"><canvas width="200" height="400"></canvas>
<p data-name="left">Left<p data-name="right">Right<script>
const pen = document.querySelector('canvas').getContext('2d', {alpha: false});
function fill(colour, ...place) {
  pen.fillStyle = colour;
  pen.fillRect(...place);
}
let x = 80;
fill('${glass}', 0, 0, 200, 400);
fill('${ink}', x, 40, 20, 20);
addEventListener('touchstart', event => event.preventDefault(), {passive: false});
addEventListener('pointerdown', ({target}) => {
  fill('${glass}', x, 40, 20, 20);
  x += target.dataset.name === 'left' ? -20 : 20;
  fill('${ink}', x, 40, 20, 20);
});
</script>`;

async function centreOf(
  page: Page,
  name: string,
): Promise<{x: number; y: number}> {
  const box = (await page.locator(`[data-name=${name}]`).boundingBox())!;
  return {x: box.x + box.width / 2, y: box.y + box.height / 2};
}

async function latencies(
  screen: Screen,
  open: (page: Page) => Promise<void>,
): Promise<number[]> {
  const browser = await chromium.launch({
    ...chromiumOptions(),
    headless: false,
    env: {...process.env, ...screen.display.env},
  });
  try {
    const page = await browser.newPage(PHONE);
    await open(page);
    await sleep(SETTLING_MS);
    const devTools = await page.context().newCDPSession(page);
    const places = {
      Left: await centreOf(page, 'left'),
      Right: await centreOf(page, 'right'),
    };
    return await keyLatencies(screen, (side, down) => {
      void devTools.send('Input.dispatchTouchEvent', {
        type: down ? 'touchStart' : 'touchEnd',
        touchPoints: down ? [places[side]] : [],
      });
    });
  } finally {
    await browser.close();
  }
}

/** In Zen a piece neither falls nor locks, however long the measuring takes. */
async function openZen(page: Page, address: string): Promise<void> {
  await page.goto(address);
  for (const row of ['games', 'tetris-zen', 'new']) {
    await page.locator(`[data-row=${row}]`).tap();
  }
  // The hints for gestures leave the field once a button has been used.
  for (const name of ['left', 'right']) {
    await page.locator(`[data-name=${name}]`).tap();
  }
}

async function openWithOrdinaryCanvas(
  page: Page,
  address: string,
): Promise<void> {
  await page.addInitScript(`{
    const {prototype} = HTMLCanvasElement;
    const {getContext} = prototype;
    prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, {...options, desynchronized: false});
    };
  }`);
  await openZen(page, address);
}

export function measure(): Promise<Measurement[]> {
  return withServedGame(async address => {
    const pages = {
      ours: (page: Page) => openWithOrdinaryCanvas(page, address),
      quick: (page: Page) => openZen(page, address),
      base: (page: Page) => page.setContent(BLANK),
    };
    const rounds = await Screen.use(screen =>
      interleave(ROUNDS, pages, open => latencies(screen, open)),
    );
    const [middle, slow] = [50, 95].map(rank =>
      each(rounds, samples => percentile(samples.flat(), rank)),
    );
    const name = 'Touch to frame';
    return [
      ratio({name: `${name}, median`, unit: 'ms', atMost: 1.2}, middle),
      ratio({name: `${name}, 95th percentile`, unit: 'ms'}, slow),
      {
        name: `${name}, median, with the desynchronized canvas`,
        unit: 'ms',
        value: middle.quick,
      },
    ];
  });
}
