import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {medalsFor} from '../../../src/games/core/medals.ts';
import {achievement} from '../../../src/games/core/record.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {modeNamed, MODES} from '../../../src/games/modes.ts';
import {App} from '../support.ts';

const WITH_RECORDS = MODES.filter(mode => !mode.insteadOfRecord);

function choice(id, options = {}) {
  const mode = modeNamed(id);
  return {mode, options: resolveOptions(mode, options), seed: 1};
}

function medalsIn(game) {
  const best = achievement(game.setup, game.view());
  return best === null ? 0 : medalsFor(game.setup, best);
}

describe.each(WITH_RECORDS.map(({id}) => id))('in %s', id => {
  const options = {
    'snake-stages': {stage: 10},
    'snake-duel': {opponent: 'easy'},
  }[id];

  test('gold can be had, and doing nothing earns no bronze', () => {
    const played = LoggedGame.automatic(choice(id, options));
    while (played.status === 'playing' && medalsIn(played) < 3) {
      played.advance(played.time + 5000);
    }
    const idle = LoggedGame.ready(choice(id, options));
    idle.run([]);
    idle.advance(600_000);
    expect([medalsIn(played), medalsIn(idle)]).toEqual([3, 0]);
  });
});

test.each([
  ['snake', {}, 9, 0],
  ['snake', {level: 5}, 10, 1],
  ['tetris-sprint', {}, 60_001, 2],
  ['tetris-sprint', {}, 60_000, 3],
  ['tetris-sprint', {lines: 20}, 60_000, 1],
  ['snake-stages', {stage: 1}, 1, 0],
  ['snake-stages', {stage: 6}, 900_000, 2],
  ['snake-arena', {snakelen: 200}, 201, 0],
  ['tetris-marathon', {endless: true}, 1_000_000, 0],
])('%s with %j and a best of %i has %i', (id, options, best, count) => {
  expect(medalsFor(choice(id, options), best)).toBe(count);
});

async function snakeFor(app, time) {
  app.tap('Enter');
  const {score} = app.playWell('snake', {time});
  await app.runOut();
  return score;
}

test('a first, poor game is no cause for a crown, and names the bronze', async () => {
  const app = await App.open();
  expect(await snakeFor(app, 10_000)).toBeLessThan(10);
  expect(app.panel.kind).toBe('lost');
  expect(app.panel.lines).toContain('Your best so far. Bronze at 10.');
});

test('a medal is announced once, and then stands in All games', async () => {
  const first = await App.open();
  await snakeFor(first, 50_000);
  expect(first.panel).toMatchObject({kind: 'record', medals: {count: 1}});
  expect(first.panel.lines).toContain('A new record! Silver at 30.');

  const second = await first.reopen();
  await snakeFor(second, 70_000);
  expect(second.panel.title).toBe('A new record!');
  expect(second.panel.medals).toBeUndefined();
  expect(second.panel.lines).toContain('Silver at 30.');

  // It is the mode's, whichever of its rules the menu has.
  const third = await second.reopen({mode: 'snake', options: {level: 4}});
  await third.choose('All games');
  expect(third.row('Snake').medals.count).toBe(1);
  expect(third.row('Tetris').medals.count).toBe(0);
  expect(third.row('Zen').medals).toBeUndefined();
});

test('the autopilot earns none', async () => {
  const app = await App.play('snake');
  app.tap('KeyG');
  app.wait(60_000);
  app.tap('KeyG');
  await app.runOut();
  expect(Number(app.figure('score'))).toBeGreaterThan(10);
  expect(app.panel.lines).toContain('Bronze at 10.');
});
