import {bodyFor, fit} from '../../../src/renderer/device/body.ts';

test.each([
  [1366, 670, 'upright', 'upright', false],
  [1366, 670, 'landscape', 'landscape', false],
  [700, 1000, 'landscape', 'upright', false],
  [320, 568, 'landscape', 'upright', true],
  [568, 320, 'upright', 'landscape', true],
] as const)(
  'a room of %d × %d, where %s is wanted, gets %s',
  (width, height, wanted, body, fills) => {
    expect(fit({width, height}, 'device', wanted)).toMatchObject({body, fills});
  },
);

test('a tablet with no case is filled, as a phone is', () => {
  const fills = (layout, isTouch) =>
    fit({width: 820, height: 1100}, layout, 'upright', isTouch).fills;
  expect([
    fills('screen', true),
    fills('screen', false),
    fills('device', true),
  ]).toEqual([true, false, false]);
});

test('everything grows with the room', () => {
  const [small, large] = [1, 3].map(
    times =>
      fit({width: 1280 * times, height: 720 * times}, 'device', 'upright').rem,
  );
  expect(large).toBeCloseTo(3 * small);
});

test('a wide field wants the landscape body in play, but not in the menu', () => {
  const display = {fields: [{grid: {width: 30, height: 20}}]};
  const bodyUnder = (kind, last) =>
    bodyFor({display, panel: kind && {kind}} as never, last);
  expect(bodyUnder(null, 'upright')).toBe('landscape');
  expect(bodyUnder('menu', 'landscape')).toBe('upright');
  expect(bodyUnder('question', 'upright')).toBe('upright');
  expect(bodyUnder('question', 'landscape')).toBe('landscape');
});
