import {App} from './app.ts';

/** How often the power-on has shown, and how many tunes have begun. */
declare const seen: {waves: number; tunes: number};

let app: App;
beforeAll(async () => {
  app = await App.open();
  await app.page.addInitScript(`
    window.seen = {waves: 0, tunes: 0};
    addEventListener('animationstart', () => seen.waves++);
    const {start} = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      seen.tunes++;
      start.call(this, time);
    }`);
});
afterAll(App.closeAll);

async function switchOn(): Promise<void> {
  await app.menu('menu');
  await app.page.reload();
  await app.sees('.menu');
}

test('it plays once, and then nothing is left moving', async () => {
  await switchOn();
  await app.page.waitForFunction(() => seen.tunes > 0);
  await app.sees('.glass:not(:has(.power-on))');
  expect(await app.page.evaluate(() => seen.tunes)).toBe(1);
  expect(await app.page.evaluate(() => document.getAnimations())).toEqual([]);
});

test('the first key ends it, and is not spent on that', async () => {
  await app.page.reload();
  await app.sees('.menu');
  await app.press('Right');
  await app.seesMenu('tetris');
  expect(await app.page.locator('.power-on').count()).toBe(0);
});

test('with reduced motion it is only heard', async () => {
  await app.page.emulateMedia({reducedMotion: 'reduce'});
  await switchOn();
  await app.page.waitForFunction(() => seen.tunes > 0);
  await app.sees('.glass:not(:has(.power-on))');
  expect(await app.page.evaluate(() => seen.waves)).toBe(0);
  await app.page.emulateMedia({reducedMotion: 'no-preference'});
});

test('it has a switch', async () => {
  await app.menu('settings');
  await app.set('powerOn', 'Off');
  await switchOn();
  // Only waiting can show that nothing happens; a slow machine cannot fail it.
  await app.page.waitForTimeout(500);
  expect(await app.page.evaluate(() => seen)).toEqual({waves: 0, tunes: 0});
});
