import {UserAction} from '../../../src/games/core/actions.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {playThrough} from '../../../src/games/core/recording.ts';
import {COURSE} from '../../../src/games/drills/course.ts';

const {Down, Action, Left, SoftDrop} = UserAction;
const HABITS = {
  handling: {das: 150, arr: 30, softDrop: 30},
  steering: 'arrows',
};
const OTHER = {handling: {das: 0, arr: 0, softDrop: 0}, steering: 'turns'};
const LESSONS = new Map(
  Object.values(COURSE).flatMap(topic => topic.map(each => [each.id, each])),
);

function played(id, actions) {
  const game = LoggedGame.ready(LESSONS.get(id).drill(HABITS));
  game.run([]);
  for (const action of actions) {
    game.input({player: 0, action}, 'press');
    game.input({player: 0, action}, 'release');
  }
  game.advance(60_000);
  return game;
}

describe.each([...LESSONS])('%s', (id, lesson) => {
  test.each([HABITS, OTHER])('is solved by its inputs, with %j', habits => {
    const game = LoggedGame.automatic(lesson.drill(habits));
    game.advance(60_000);
    expect(playThrough(game.recording()).status).toBe('won');
  });

  test('is failed by dropping every piece, or going straight on', () => {
    expect(played(id, Array(4).fill(Down)).status).toBe('lost');
  });
});

test('a piece waits, even on the floor', () => {
  const game = played('double', Array(20).fill(SoftDrop));
  expect([game.status, game.view().players[0].stats.left]).toEqual([
    'playing',
    1,
  ]);
});

test('a T that clears a row with no spin does not solve a T-spin', () => {
  const game = played('double', [Action, Down]);
  expect([game.status, game.view().players[0].stats.lines]).toEqual([
    'lost',
    1,
  ]);
});

test('only the given pieces show, and none once they are down', () => {
  const queued = actions =>
    played('box', actions).view().fields[0].queue.length;
  expect([queued([]), queued([Left, Down])]).toEqual([2, 1]);
  const game = LoggedGame.automatic(LESSONS.get('box').drill(HABITS));
  game.advance(60_000);
  const [{grid, above, marks}] = game.view().fields;
  expect([...grid.cells, ...above.cells, ...marks].filter(Boolean)).toEqual([]);
});
