import axe from 'axe-core';

import {App} from './app.ts';
import {findClipping} from './clipping.ts';
import {tour} from './tour.ts';

/** A tour is some fifty screens, and must pass on a busy machine too. */
const TOUR_TIMEOUT = 400_000;

/** Screens of one kind share their markup, but for these. */
const UNUSUAL = /^game: (snake-duel|tetris-marathon)$/;

/** What a language or a theme can break. The other rules judge the markup. */
const LOOKS = ['color-contrast', 'html-has-lang', 'html-lang-valid'];

afterEach(App.closeAll);

async function violations(app: App, runOnly?: string[]): Promise<string[]> {
  const options = {runOnly, resultTypes: ['violations'], preload: false};
  const {violations} = await app.page.evaluate<axe.AxeResults>(
    `axe.run(${JSON.stringify(options)})`,
  );
  return violations.flatMap(({id, nodes}) =>
    nodes.map(({html}) => `${id} in ${html}`),
  );
}

test.each([
  {language: 'en', theme: 'lcd', reducedMotion: 'no-preference'},
  // With reduced motion a game's end is short, and there is less to draw.
  {language: 'ru', theme: 'backlit', reducedMotion: 'reduce', rules: LOOKS},
  {language: 'zh', theme: 'colour', reducedMotion: 'reduce', rules: LOOKS},
])(
  'in $language on the $theme screen, the smallest window clips nothing and axe finds nothing',
  async ({language, theme, reducedMotion, rules}) => {
    const app = await App.open({language, seed: 1});
    await app.page.emulateMedia({reducedMotion});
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
        found.push(...(await violations(app, rules)));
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
    document.querySelector('.tabs span')!.textContent = 'W'.repeat(40);
    document.querySelector('.tabs button + button span')!.remove();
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
  await app.sees('[data-row="raceRecord"][data-cursor="true"]:focus');
  await app.press('shift+Tab');
  await app.sees('[data-row="again"][data-cursor="true"]:focus');
  await app.press('shift+Tab');
  await app.sees('.icon:focus-visible');
});
