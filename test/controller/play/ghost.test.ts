import {formatReplay} from '../../../src/games/core/replay_writer.ts';
import {autopilotGame} from '../../support/ghost_writer.ts';
import {localCoach} from '../coach/support.ts';
import {App} from '../support.ts';

const request = (seed = 1) => ({seed, ports: {coach: localCoach()}});

/** The app, started again with other luck, after a record on seed 1. */
async function withRecord() {
  const first = await App.play('snake', request());
  first.playWell('snake', {time: 20_000});
  await first.runOut();
  const score = Number(first.figure('score'));
  return {app: await first.reopen(request(2)), score};
}

function pictures({view}) {
  return view.display.fields.map(({grid}) => grid.cells.join(''));
}

function scores({view}) {
  return view.display.readouts
    .filter(({name}) => name === 'score')
    .map(({value}) => Number(value));
}

test('the same keys keep step with the ghost of the record', async () => {
  const {app} = await withRecord();
  await app.choose('Race record');
  expect(app.view.display.sides.map(({name}) => name)).toEqual([
    'You',
    'Ghost',
  ]);
  app.playWell('snake', {time: 20_000});
  expect(pictures(app)[1]).toBe(pictures(app)[0]);
  await app.runOut();
  expect(app.panel.lines).toContain('You drew with the ghost.');
});

test('the ghost stands still in a pause, and comes back with Continue', async () => {
  const {app} = await withRecord();
  await app.choose('Race record');
  app.playWell('snake', {time: 10_000});
  app.tap('KeyP');
  const paused = pictures(app);
  app.wait(5000);
  expect(pictures(app)).toEqual(paused);
  const next = await app.reopen(request(3));
  await next.choose('Continue');
  expect(pictures(next)).toEqual(paused);
});

test('a loss says by how much, Again races again, and a win is a record', async () => {
  const {app, score} = await withRecord();
  await app.choose('Race record');
  await app.runOut();
  const [own] = scores(app);
  expect(app.panel.lines).toContain(`The ghost wins by ${score - own}.`);
  await app.choose('Play again');
  app.playWell('snake', {time: 40_000});
  expect(app.view.display.sides[1].badge).toBe('Finished');
  await app.runOut();
  const [best] = scores(app);
  expect(app.panel.lines).toContain(`You beat the ghost by ${best - score}.`);
  expect(app.figure('record')).toBe(`${best}`);
});

test('a replay file is raced on its own rules and seed', async () => {
  const app = await App.open(request());
  const options = {lines: 20};
  const game = autopilotGame('tetris-sprint', {seed: 9, options});
  const text = formatReplay({...game.replay(), names: ['<b>Ann']});
  app.send('openReplay', {bytes: new TextEncoder().encode(text)});
  await app.settle();
  app.tap('KeyR');
  await app.settle();
  const {fields, sides} = app.view.display;
  expect(sides[1].name).toBe('<b>Ann');
  expect(fields[1].marks).toEqual(fields[0].marks);
  expect(app.figure('linesLeft')).toBe('20');
  await app.runOut();
  expect(app.panel.lines).toContain('The ghost wins.');
});
