import {writeFileSync} from 'node:fs';
import {join} from 'node:path';

import {PALETTES} from '../../../src/renderer/field/palette.ts';
import {eventually} from '../../support/eventually.ts';
import {App, scratchFolder, xdotool} from './app.ts';

afterEach(App.closeAll);

const boundsOf = (app: App) => app.withWindow(window => window.getBounds());
const pictureOf = (app: App) =>
  app.page.evaluate(() => document.querySelector('canvas')!.toDataURL());

async function seesFullScreen(app: App, wanted: boolean): Promise<void> {
  await eventually(async () =>
    expect(await app.withWindow(window => window.isFullScreen())).toBe(wanted),
  );
}

test('looks apply at once, and come back with the window’s place', async () => {
  const first = await App.open();
  const id = await first.windowId();
  await xdotool('windowsize', '--sync', id, '700', '640');
  await xdotool('windowmove', '--sync', id, '120', '90');
  await first.menu('settings');
  await first.set('theme', 'Colour');
  await first.set('caseColour', 'Teal');
  await first.press('F2');
  const looks = '[data-case-colour="teal"] main > .glass[data-theme="colour"]';
  await first.sees(looks);
  const bounds = await boundsOf(first);
  expect(bounds).toMatchObject({width: 700, height: 640});
  await first.press('F11');
  await first.sees('[data-row="fullScreen"]', 'On');
  await first.kill('SIGTERM');

  const second = await App.open({home: first.home});
  await second.sees(looks);
  await seesFullScreen(second, true);
  await second.press('F11');
  await seesFullScreen(second, false);
  await eventually(async () => expect(await boundsOf(second)).toEqual(bounds));
});

test('full screen hides the menu bar, and leaving it brings the bar back', async () => {
  const app = await App.open();
  const height = await app.page.evaluate(() => innerHeight);
  for (const isFull of [true, false, true, false]) {
    await app.press('F11');
    await seesFullScreen(app, isFull);
    await app.page.waitForFunction(
      ([isFull, height]) => innerHeight === (isFull ? screen.height : height),
      [isFull, height],
    );
    expect(await app.withWindow(w => w.isMenuBarVisible())).toBe(!isFull);
  }
});

test('a window left on a screen that is gone opens on this one', async () => {
  const home = scratchFolder();
  const bounds = {x: 9000, y: -4000, width: 800, height: 700};
  const placement = {version: 1, bounds, maximized: false};
  writeFileSync(join(home, 'window.json'), JSON.stringify(placement));
  const {x, y} = await boundsOf(await App.open({home}));
  expect(x).toBeCloseTo(400, -2);
  expect(y).toBeCloseTo(150, -2);
});

test('the menu moves, in the system’s language and darkness', async () => {
  const app = await App.open({env: {LANGUAGE: 'ru_RU:en'}});
  await app.sees('html[lang="ru"]');
  const title = await app.electron.evaluate(
    ({Menu}) => Menu.getApplicationMenu()!.items[0].label,
  );
  expect(title).toBe('Игра');

  await app.sees('[data-theme="lcd"]');
  await app.electron.evaluate(({nativeTheme}) => {
    nativeTheme.themeSource = 'dark';
  });
  await app.sees('[data-theme="backlit"]');

  const moving = await pictureOf(app);
  await eventually(async () => expect(await pictureOf(app)).not.toBe(moving));
});

test('with reduced motion, the menu’s preview stands still', async () => {
  const app = await App.open({
    mode: 'tetris',
    args: ['--force-prefers-reduced-motion'],
  });
  // Playwright hides the system's wish until told not to.
  await app.page.emulateMedia({reducedMotion: null});
  // The page hears of it as its next frame begins.
  await app.page.evaluate(() => new Promise(requestAnimationFrame));
  await app.press('Down');
  await app.sees('[data-row="games"]:focus');
  const still = await pictureOf(app);
  // Only waiting can show that nothing happens; a slow machine cannot fail it.
  await app.page.waitForTimeout(700);
  expect(await pictureOf(app)).toBe(still);
});

test('cells are square and sharp at a fractional pixel ratio', async () => {
  const app = await App.open({
    mode: 'tetris',
    args: ['--force-device-scale-factor=1.25'],
  });
  await app.start();
  const field = await app.page.evaluate(() => {
    const canvas = document.querySelector('canvas')!;
    const {width, height} = canvas;
    const {data} = canvas.getContext('2d')!.getImageData(0, 0, width, height);
    const colours = new Set<string>();
    for (let at = 0; at < data.length; at += 4) {
      const bytes = [...data.subarray(at, at + 3)];
      const pairs = bytes.map(byte => byte.toString(16).padStart(2, '0'));
      colours.add(`#${pairs.join('')}`);
    }
    const shown = canvas.getBoundingClientRect().width * devicePixelRatio;
    return {width, height, shown, colours: [...colours].sort()};
  });
  const {glass, ink, faint, shadow} = PALETTES.lcd;
  expect(field.shown).toBeCloseTo(field.width, 1);
  expect((field.height - field.width) % 10).toBe(0);
  expect(field.colours).toEqual([glass, ink, faint, shadow].sort());
});
