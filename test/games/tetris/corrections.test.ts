import {checkReplay, UserAction} from '../../../src/games/index.ts';
import {clockedGame} from '../../support/games.ts';
import {marathon, MODE_IDS, rows, SINK, started} from './well.ts';

const {Start, Pause, Left} = UserAction;

describe.each(MODE_IDS.slice(1))('in %s', id => {
  test.each([
    [1, 'blockOut'],
    [2, undefined],
  ])('twenty rows of O pieces end rules %i with %s', (rules, reason) => {
    const game = started(id, {rules, pieces: 'O'.repeat(12)});
    game.tap('!'.repeat(10));
    expect(game.scene().result?.reason).toBe(reason);
  });

  test('a piece with room shows in the same place under both rules', () => {
    const [first, second] = [1, 2].map(rules => started(id, {rules}).scene());
    expect(second.fields).toEqual(first.fields);
  });

  describe.each([
    ['the start', [], Start],
    ['resuming', [Start, Pause], Pause],
  ])('Left that goes down before %s', (_, before, go) => {
    function columnAfter(rules, early, held) {
      const game = clockedGame(id, {rules, pieces: 'I', das: 500, arr: 0});
      for (const action of before) game.tap(action);
      game.userInput(Left, true);
      game.wait(early);
      game.tap(go);
      game.wait(held);
      expect(() => checkReplay(game.writeReplay())).not.toThrow();
      return game.state().piece.cells[0].x;
    }

    test('is charged at once in rules 1', () => {
      expect(columnAfter(1, 10, 40)).toBe(0);
    });

    test('waits for its delay in rules 2', () => {
      expect([columnAfter(2, 10, 40), columnAfter(2, 10, 500)]).toEqual([2, 0]);
    });

    test('is charged in rules 2 by a whole countdown', () => {
      expect(columnAfter(2, 1800, 1)).toBe(0);
    });
  });
});

test('Left pressed anew during a pause loses its earlier charge', () => {
  const options = {rules: 2, pieces: 'I', das: 500, arr: 0};
  const game = clockedGame('tetris-marathon', options);
  game.tap(Start);
  game.userInput(Left, true);
  game.wait(490);
  game.tap(Pause);
  game.userInput(Left, false);
  game.userInput(Left, true);
  game.tap(Pause);
  game.wait(40);
  expect(game.state().piece.cells[0].x).toBe(1);
});

describe.each([
  ['at level 20', {level: 20}, ''],
  ['with an instant soft drop held', {softDrop: 0}, 'v'],
])('an O that slides over a pit %s', (_, options, held) => {
  const CROSSED = 'OO........ OO........ #..#######';
  const FALLEN = '.......... .OO....... #OO#######';

  test.each([
    [1, 0, CROSSED],
    [1, 2, FALLEN],
    [2, 0, FALLEN],
    [2, 2, FALLEN],
  ])('in rules %i, at ARR %i', (rules, arr, picture) => {
    const board = ['#..#######'];
    const game = marathon({...options, rules, arr, pieces: 'O', board});
    if (held) game.press(held);
    game.wait(50);
    game.press('<');
    game.wait(200);
    expect(game.bottom(3)).toEqual(rows(picture));
  });
});

describe('a piece on a ledge at level 5', () => {
  function onLedge(rules) {
    const board = ['#####.....'];
    const game = marathon({rules, level: 5, pieces: 'OT', board});
    game.tap(SINK);
    return game;
  }

  test.each([
    [1, 1],
    [2, 355],
  ])('slides off after 354 ms, and in rules %i falls in %i', (rules, time) => {
    const game = onLedge(rules);
    game.wait(354);
    game.tap('>');
    game.wait(time - 1);
    expect(game.corner('O').y).toBe(17);
    game.wait(1);
    expect(game.corner('O').y).toBe(18);
  });

  test('cannot hang beside it for ever by touching it', () => {
    const game = onLedge(2);
    game.tap('>');
    while (game.stats().pieces === 0 && game.play.time < 20_000) {
      game.wait(300);
      game.tap('<>');
    }
    expect(game.stats().pieces).toBe(1);
  });
});
