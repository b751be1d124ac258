import {readFileSync} from 'node:fs';

import {UserAction} from '../../../src/games/core/actions.ts';
import {MODES} from '../../../src/games/modes.ts';
import {parseReplay} from '../../../src/games/replay_file.ts';
import {eventually} from '../../support/eventually.ts';
import {serve} from '../server/command.ts';
import {openTab, phone} from './phone.ts';

const MARATHON = MODES.findIndex(({id}) => id === 'tetris-marathon');

async function open(...size: number[]) {
  const {url} = await serve();
  return openTab(await phone(...size), `${url}/play`);
}

test('the case fills each phone, with buttons for thumbs that keep apart', async () => {
  const page = await open();
  await page.begin(MARATHON);
  for (const [width, height] of [
    [320, 568],
    [375, 553],
    [390, 844],
    [844, 390],
    [568, 320],
  ]) {
    await page.setViewportSize({width, height});
    await page
      .locator(`[data-body=${width > height ? 'landscape' : 'upright'}]`)
      .waitFor();
    await page.push('start');
    await page.locator('[data-name=extra3][aria-hidden=false]').waitFor();
    expect(await page.locator('.case').boundingBox()).toEqual({
      x: 0,
      y: 0,
      width,
      height,
    });
    const faults = await page
      .locator('.case-button:visible')
      .evaluateAll(buttons =>
        buttons.flatMap(button => {
          const {left, top, right, bottom, width, height} =
            button.getBoundingClientRect();
          const [x, y] = [(left + right) / 2, (top + bottom) / 2];
          const isOwn = [
            [x - 20, y],
            [x + 20, y],
            [x, y - 20],
            [x, y + 20],
          ].every(([x, y]) => button.contains(document.elementFromPoint(x, y)));
          return isOwn && Math.min(width, height) > 43.9
            ? []
            : button.dataset.name;
        }),
      );
    expect([width, faults]).toEqual([width, []]);
  }
});

test('the pad keeps its arrows in a match against a friend', async () => {
  const page = await open();
  await page.row('games').tap();
  await page.locator('.tile', {hasText: 'Versus'}).tap();
  await page.row('new').tap();
  await page.row('human').tap();
  await page.locator('[data-name=extra3][aria-hidden=false]').waitFor();
  expect(await page.locator('.well svg:visible').count()).toBe(4);
});

test('buttons act on touch-down, buzz, hold, slide and work together', async () => {
  const page = await open();
  await page.begin(MARATHON);
  await page.evaluate('buzzes = 0; navigator.vibrate = () => ++buzzes; 0');
  const sunk = (...names: string[]) =>
    eventually(async () =>
      expect(
        await page
          .locator('.sunk')
          .evaluateAll(all => all.map(each => each.dataset.name)),
      ).toEqual(names),
    );
  await page.touch('Start', 'left');
  await sunk('left');
  await page.touch('Move', 'right');
  await sunk('right');
  await page.touch('Start', 'right', 'extra1');
  await sunk('right', 'extra1');
  await page.touch('Move', 'right', 'menu');
  await page.touch('Cancel');
  await sunk();
  expect(await page.evaluate('buzzes')).toBe(3);
  expect(await page.locator('.dialog').count()).toBe(0);
});

test('a swipe steers a snake, and nothing scrolls, zooms or selects', async () => {
  const page = await open();
  await page.row('new').tap();
  const {x, y} = await page.centre('glass');
  await page.touch('Start', {x, y});
  await page.touch('Move', {x: x - 30, y});
  await page.touch('Move', {x: x - 90, y});
  await page.touch('End');
  await page.locator('.dialog[data-kind]').waitFor();
  await page.row('replay').waitFor();
  await page.waitForTimeout(500);
  await page.row('replay').tap();
  const download = page.waitForEvent('download');
  await page.keyboard.press('KeyE');
  const file = readFileSync(await (await download).path());
  expect(parseReplay(file).inputs[0]).toMatchObject({
    action: UserAction.Left,
  });

  await page.touch('Start', {x: x - 20, y}, {x: x + 20, y});
  await page.touch('Move', {x: x - 120, y: y - 90}, {x: x + 120, y: y - 60});
  await page.touch('End');
  expect(
    await page.evaluate(
      '[visualViewport.scale, scrollY, String(getSelection())]',
    ),
  ).toEqual([1, 0, '']);
});

test('Back pauses, then goes back a screen at a time, and leaves from the menu', async () => {
  const page = await open();
  const back = () => page.evaluate('history.back()');
  await page.row('more').tap();
  await page.row('settings').tap();
  await page.row('keys').tap();
  await back();
  await page.row('language').waitFor();
  await back();
  await page.row('new').waitFor();
  await page.begin(MARATHON);
  await back();
  await page.row('resume').waitFor();
  await page.row('menu').tap();
  await eventually(async () =>
    expect(await page.evaluate('history.state')).toBeNull(),
  );
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});
