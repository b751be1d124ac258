import {JOBS} from '../../../src/controller/coach/jobs.ts';
import {App} from '../support.ts';
import {localCoach} from './support.ts';

async function hinting(mode, jobs = JOBS) {
  const coach = localCoach(jobs);
  const options = {pieces: 'OIOOOO'};
  const app = await App.play(mode, {options, ports: {coach}});
  app.tap('KeyH');
  const columns = () => {
    const {marks} = app.view.display.fields[0];
    const hinted = marks.filter(({kind}) => kind === 'hint');
    return [...new Set(hinted.map(({x}) => x))].sort();
  };
  return {app, coach, columns};
}

/** A coach that puts every piece flat on the floor, with its centre at `x`. */
const always = x => ({
  hint: ({position: {piece}}) => ({
    piece: {...piece, x, y: 0},
    lastMove: 'step',
  }),
});

test('a Tetris hint shows once the worker has found it', async () => {
  const {coach, columns} = await hinting('tetris-zen');
  expect(columns()).toEqual([]);
  await coach.idle();
  expect(columns()).toHaveLength(2);
});

test('a hint for a piece that has gone is dropped, and the next asked for', async () => {
  const asked = [];
  const {app, coach, columns} = await hinting('tetris-zen', {
    hint(seen) {
      asked.push([seen.pieces, columns()]);
      return always(1).hint(seen);
    },
  });
  app.tap('Space');
  await coach.idle();
  expect(asked).toEqual([
    [0, []],
    [1, []],
  ]);
  expect(columns()).toEqual([0, 1, 2, 3]);
});

test.each([
  ['fails', {}],
  ['names a place out of reach', always(40)],
])("if the worker %s, the autopilot's hint shows", async (_, jobs) => {
  const {coach, columns} = await hinting('tetris-zen', jobs);
  await coach.idle();
  expect(columns()).toHaveLength(2);
});

test('a Snake hint starts no worker', async () => {
  const coach = localCoach();
  const app = await App.play('snake', {ports: {coach}});
  app.tap('KeyH');
  expect(app.view.display.fields[0].marks).not.toEqual([]);
  expect(coach.workers).toEqual([]);
});
