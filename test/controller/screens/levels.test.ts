import {nextLevel, seatingIn} from '../../../src/games/core/seats.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {modeNamed} from '../../../src/games/modes.ts';
import {App} from '../support.ts';

const VERSUS = modeNamed('tetris-versus');
const DUEL = modeNamed('snake-duel');
const versus = given => resolveOptions(VERSUS, given);

test.each([
  [1, 'easy'],
  ['4', 'medium'],
  ['10', 'hard'],
  ['hard', 'hard'],
  [7, '7'],
])('the opponent %j has the one name %s', (given, name) => {
  expect(versus({players: 3, opponent: given})).toMatchObject({
    opponent: name,
    opponent3: name,
  });
  expect(versus({players: 3, opponent3: given}).opponent3).toBe(name);
});

test.each([0, 11, '07', 2.5])('there is no level %j', opponent => {
  expect(() => versus({opponent})).toThrow(
    'opponent must be one of human, easy, medium, hard, 1 to 10, not',
  );
});

test('the duel has no levels, and a room takes the strength below', () => {
  expect(() => resolveOptions(DUEL, {opponent: 2})).toThrow(RangeError);
  const seats = versus({
    players: 4,
    opponent: 9,
    opponent3: 'human',
    opponent4: 2,
  });
  expect(seatingIn(DUEL, seats)).toEqual({
    players: 4,
    opponent: 'medium',
    opponent3: 'human',
    opponent4: 'easy',
  });
});

test.each([
  [{opponent: 3}, 'medium medium medium'],
  [{players: 3, opponent: 10, opponent3: 1}, 'hard 2 hard'],
  [{opponent: 10}, ''],
  [{players: 3, opponent: 'human', opponent3: 1}, ''],
])('the level after %j is "%s"', (given, seats) => {
  const next = nextLevel(VERSUS, versus(given)) ?? {};
  expect(Object.values(next).join(' ')).toBe(seats);
});

test('the question offers ten levels, and a win offers the next', async () => {
  const app = await App.open({mode: 'tetris-versus'});
  app.tap('Enter');
  expect(app.labels.join()).toBe(
    'Friend,1 Easy,2,3,4 Medium,5,6,7,8,9,10 Hard',
  );
  await app.choose('3');
  app.skipOpening();
  app.tap('KeyG');
  await app.runOut();
  expect(app.view.display.sides[1].name).toBe('Level 3');
  await app.choose('Next level');
  expect(app.view.display.sides[1].name).toBe('Level 4');
  app.skipOpening();
  await app.runOut();
  app.send('exportReplay');
  expect(JSON.parse(app.exported[0].text).options.opponent).toBe('medium');
  expect(app.labels).toContain('Play again');
  expect(app.labels).not.toContain('Next level');
});
