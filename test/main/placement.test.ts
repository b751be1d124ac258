import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

import fc from 'fast-check';

import {
  onScreen,
  readPlacement,
  SMALLEST_SIZE,
  writePlacement,
} from '../../src/main/placement.ts';

const LAPTOP = {x: 0, y: 30, width: 1366, height: 738};
const MONITOR = {x: 1366, y: 0, width: 1920, height: 1080};
const ON_MONITOR = {x: 2000, y: 100, width: 900, height: 900};

describe('where the window opens', () => {
  test('at first, with room for a title bar on a 1366 × 768 laptop', () => {
    const bounds = {x: 0, y: 50, width: 1366, height: 698};
    expect(onScreen(undefined, [LAPTOP])).toEqual(bounds);
  });

  test('at first, over most of the height of a 4K screen', () => {
    const screen = {x: 0, y: 0, width: 3840, height: 2160};
    const bounds = {x: 451, y: 162, width: 2938, height: 1836};
    expect(onScreen(undefined, [screen])).toEqual(bounds);
  });

  test('where it was left', () => {
    expect(onScreen(ON_MONITOR, [LAPTOP, MONITOR])).toEqual(ON_MONITOR);
  });

  test('in the middle of the first screen, once its own is unplugged', () => {
    const bounds = {x: 233, y: 30, width: 900, height: 738};
    expect(onScreen(ON_MONITOR, [LAPTOP])).toEqual(bounds);
  });

  test('wholly on one screen, whatever was stored', () => {
    const whole = fc.integer({min: -5000, max: 5000});
    const stored = fc.record({x: whole, y: whole, width: whole, height: whole});
    const property = fc.property(fc.option(stored), wanted => {
      const areas = [LAPTOP, MONITOR];
      const {x, y, width, height} = onScreen(wanted ?? undefined, areas);
      const area = x < MONITOR.x ? LAPTOP : MONITOR;
      expect(Math.min(x - area.x, y - area.y)).toBeGreaterThanOrEqual(0);
      expect(x + width).toBeLessThanOrEqual(area.x + area.width);
      expect(y + height).toBeLessThanOrEqual(area.y + area.height);
      expect(width).toBeGreaterThanOrEqual(SMALLEST_SIZE.width);
      expect(height).toBeGreaterThanOrEqual(SMALLEST_SIZE.height);
    });
    fc.assert(property, {seed: 1});
  });
});

describe('the file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'brickgame-'));
  const path = join(folder, 'window.json');
  const placement = {bounds: ON_MONITOR, maximized: true};
  afterAll(() => rmSync(folder, {recursive: true}));

  test('is read as it was written', () => {
    writePlacement(path, placement);
    expect(readPlacement(path)).toEqual(placement);
  });

  test.each(['', '{"version":1,"bounds":{"x":"far"}}', 'null'])(
    'is passed over when it holds %j',
    text => {
      writeFileSync(path, text);
      expect(readPlacement(path)).toBeUndefined();
    },
  );

  test('is done without where it cannot be written', () => {
    const nowhere = join(folder, 'missing', 'window.json');
    writePlacement(nowhere, placement);
    expect(readPlacement(nowhere)).toBeUndefined();
  });
});
