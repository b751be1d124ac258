import {displayOf} from '../../../src/controller/play/display.ts';
import {translator} from '../../../src/controller/texts/resources.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {MODES} from '../../../src/games/modes.ts';
import {onScreen} from '../../../src/main/placement.ts';
import {wellsMode} from '../../support/wells.ts';
import {App} from './app.ts';
import {findClipping} from './clipping.ts';

/** A 1366 × 768 screen less a task bar, and the menu bar within the window. */
const LAPTOP = onScreen(undefined, [{x: 0, y: 0, width: 1366, height: 728}]);
const MENU_BAR = 30;

let app: App;
beforeAll(async () => void (app = await App.open()));
beforeEach(() => app.resize(LAPTOP.width, LAPTOP.height - MENU_BAR));
afterAll(App.closeAll);

const boxesOf = (selector: string) =>
  app.page
    .locator(selector)
    .evaluateAll(all => all.map(each => each.getBoundingClientRect().toJSON()));

function displayAfter(time: number, mode) {
  const options = resolveOptions(mode);
  const game = LoggedGame.automatic({mode, options, seed: 1});
  game.advance(time);
  return displayOf(translator('en'), game.setup, game.view(), {
    viewpoint: 'player',
    best: 0,
  });
}

let shown = 0;

/** Shows a display over a page that is still, so that nothing replaces it. */
async function show(display): Promise<void> {
  const title = `Display ${++shown}`;
  await app.menu('about');
  await app.show({panel: null, display: {...display, title}});
  await app.sees('.game h1', title);
  await app.page.evaluate(() => new Promise(requestAnimationFrame));
}

test('on a 1366 × 768 screen, Sprint’s cells are at least 24 px', async () => {
  await app.menu('tetris-sprint');
  await app.start();
  await app.sees('[data-body="landscape"]');
  const [{width}] = await boxesOf('.playfield canvas');
  // The frame adds less than a pixel to each of the ten columns.
  expect(Math.floor(width / 10)).toBeGreaterThanOrEqual(24);
});

test('the buttons have one place in each of the two bodies', async () => {
  const places = new Set<string>();
  const note = async () =>
    places.add(JSON.stringify(await boxesOf('.case, .case-button')));
  for (const page of ['settings', 'scores', 'help', 'games']) {
    await app.menu(page);
    await note();
  }
  for (const mode of MODES) {
    await app.menu(mode.id);
    await app.seesMenu(mode.id);
    await note();
  }
  expect(places.size).toBe(1);
  for (const mode of MODES) {
    await show(displayAfter(0, mode));
    await note();
  }
  expect(places.size).toBe(2);
});

test.each([2, 3, 4])(
  'a mode of %d wells, new to the app, draws',
  async count => {
    await show(displayAfter(5000, wellsMode(count)));
    for (const part of ['h2', '.playfield canvas', '.held', '.queue', 'dl']) {
      expect(await boxesOf(`.side ${part}`)).toHaveLength(count);
    }
    const wells = await boxesOf('.playfield canvas');
    for (const [index, {left, width}] of wells.entries()) {
      expect(width).toBeGreaterThan(90);
      expect(left).toBeGreaterThan(wells[index - 1]?.right ?? 0);
    }
    expect(await app.page.evaluate(findClipping)).toEqual([]);
  },
);

test('each well has its own cells, banners and meter; a minor one is smaller', async () => {
  const [early, late] = [0, 5000].map(time => displayAfter(time, wellsMode(2)));
  const meter = {rows: 3, ripe: 1};
  const rival = {...late.fields[1], minor: true, meter, banners: ['Tetris']};
  await show({
    ...early,
    fields: [{...early.fields[0], marks: []}, rival],
    sides: [{name: 'You'}, {name: 'Sam', badge: 'Autopilot'}],
  });
  const [mine, theirs] = await boxesOf('.playfield canvas');
  expect(theirs.height).toBeLessThan(0.9 * mine.height);
  for (const part of ['.badge', '.banners p', '[data-ripe="true"]']) {
    expect(await boxesOf(part)).toHaveLength(1);
    await app.sees(`.side[data-player="1"] ${part}`);
  }
  const floorColours = await app.page
    .locator('.playfield canvas')
    .evaluateAll((all: HTMLCanvasElement[]) =>
      all.map(canvas => {
        const {width, height} = canvas;
        const row = [5, height - width / 16, width - 10, 1] as const;
        return Math.min(...canvas.getContext('2d')!.getImageData(...row).data);
      }),
    );
  // The empty well's floor is unlit, and the other's has dark ink on it.
  expect(floorColours.map(darkest => darkest < 50)).toEqual([false, true]);
});

test.each([
  [1366, 658],
  [320, 568],
  [568, 320],
])(
  'at %d × %d no game is clipped, or covered by the headline',
  async (width, height) => {
    await app.resize(width, height);
    for (const mode of [...MODES, wellsMode(4)]) {
      const headline = 'Press a steering key or Enter to start';
      await show({...displayAfter(0, mode), headline});
      const [prompt] = await boxesOf('.prompt');
      const covered = (await boxesOf('.playfield canvas')).filter(
        ({left, right, top, bottom}) =>
          Math.min(right, prompt.right) > Math.max(left, prompt.left) &&
          Math.min(bottom, prompt.bottom) > Math.max(top, prompt.top),
      );
      const clipped = await app.page.evaluate(findClipping);
      expect([mode.id, ...covered, ...clipped]).toEqual([mode.id]);
    }
  },
);

test('on a phone the case fills the screen', async () => {
  await app.resize(320, 568);
  expect(await boxesOf('.case')).toMatchObject([{width: 320, height: 568}]);
});
