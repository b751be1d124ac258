import {MODES} from '../../../src/games/modes.ts';
import {eventually} from '../../support/eventually.ts';
import {sprintByThumb} from '../../support/thumb.ts';
import {findClipping} from '../desktop/clipping.ts';
import {serve} from '../server/command.ts';
import {figure, onPlainHttp, openTab, phone} from './phone.ts';

const SIZES = [
  [320, 500],
  [390, 844],
  [740, 300],
];

/** A phone with no case, whose first game has the seed 0. */
async function open(options = {}) {
  const {url} = await serve();
  const context = await phone(390, 664, options);
  await context.addInitScript('Math.random = () => 0');
  const page = await openTab(context, onPlainHttp(`${url}/play`));
  await page.row('more').tap();
  await page.row('settings').tap();
  await page.row('layout').locator('.stepper').last().tap();
  await page.locator('.back').tap();
  return page;
}

async function start(page, mode: string) {
  await page.row('games').tap();
  await page
    .locator('.tile')
    .nth(MODES.findIndex(({id}) => id === mode))
    .tap();
  await page.row('new').tap();
  await page.locator('.game').waitFor();
  if (await page.row('easy').count()) await page.row('easy').tap();
}

/** Runs in the page. Names what is too small to press or read, or is covered. */
function findFaults() {
  const boxOf = element => element.getBoundingClientRect();
  const all = selector =>
    [...document.querySelectorAll(selector)].filter(each =>
      each.checkVisibility(),
    );
  const field = boxOf(
    document.querySelector('.bare > .playfield canvas, .fields'),
  );
  const share = Math.max(field.width / innerWidth, field.height / innerHeight);
  const controls = all('.glass-buttons button, .timeline input').filter(
    each => {
      const {width, height, right, bottom} = boxOf(each);
      return (
        Math.min(width, height) < 43.9 ||
        right > innerWidth ||
        bottom > innerHeight
      );
    },
  );
  const labels = all('.game :is(dt, figcaption, h2, p)').filter(
    each => parseFloat(getComputedStyle(each).fontSize) < 10,
  );
  const covered = all('.readout').filter(each => {
    const {left, right, top, bottom} = boxOf(each);
    return all('.prompt, .remark, .glass-buttons button')
      .map(boxOf)
      .some(
        box =>
          left < box.right &&
          box.left < right &&
          top < box.bottom &&
          box.top < bottom,
      );
  });
  return [
    ...[...controls, ...labels, ...covered].map(each => each.outerHTML),
    ...(share < 0.75 ? [`the field has ${share} of the room`] : []),
  ];
}

async function expectFit(page, name: string) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({width, height});
    await eventually(async () => {
      // Turning the phone pauses.
      if (await page.row('resume').count()) await page.row('resume').tap();
      expect([
        name,
        width,
        ...(await page.evaluate(findClipping)),
        ...(await page.evaluate(findFaults)),
      ]).toEqual([name, width]);
    });
  }
}

test('gestures alone clear a line of Sprint', async () => {
  const page = await open();
  await start(page, 'tetris-sprint');
  await page.getByText('Flick down').waitFor();
  await page.locator('.countdown').waitFor({state: 'detached'});
  const {x, width} = await page.locator('.playfield canvas').boundingBox();
  let clock = Date.now();
  for (const {paths, lines} of sprintByThumb(0, (width - 6) / 10)) {
    for (const path of paths) {
      // The events bear their own times, so a busy machine does not slow the finger.
      const send = (type, {time, ...at}) =>
        page.devTools.send('Input.dispatchTouchEvent', {
          type,
          touchPoints:
            type === 'touchEnd' ? [] : [{x: x + width / 2 + at.x, y: at.y}],
          timestamp: (clock + time) / 1000,
        });
      for (const [index, sample] of path.entries())
        await send(index === 0 ? 'touchStart' : 'touchMove', sample);
      await send('touchEnd', path.at(-1));
      clock += path.at(-1).time + 50;
    }
    if (lines === 0) continue;
    const left = `${40 - lines}`;
    await eventually(async () =>
      expect(await figure(page, 'linesLeft')).toBe(left),
    );
    break;
  }
  expect(await page.getByText('Flick down').count()).toBe(0);
});

test('each kind of game fills the phone', async () => {
  const page = await open({locale: 'ru'});
  for (const mode of ['tetris-marathon', 'tetris-versus', 'snake-stages']) {
    await start(page, mode);
    await expectFit(page, mode);
    await page.locator('[data-name=pause]').tap();
    await page.row('menu').tap();
  }
});

test('the end of a replay hides no figure, and its controls are for thumbs', async () => {
  const page = await open({locale: 'ru'});
  for (const name of ['tetris', 'tetris-versus']) {
    const choice = page.waitForEvent('filechooser');
    await page.row('scores').tap();
    await page.row('openReplay').tap();
    await (
      await choice
    ).setFiles(`test/games/core/replays/${name}.brickreplay`);
    await page.getByRole('slider').press('End');
    await page.locator('.headline').waitFor();
    await expectFit(page, name);
    await page.locator('.playback [data-name=menu]').tap();
  }
});
