import {cyclesOn, duelOn} from './pictures.ts';

/** The same position with the players' roles exchanged. */
function swapped(picture) {
  return picture.replace(/[HR]/g, head => (head === 'H' ? 'R' : 'H'));
}

describe('a duel', () => {
  test.each([
    ['enter one cell', '>H.R<'],
    ['go for one apple', '>H*R<'],
    ['swap cells', '>HR<'],
  ])('two heads that %s both stop', (_, position) => {
    for (const picture of [position, swapped(position)]) {
      const game = duelOn(picture);
      game.step();
      game.shows(picture);
      expect(game.scores()).toEqual([0, 0]);
      expect(game.scene().result).toEqual({reason: 'stopped', winner: null});
    }
  });

  test.each([
    ['may follow a tail that leaves', '>H>R..', '.>H>R.'],
    ['is stopped by the tail of one that eats', '>H>R*.', '>H>>R.'],
    ['is stopped by the tail of one that crashes', '>H>R#.', '>H>R#.'],
    ['may follow a tail that follows its own', 'Hv ^R', '>H R<'],
  ])('a snake %s', (_, before, after) => {
    for (const roles of [picture => picture, swapped]) {
      const game = duelOn(roles(before));
      game.tap('>', roles('H') === 'H' ? 0 : 1);
      game.tap('<', roles('H') === 'H' ? 1 : 0);
      game.step();
      game.shows(roles(after));
    }
  });

  test('food speeds up only the snake that ate it', () => {
    const game = duelOn(`
      >H*..
      >R...`);
    game.wait(220 + 213);
    game.shows(`
      .>>H.
      .>R..`);
    expect(game.scores()).toEqual([1, 0]);
    game.wait(7);
    expect(game.picture()[1]).toBe('..>R.');
  });

  test('a wall stops only the snake that hit it, which stays in the way', () => {
    const game = duelOn(`
      ..>H#
      >R...`);
    game.step();
    game.tap('v');
    game.step();
    expect(game.scene().status).toBe('playing');
    game.drive('.', '^');
    game.shows(`
      ..>H#
      ..>R.`);
    expect(game.scene().result).toEqual({reason: 'stopped', winner: null});
  });

  test('when both have stopped, the higher score wins', () => {
    const game = duelOn(`
      >H*#.
      >R...`);
    game.wait(5000);
    expect(game.scene()).toMatchObject({
      status: 'won',
      result: {reason: 'stopped', winner: 0},
      players: [
        {score: 1, stats: {length: 3}},
        {score: 0, stats: {length: 2}},
      ],
    });
  });

  test.each([
    ['is already ahead', '>H.#... >R*....'],
    ['gets ahead', '>H#.... >R.*...'],
  ])('a survivor who %s wins at once', (_, picture) => {
    const game = duelOn(picture);
    game.wait(440);
    expect(game.scene()).toMatchObject({
      status: 'lost',
      result: {reason: 'ahead', winner: 1},
    });
  });

  test('a bomb loses outright, whatever the score', () => {
    const game = duelOn(`
      >HX...
      >R*...`);
    game.state.tallies[0].score = 9;
    game.step();
    expect(game.scene().result).toEqual({reason: 'bomb', winner: 1});
    expect(game.picture()[0]).toBe('>HX...');
  });

  test('a bomb loses even to a snake that has stopped', () => {
    const game = duelOn(`
      >H#..
      >R.X.`);
    game.step(2);
    expect(game.scene().result).toEqual({reason: 'bomb', winner: 0});
  });

  test.each(['>HX.XR<', '>HXR<'])('%s blows up both: a draw', picture => {
    const game = duelOn(picture);
    game.step();
    expect(game.scene().result).toEqual({reason: 'bomb', winner: null});
  });

  test.each([
    ['>H*.. >R...', 0],
    ['>H... >R*..', 1],
    ['>H*.. >R*..', null],
  ])('after two minutes of %s the winner is %s', (picture, winner) => {
    const game = duelOn(picture, {wraps: true});
    game.wait(119_999);
    expect(game.stats().timeLeft).toBe(1);
    expect(game.scene().status).toBe('playing');
    game.wait(5000);
    expect(game.scene().result).toEqual({reason: 'whistle', winner});
    expect(game.stats()).toMatchObject({time: 120_000, timeLeft: 0});
  });

  test('a step in the last millisecond counts', () => {
    const contest = {kind: 'duel', timeLimit: 220};
    const game = duelOn('>H*. >R..', {contest});
    game.step();
    expect(game.scene().result).toEqual({reason: 'whistle', winner: 0});
  });

  test.each([
    ['human', 'win'],
    ['hard', 'loss'],
  ])("a %s opponent's win sounds like a %s", (opponent, sound) => {
    const game = duelOn('>HX. >R..', {options: {opponent}});
    game.step();
    expect(game.sounds()).toEqual(['crash', sound]);
  });
});

describe('light cycles', () => {
  const RIVAL_IS_DOOMED = `
    >H...
    >R.#.`;
  const banners = game => game.scene().fields[0].banners;

  test('trails never shrink, and a tail is not safe', () => {
    const game = cyclesOn(`
      ......
      >H....
      >R....`);
    game.drive('^<v');
    game.shows(`
      H<....
      >^....
      >>>>R.`);
    expect(game.scores()).toEqual([0, 1]);
    expect(banners(game)).toEqual([{key: 'roundWon', player: 1}]);
  });

  test('a round stays on view, then the next is announced', () => {
    const game = cyclesOn(RIVAL_IS_DOOMED);
    game.step(2);
    expect(banners(game)).toEqual([{key: 'roundWon', player: 0}]);
    game.wait(1499);
    game.shows('>>>H. >>R#.');
    game.wait(1);
    game.shows(RIVAL_IS_DOOMED);
    expect(game.scene().fields[0].marks).toEqual([]);
    expect(banners(game)).toEqual([{key: 'round', values: {round: 2}}]);
    game.wait(900);
    game.shows(RIVAL_IS_DOOMED);
    expect(banners(game)).toEqual([]);
  });

  test('keys pressed too late for one round do not steer the next', () => {
    const game = cyclesOn(RIVAL_IS_DOOMED);
    game.step(2);
    game.tap('^');
    game.step(2);
    game.shows('>>H.. >>R#.');
  });

  test('the first to five wins the match', () => {
    const game = cyclesOn(RIVAL_IS_DOOMED);
    game.wait(60_000);
    expect(game.scores()).toEqual([5, 0]);
    expect(game.stats().round).toBe(5);
    expect(game.scene().result).toEqual({reason: 'match', winner: 0});
  });

  test('a round in which both crash scores nothing', () => {
    const game = cyclesOn('>H.R<');
    game.step();
    expect(game.scores()).toEqual([0, 0]);
    expect(banners(game)).toEqual([{key: 'roundDrawn'}]);
    expect(game.scene().fields[0].marks).toEqual([{kind: 'crash', x: 2, y: 0}]);
  });

  test('a match of drawn rounds ends, and whoever is ahead wins', () => {
    const game = cyclesOn('>H.R<');
    game.drive('^');
    game.wait(600_000);
    expect(game.stats().round).toBe(25);
    expect(game.scene().result).toEqual({reason: 'rounds', winner: 1});
  });
});
