import axe from 'axe-core';

import {App} from './app.ts';
import {findClipping} from './clipping.ts';
import {tour} from './tour.ts';

/** A tour is some sixty screens, and must pass on a busy machine too. */
const TOUR_TIMEOUT = 400_000;

/** Screens of one kind share their markup, but for these. */
const UNUSUAL = /^game: (snake-duel|tetris-marathon)$/;

afterEach(App.closeAll);

async function violations(app: App): Promise<string[]> {
  const {violations} = await app.page.evaluate<axe.AxeResults>(
    'axe.run({resultTypes: ["violations"], preload: false})',
  );
  return violations.flatMap(({id, nodes}) =>
    nodes.map(({html}) => `${id} in ${html}`),
  );
}

test.each([
  ['en', 'lcd'],
  ['ru', 'backlit'],
  ['zh', 'colour'],
] as const)(
  'in %s on the %s screen, the smallest window clips nothing and axe finds nothing',
  async (language, theme) => {
    const app = await App.open({language, seed: 1});
    await app.page.evaluate(axe.source);
    const narrowest = await app.withWindow(window => {
      const [width, height] = window.getMinimumSize();
      window.setSize(width, height);
      return width;
    });
    await app.page.waitForFunction(width => innerWidth === width, narrowest);
    await app.menu('settings');
    for (
      let steps = ['lcd', 'backlit', 'colour'].indexOf(theme);
      steps >= 0;
      steps--
    ) {
      await app.choose('theme');
    }
    await app.sees(`[data-theme="${theme}"]`);

    const faults: string[] = [];
    const audited = new Set<string>();
    for await (const screen of tour(app)) {
      const [kind] = screen.split(':');
      const found = await app.page.evaluate(findClipping);
      if (!audited.has(kind) || UNUSUAL.test(screen)) {
        found.push(...(await violations(app)));
      }
      audited.add(kind);
      faults.push(...found.map(fault => `${screen}: ${fault}`));
    }
    expect(faults).toEqual([]);
  },
  TOUR_TIMEOUT,
);

test('those checks do find a label too long and a button unnamed', async () => {
  const app = await App.open();
  await app.page.evaluate(axe.source);
  await app.page.evaluate(() => {
    document.querySelector('.pager h2')!.textContent = 'W'.repeat(40);
    document.querySelector('.pager button')!.ariaLabel = null;
  });
  expect((await app.page.evaluate(findClipping)).join()).toMatch('spills');
  expect((await violations(app)).join()).toMatch('button-name');
});

test('a screen reader hears the game, the pause and the result', async () => {
  const app = await App.open({mode: 'tetris-marathon'});
  await app.sees('[role="status"]', 'Marathon');
  await app.start();
  await app.sees('[role="status"]', 'Score 0, level 1');
  await app.press('p');
  await app.sees('[role="status"]', 'Paused');
  await app.resume();
  await app.topOut();
  await app.sees('[role="status"]', /Score: \d+/);

  // Tab leads on from the cursor, to controls that show their focus.
  await app.sees('[data-row="again"]:focus');
  await app.press('Tab');
  await app.sees('[data-row="replay"][data-cursor="true"]:focus');
  await app.press('shift+Tab');
  await app.sees('[data-row="again"][data-cursor="true"]:focus');
  await app.press('shift+Tab');
  await app.sees('.icon:focus-visible');
});
