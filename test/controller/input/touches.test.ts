import {UserAction} from '../../../src/games/core/actions.ts';
import {MODES} from '../../../src/games/modes.ts';
import {parseReplay} from '../../../src/games/replay_file.ts';
import {rankingOf} from '../../../src/server/scores/ranking.ts';
import {pathOf, sprintByThumb} from '../../support/thumb.ts';
import {App} from '../support.ts';

const CELL = 24;
const FLICK = pathOf([[0, 90, 70]], {flying: true});

async function onPhone(mode, {plays = true, ...request} = {}) {
  const app = await App[plays ? 'play' : 'open'](...(plays ? [mode] : []), {
    kind: 'page',
    mode,
    ...request,
  });
  app.send('touchScreen', {present: true});
  return app;
}

/** Lays a finger down, and draws it along a path. Returns its lifting. */
function press(app, path, finger = 1) {
  const start = app.clock.time;
  const send = (phase, {x, y}) =>
    app.send('touch', {phase, finger, x, y, time: app.clock.time, cell: CELL});
  for (const [index, sample] of path.entries()) {
    app.wait(start + sample.time - app.clock.time);
    send(index === 0 ? 'down' : 'move', sample);
  }
  return (phase = 'up') => send(phase, path.at(-1));
}

const draw = (app, ...paths) => paths.forEach(path => press(app, path)());

async function replayOf(app) {
  app.send('exportReplay');
  await app.settle();
  return parseReplay(app.exported.at(-1).text);
}

async function edgesOf(app) {
  const {inputs} = await replayOf(app);
  return inputs.map(({action, edge}) => `${edge} ${UserAction[action]}`);
}

const hintsOf = app => app.view.gestureHints.map(({gesture}) => gesture);

test('a fast Sprint by gesture is won, and ranks among people', async () => {
  const app = await onPhone('tetris-sprint');
  for (const {paths} of sprintByThumb(1, CELL)) draw(app, ...paths);
  const replay = await replayOf(app);
  expect(replay.claim.status).toBe('won');
  expect(replay.time).toBeLessThan(35_000);
  expect(rankingOf(replay)).toBe('people');
});

test.each(MODES.map(mode => [mode.id, mode]))(
  'every control of %s has one gesture or one button on the glass',
  async (id, mode) => {
    const app = await onPhone(id);
    const labels = app.view.buttons.flatMap(({label, onGlass}) =>
      onGlass ? label : [],
    );
    const hinted = app.view.gestureHints.flatMap(({label}) =>
      label.split(' / '),
    );
    const {options} = await replayOf(app);
    const [controls] = mode.controls(options).players;
    expect([...labels, ...hinted].sort()).toEqual(
      ['pause', ...controls.map(({name}) => name)]
        .map(name => app.controller.t(`control.${name}`))
        .sort(),
    );
  },
);

test('either half turns a classic piece, whatever keys are bound', async () => {
  const first = await App.open();
  await first.store.saveSetting('keys.tetris.0.rotate', '[]');
  const app = await first.reopen({mode: 'tetris', start: true});
  app.tap('Space');
  draw(app, ...[-50, 50].map(x => pathOf([[0, 0, 60]], {x})));
  const turn = ['press Action', 'release Action'];
  expect(await edgesOf(app)).toEqual([...turn, ...turn]);
});

test('a finger that lowers a piece until it locks leaves the next alone', async () => {
  const app = await onPhone('tetris-zen');
  const lift = press(app, pathOf([[0, 60, 200]]), 2);
  draw(app, FLICK);
  app.send('touch', {
    phase: 'move',
    finger: 2,
    x: 40,
    y: 400,
    time: app.clock.time,
    cell: CELL,
  });
  lift();
  expect((await edgesOf(app)).at(-1)).toBe('release Down');
  expect(app.figure('pieces')).toBe('1');
});

test('sensitivity is a setting where there is touch', async () => {
  const app = await App.play('tetris-zen', {kind: 'page'});
  app.send('openPage', {page: 'settings'});
  expect(app.labels).not.toContain('Touch sensitivity');
  expect(JSON.stringify(app.rows)).not.toMatch(/View menu|F2/);
  app.send('touchScreen', {present: true});
  app.adjust('Touch sensitivity');
  app.adjust('Touch sensitivity');
  app.tap('Escape', 'Enter', 'Enter');
  draw(app, pathOf([[2 * CELL, 0, 200]]));
  expect(
    (await edgesOf(app)).filter(edge => edge === 'press Right'),
  ).toHaveLength(3);
});

test('a swipe holds a direction, beside the fire button, until the finger goes', async () => {
  const app = await onPhone('shooter');
  const lift = press(
    app,
    pathOf([
      [-50, 5, 100],
      [0, 0, 500],
    ]),
  );
  app.tap('Button:action');
  lift('cancel');
  expect(await edgesOf(app)).toEqual([
    'press Left',
    'press Action',
    'release Action',
    'release Left',
  ]);
});

test('a gesture does nothing to a dialog, nor to the game after it', async () => {
  const app = await onPhone('tetris-zen');
  const lift = press(app, FLICK);
  app.tap('Button:pause');
  lift();
  draw(app, FLICK);
  expect([app.panel.kind, app.view.takesGestures]).toEqual(['paused', false]);
  expect(app.figure('pieces')).toBe('0');
});

test('a game begins by naming the gestures that the player has not tried', async () => {
  const app = await onPhone('tetris');
  expect(hintsOf(app)).toEqual([
    'Drag sideways',
    'Tap',
    'Flick down',
    'Drag down',
  ]);
  draw(app, pathOf([[CELL, 0, 100]]), pathOf([[0, 0, 60]]));
  expect(hintsOf(app)).toEqual(['Flick down', 'Drag down']);
  app.wait(7000);
  expect(hintsOf(app)).toEqual([]);

  const next = await app.reopen({mode: 'tetris-sprint', start: true});
  expect(hintsOf(next)).toEqual([]);
  next.send('touchScreen', {present: true});
  expect(hintsOf(next)).not.toContain('Drag sideways');
  expect(hintsOf(next)).toContain('Flick up');
  next.tap('Button:left');
  expect(hintsOf(next)).toEqual([]);
});

describe('Help', () => {
  const headings = app =>
    app.panel.sections.flatMap(({heading}) => heading ?? []);

  test('shows a phone its gestures and buttons, and keys once one is pressed', async () => {
    const app = await onPhone('tetris-versus', {plays: false});
    app.send('openPage', {page: 'help'});
    expect(headings(app)).toEqual(['Rules', 'Touch']);
    expect([app.row('Hold').value, app.row('Half turn').value]).toEqual([
      'Flick up',
      'Its button',
    ]);
    expect(app.labels.join()).not.toMatch(/Esc|keyboard/);
    app.down('KeyB');
    expect(headings(app)).toEqual(['Rules', 'Touch', 'Keys', 'Every game']);
  });

  test("shows one person's keys for Versus, until a friend is chosen", async () => {
    const app = await App.open({mode: 'tetris-versus'});
    app.send('openPage', {page: 'help'});
    expect(app.row('Drop').value).toBe('Space');
    app.tap('Escape', 'Enter');
    await app.choose('Friend');
    app.send('openPage', {page: 'help'});
    expect(headings(app)).toEqual([
      'Rules',
      'Player 1',
      'Player 2',
      'Every game',
    ]);
  });
});

test("a replay's controls are on the buttons", async () => {
  const app = await onPhone('tetris');
  await app.runOut();
  await app.choose('Watch replay');
  const push = label =>
    app.tap(
      `Button:${app.view.buttons.find(face => face.label === label).name}`,
    );
  ['Faster', 'Pause', 'Step', 'Export'].forEach(push);
  await app.settle();
  expect(app.view.display).toMatchObject({
    paused: true,
    remark: expect.stringContaining('2'),
  });
  expect(app.view.display.timeline.time).toBeGreaterThan(0);
  expect(app.exported).toHaveLength(1);
});
