/** @fileoverview A real cup, between the starter bot and variations of it. */

import {execFileSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';

import {scratchFolder} from '../../bench/support/scratch.ts';
import {launchHeadless} from '../../test/support/chromium.ts';
import {Album} from './album.ts';

const STARTER = 'src/cli/starters/snake.js';
const NEAREST = 'moves.sort((a, b) => a.distance - b.distance)[0]';

/** Which of its safe moves each takes. */
const BOTS = {
  greedy: NEAREST,
  dreamer: `Math.random() < 0.3 ? moves[0] : ${NEAREST}`,
  wanderer: 'moves[Math.floor(Math.random() * moves.length)]',
  shy: NEAREST.replace('[0]', '.at(-1)'),
  stubborn: 'moves[0]',
  reckless: `question.${NEAREST}`,
  broken: 'undefined',
};

export async function cup(): Promise<void> {
  const [bots, out] = [scratchFolder(), scratchFolder()];
  for (const [name, choice] of Object.entries(BOTS)) {
    const text = readFileSync(STARTER, 'utf8').replace(NEAREST, choice);
    writeFileSync(join(bots, `${name}.js`), text);
  }
  const flags = ['--games', '2', '--seed', '1', '--out', out];
  execFileSync('bin/brickgame', ['tournament', 'snake-duel', bots, ...flags], {
    stdio: 'ignore',
  });
  const browser = await launchHeadless();
  const album = new Album();
  const page = await browser.newPage({
    viewport: {width: 1100, height: 620},
    locale: 'en',
  });
  await page.goto(pathToFileURL(join(out, 'index.html')).href);
  await page.locator('tbody').first().waitFor();
  await album.add(page);
  await browser.close();
  album.saveRow('cup.png');
}
