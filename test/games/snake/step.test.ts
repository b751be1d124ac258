import {snakeOn} from './pictures.ts';

test('a snake steps on its own when the timer runs out', () => {
  const game = snakeOn('>>H..');
  game.wait(349);
  game.shows('>>H..');
  game.wait(1);
  game.shows('.>>H.');
  expect(game.stats()).toMatchObject({time: 350, length: 3, steps: 1});
});

test('an apple gives a point, and a cell on the step that eats it', () => {
  const game = snakeOn('>>H*.');
  game.step();
  game.shows('>>>H.');
  expect(game.scores()).toEqual([1]);
  expect(game.sounds()).toEqual(['eat']);
  game.step();
  game.shows('.>>>H');
});

test('a snake may follow its tail, round and round a square', () => {
  const game = snakeOn(`
    H<
    >^`);
  game.drive('v');
  game.shows(`
    v<
    H^`);
  for (const turn of '>^<v>^<v') {
    game.drive(turn);
    expect(game.picture().join('')).toMatch(/^[H<>^v]{4}$/);
  }
  expect(game.scene().status).toBe('playing');
});

test('the cell before the tail is not safe', () => {
  const picture = `
    .H<
    >>^`;
  const game = snakeOn(picture);
  game.drive('v');
  game.shows(picture);
  expect(game.scene()).toMatchObject({
    status: 'lost',
    result: {reason: 'snake', winner: null},
    fields: [{marks: [{kind: 'crash', x: 1, y: 1}]}],
  });
});

test.each([
  ['the right edge', '.>>H', 'wall', {x: 3, y: 0}],
  ['the left edge', '.... H<<.', 'wall', {x: 0, y: 1}],
  ['the top edge', '.H .^ .^', 'wall', {x: 1, y: 0}],
  ['the bottom edge', 'v. v. H.', 'wall', {x: 0, y: 2}],
  ['a wall', '>>H#', 'wall', {x: 3, y: 0}],
  ['a bomb', '>>HX', 'bomb', {x: 3, y: 0}],
])('hitting %s loses, and leaves the snake whole', (_, picture, reason, at) => {
  const game = snakeOn(picture);
  game.step();
  game.shows(picture);
  expect(game.scene()).toMatchObject({
    status: 'lost',
    result: {reason, winner: null},
    fields: [{marks: [{kind: 'crash', ...at}]}],
  });
  expect(game.stats()).toMatchObject({length: 3, steps: 0});
  expect(game.sounds()).toEqual(['loss']);
});

test('the last free cell holds the apple, and eating it wins', () => {
  const contest = {kind: 'solo', goal: 6, reason: 'full'};
  const game = snakeOn(
    `
    *H<
    .>^`,
    {contest, apples: 1},
  );
  game.step();
  game.shows(`
    H<<
    *>^`);
  game.drive('v');
  game.shows(`
    v<<
    H>^`);
  expect(game.scene()).toMatchObject({
    status: 'won',
    result: {reason: 'full', winner: 0},
  });
  expect(game.sounds().at(-1)).toBe('win');
});

test('a bomb gives way to the last apple', () => {
  const game = snakeOn(
    `
    *H<
    X>^`,
    {apples: 1, bombs: 1},
  );
  game.step();
  game.shows(`
    H<<
    *>^`);
});

test.each([
  ['.>H', 'H.>'],
  ['H<.', '<.H'],
  ['H ^ .', '^ . H'],
  ['. v H', 'H . v'],
])('where edges wrap, %s becomes %s', (before, after) => {
  const game = snakeOn(before, {wraps: true});
  game.step();
  game.shows(after);
});
