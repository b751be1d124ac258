import {
  Cell,
  checkReplay,
  ReplayError,
  UserAction,
} from '../../src/games/index.ts';
import {clockedGame} from '../support/games.ts';

const {Start, Left, Down, Action, HoldPiece} = UserAction;

function begun(mode, options) {
  const game = clockedGame(mode, options);
  game.tap(Start);
  return game;
}

test('a Tetris snapshot has the piece, the queue and the held piece', () => {
  const game = begun('tetris-marathon', {pieces: 'ITOSZJL'});
  expect(game.state().held).toBeNull();
  game.tap(HoldPiece);
  game.wait(2000);
  game.tap(Action);
  const {piece, queue, held, field, players} = game.state();
  expect({piece, queue, held}).toMatchObject({
    piece: {kind: Cell.T, turn: 1},
    queue: [Cell.O, Cell.S, Cell.Z, Cell.J, Cell.L],
    held: Cell.I,
  });
  expect(piece.cells.map(({x, y}) => field[y][x])).toEqual(
    Array(4).fill(Cell.T),
  );
  expect(players).toMatchObject([{piece, queue, held, field}]);
});

test('there is no piece while rows clear', () => {
  const game = begun('tetris', {pieces: 'I', board: ['###....###']});
  game.tap(Down);
  expect(game.state().piece).toBeNull();
});

test('a Snake snapshot has each head and heading, on one field', () => {
  const {players, field} = begun('snake-duel').state();
  expect(players.map(({head}) => field[head.y][head.x])).toEqual([
    Cell.Head,
    Cell.RivalHead,
  ]);
  expect(players.map(({heading}) => heading)).toEqual(['right', 'left']);
  expect(players[1].field).toBe(field);
});

test("a game's replay is checked by playing it", () => {
  const game = begun('snake', {level: 3});
  game.tap(Left);
  game.wait(60_000);
  const text = game.writeReplay();
  expect(checkReplay(Buffer.from(text))).toEqual({
    mode: 'snake',
    rules: 1,
    seed: 1,
    options: {level: 3, steering: 'arrows'},
    assisted: false,
    program: true,
    names: [''],
    end: game.state(),
  });
  const edited = () => checkReplay(text.replace('"lost"', '"won"'));
  expect(edited).toThrow(ReplayError);
  expect(edited).toThrow('it claims status won, but its inputs give lost');
});

describe('a clock that jumps by 57 years', () => {
  test('is an error in a game that would go on, which then does', () => {
    const game = begun('snake-arena', {wrap: true, snakelen: 1});
    game.wait(1.8e12);
    expect(game.state).toThrow('now() jumped by 1800000000000 ms');
    game.wait(500);
    expect(game.state().stats.time).toBe(500);
  });

  test('is played in a game that ends', () => {
    const game = begun('snake');
    game.wait(1.8e12);
    expect(game.state().result.reason).toBe('wall');
  });
});
