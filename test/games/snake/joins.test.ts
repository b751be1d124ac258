import {duelOn, rows, snakeOn, started} from './pictures.ts';

/** By sum of `Join`s. */
const LINES = '.╵╶└╷│┌├╴┘─┴┐┤┬┼';

function joinsOf(scene) {
  const [{grid, joins}] = scene.fields;
  return [...joins]
    .map(sum => LINES[sum])
    .join('')
    .match(new RegExp(`.{${grid.width}}`, 'g'));
}

test('a folded snake is joined along its body, not across its folds', () => {
  const game = snakeOn(`
    >>v.
    v<<.
    >H..`);
  const before = game.scene();
  game.step();
  expect(joinsOf(before)).toEqual(rows('╶─┐. ┌─┘. └╴..'));
  expect(joinsOf(game.scene())).toEqual(rows('.╶┐. ┌─┘. └─╴.'));
});

test('a head that follows its tail is not joined to it', () => {
  const game = snakeOn('Hv ^<');
  game.drive('>');
  expect(joinsOf(game.scene())).toEqual(rows('┌╴ └╴'));
});

test('joins cross an edge that wraps', () => {
  const game = snakeOn('.>>H .... ....', {wraps: true});
  game.drive('.^');
  expect(joinsOf(game.scene())).toEqual(rows('┘..╶ .... ╷...'));
});

test('snakes that touch are not joined', () => {
  const game = duelOn('>H>R.');
  game.step();
  expect(joinsOf(game.scene())).toEqual(['.╶╴╶╴']);
});

test('a snake of one cell has no joins', () => {
  const game = started('snake-arena', {snakelen: 1});
  game.step(3);
  expect(joinsOf(game.scene()).join('')).toMatch(/^\.+$/);
});
