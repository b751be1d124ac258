/** @fileoverview The system's Chromium, for the server's page. */

import {writeFileSync} from 'node:fs';
import {join} from 'node:path';

import axe from 'axe-core';
import {type Browser, chromium, type Locator, type Page} from 'playwright-core';

import {launchHeadless} from '../../support/chromium.ts';
import {afterTest, scratchFolder} from '../../support/clean_up.ts';
import {findChromium} from '../../support/needs.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchHeadless();
});
afterAll(() => browser.close());

/** Another browser, started through `prefix`, such as on another computer. */
export async function browserThrough(prefix: string[]) {
  const executablePath = join(scratchFolder(), 'chromium');
  const script = `#!/bin/sh\nexec ${prefix.join(' ')} '${findChromium()}' "$@"\n`;
  writeFileSync(executablePath, script, {mode: 0o755});
  const other = await chromium.launch({executablePath});
  afterTest(() => other.close());
  return other;
}

/** Opens a page. A script error, or a request to another host, fails the test. */
export async function visit(address: string, options = {}, through = browser) {
  const page = await through.newPage({locale: 'en', ...options});
  const faults: string[] = [];
  page.setDefaultTimeout(45_000);
  page.on('pageerror', error => faults.push(error.message));
  page.on('console', message => {
    if (/Security Policy/.test(message.text())) faults.push(message.text());
  });
  afterTest(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(address);
  await page.locator('.lamp.lit').waitFor();
  return page;
}

export async function accessibilityFaults(page: Page) {
  await page.evaluate(axe.source);
  const {violations} = await page.evaluate<axe.AxeResults>('axe.run()');
  return violations.flatMap(({id, nodes}) => nodes.map(n => `${id} ${n.html}`));
}

/** A field as it is painted: `#` where the middle of a cell is dark. */
export async function paintedRows(
  canvas: Locator,
  width: number,
  height: number,
) {
  return canvas.evaluate(
    (element: HTMLCanvasElement, [width, height]) => {
      const pitch = Math.floor(element.height / height);
      const margin = (element.height - pitch * height) / 2;
      const middle = (index: number) => margin + (index + 0.5) * pitch;
      const isDark = (x: number, y: number) =>
        element.getContext('2d')!.getImageData(middle(x), middle(y), 1, 1)
          .data[1] < 100;
      return Array.from({length: height}, (_, y) =>
        Array.from({length: width}, (_, x) => (isDark(x, y) ? '#' : '.')).join(
          '',
        ),
      );
    },
    [width, height],
  );
}

/** The game, framed by the score page to show a replay. */
export function playerOn(page: Page) {
  return page.frameLocator('dialog iframe');
}
