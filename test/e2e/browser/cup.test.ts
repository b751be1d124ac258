import {copyFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';

import {launchHeadless} from '../../support/chromium.ts';
import {afterTest, scratchFolder} from '../../support/clean_up.ts';
import {eventually} from '../../support/eventually.ts';
import {run} from '../terminal/run.ts';

test("a cup's page shows names as text, and plays a game from the disk", async () => {
  const name = '<img src=x>';
  const home = scratchFolder();
  copyFileSync('src/cli/starters/snake.js', join(home, `${name}.js`));
  writeFileSync(join(home, 'bo.js'), 'missing()');
  const {code, stderr} = await run(
    'brickgame tournament duel . --games 2',
    home,
  );
  expect(code).toBe(0);
  expect(stderr.match(/ReferenceError/g)).toHaveLength(1);
  const folder = join(home, 'cup-snake-duel');
  const verified = await run(
    `brickgame replay --verify ${folder}/replays/0001-*`,
  );
  expect(verified).toMatchObject({code: 0});

  const browser = await launchHeadless();
  afterTest(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', error => errors.push(error));
  await page.goto(`${pathToFileURL(join(folder, 'index.html'))}`);
  await page.getByRole('table').waitFor();
  expect(await page.locator('tbody th').allInnerTexts()).toEqual([name, 'bo']);
  expect(await page.locator('tbody .brick.won').count()).toBe(4);
  await page
    .getByRole('link', {name: `${name} – bo: Won`})
    .first()
    .click();
  const field = page.locator('canvas[aria-label]').first();
  await eventually(async () => {
    const {y, height} = await field.boundingBox();
    expect(y).toBeGreaterThan(
      (await page.locator('#caption').boundingBox()).height,
    );
    expect(height).toBeGreaterThan(page.viewportSize().height / 3);
  });
  expect(await page.locator('#caption').innerText()).toMatch(/bo crashed/);
  expect(await page.locator('img').count()).toBe(0);
  await page.keyboard.press('Escape');
  await page.getByRole('table').waitFor();
  expect(errors).toEqual([]);
});
