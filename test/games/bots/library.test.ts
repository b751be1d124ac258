import {checkReplay, createGame, UserAction} from '../../../src/games/index.ts';
import {playBots} from '../../../src/games/bots/play.ts';
import {clockedGame} from '../../support/games.ts';
import {botOf, sensible, setupOf} from './players.ts';

function playOn(game, question, count) {
  const questions = [];
  while (question && questions.length < count) {
    questions.push(question);
    question = game.play(sensible(question));
  }
  return questions;
}

test.each(['snake-duel', 'tetris-versus', 'tanks'])(
  "the library's decisions in %s are a bot's questions",
  async id => {
    const setup = setupOf(id);
    const bot = botOf();
    await playBots(
      setup,
      setup.mode.seats(setup.options).map(() => bot),
      {maxPieces: 20, maxMinutes: 1},
    );
    const game = createGame(id, {seed: 1});
    expect(playOn(game, game.nextDecision(), 30)).toEqual(
      bot.questions.slice(0, 30),
    );
  },
);

test.each(['snake-duel', 'tetris-versus', 'tanks'])(
  'a copy of %s goes on alike, and apart',
  id => {
    const game = createGame(id, {seed: 1});
    playOn(game, game.nextDecision(), 4);
    const question = game.nextDecision();
    const before = game.writeReplay();
    const copy = game.copy();
    const future = playOn(copy, question, 20);
    expect(game.writeReplay()).toBe(before);
    expect(playOn(game, question, 20)).toEqual(future);
    expect(checkReplay(copy.writeReplay()).end).toMatchObject({
      players: game.updateCurrentState().players,
    });
  },
);

test('a copy keeps the clock, the held buttons and the computer', () => {
  const game = clockedGame('tetris-versus', {opponent: 'hard'});
  game.tap(UserAction.Start);
  game.press(UserAction.Left);
  game.wait(10);
  const copy = game.copy();
  copy.userInput(UserAction.Left, false);
  game.wait(3000);
  const [held, released] = [game, copy].map(each => each.updateCurrentState());
  const leftOf = ({piece}) => Math.min(...piece.cells.map(({x}) => x));
  expect([leftOf(held), leftOf(released)]).toEqual([0, 2]);
  expect(released.players[1].stats.pieces).toBeGreaterThan(0);
});

test('from its first decision, a game ignores its clock', () => {
  const game = clockedGame('snake');
  const {time} = game.nextDecision();
  game.wait(60_000);
  expect(game.state()).toMatchObject({status: 'playing', stats: {time}});
});

test('buttons work between decisions, and an unanswered piece drops', () => {
  const game = clockedGame('tetris-zen', {pieces: 'O'});
  game.nextDecision();
  game.tap(UserAction.Left);
  expect(game.nextDecision().field[19]).toBe('...OO.....');
});

test('there is no decision after the end, until the next game', () => {
  const game = clockedGame('snake');
  while (game.nextDecision());
  expect(game.state().result.reason).toBe('wall');
  expect(() => game.play('up')).toThrow('no question to answer');
  game.tap(UserAction.Start);
  expect(game.nextDecision().turn).toBe(0);
});

test('an illegal move leaves the question open', () => {
  const game = createGame('snake', {seed: 1});
  game.nextDecision();
  expect(() => game.play('west')).toThrow(RangeError);
  expect(game.play('left').you.heading).toBe('left');
});

test('changing a question harms no other', () => {
  const first = () => createGame('tetris', {seed: 1}).nextDecision();
  const text = JSON.stringify(first());
  first().moves[0].cells[0].x = 99;
  expect(JSON.stringify(first())).toBe(text);
});

test.each([0, 1001, '2', NaN])('a pace of %p is refused', pace => {
  expect(() => createGame('tetris', {pace})).toThrow('a number above 0');
});

test('each snake has its own speed', () => {
  const game = createGame('snake-duel', {seed: 1});
  const circling = ({moves}) => moves[1];
  let question = game.nextDecision();
  while (game.updateCurrentState().score < 3) {
    question = game.play((question.player ? circling : sensible)(question));
  }
  const [fed, hungry] = game.updateCurrentState().players;
  expect(fed.speed).toBeLessThan(hungry.speed);
});
