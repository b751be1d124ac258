/** @fileoverview The screens of every mode, by geometry. */

import {pathToFileURL} from 'node:url';

import {LANGUAGES} from '../../../src/controller/settings/preferences.ts';
import {MODES} from '../../../src/games/modes.ts';
import {SMALLEST_SIZE} from '../../../src/main/placement.ts';
import {builtPath} from '../../../src/node/paths.ts';
import {localCoach, wordiestReviews} from '../../controller/coach/support.ts';
import {App} from '../../controller/support.ts';
import {scratch} from '../../node/storage/support.ts';
import {hasEnd} from '../../support/games.ts';
import {goals, inEachLanguage} from '../../support/views.ts';
import {findClipping} from '../desktop/clipping.ts';
import {phone} from './phone.ts';

const SIZES = [
  [320, 500, 'device'],
  [740, 300, 'device'],
  [320, 500, 'screen'],
  [1100, 700, 'device'],
];
/** The desktop's smallest window, less its menu bar. */
const WINDOW = [SMALLEST_SIZE.width, SMALLEST_SIZE.height - 30];

const placing = {place: 128, isProgram: false, heldBy: '1:23.456'};
const LAUNCH = {
  kind: 'page',
  nickname: 'Шшшшшшшшшшшшшшшш',
  server: 'http://127.0.0.1:1',
  ports: {
    online: {},
    coach: {close() {}},
    scoreServer: {submit: async () => ({state: 'sent', placing})},
  },
};

/** As in a room, where names are the players' own. */
function withWideNames(view) {
  const name = 'Ｗ'.repeat(16);
  const figures = view.panel.figures.map(group => ({...group, side: {name}}));
  return {...view, panel: {...view.panel, title: `${name} wins`, figures}};
}

/** Each screen's views by language, which take no real time to come by. */
async function collectViews() {
  const views = {};
  let app;
  const keep = async name => (views[name] = await inEachLanguage(app));
  async function end(name) {
    await app.runOut();
    await keep(name);
    await app.controller.close();
  }
  for (const {id, options: specs} of MODES) {
    const options = 'wins' in specs ? {wins: 1} : {};
    app = await App.play(id, {...LAUNCH, options});
    app.tap('ArrowRight');
    app.wait(400);
    app.tap('KeyP');
    await keep(`pause of ${id}`);
    app.send('choose', {id: 'restart'});
    await keep(`question in ${id}`);
    app.send('openPage', {page: 'menu'});
    await keep(`menu of ${id}`);
    if (!hasEnd(id)) continue;
    await app.choose(app.labels[0]);
    app.tap('Enter');
    await end(`result of ${id}`);
    if (!('players' in specs)) continue;
    const four = {...options, players: 4, opponent: 'human'};
    app = await App.play(id, {...LAUNCH, options: four});
    await end(`result of ${id} for four`);
  }
  for (const name of Object.keys(views).filter(name => /four/.test(name))) {
    views[`${name} with wide names`] = Object.fromEntries(
      LANGUAGES.map(each => [each, withWideNames(views[name][each])]),
    );
  }
  const home = scratch();
  for (const delay of [50, 0]) {
    const options = {lines: 20};
    app = await App.play('tetris-sprint', {...LAUNCH, home, options});
    await app.settle();
    app.wait(delay);
    app.playWell('tetris-sprint', {options});
    await end('a record with splits');
  }
  app = await App.play('snake-stages', LAUNCH);
  app.playWell('snake-stages');
  await end('a stage cleared');
  for (const id of ['snake', 'snake-arena', 'tetris', 'tetris-sprint']) {
    views[`review of ${id}`] = await wordiestReviews(id, {kind: 'page'});
  }
  app = await App.open({...LAUNCH, mode: 'tetris-versus'});
  app.tap('Enter');
  await keep('the ten levels');
  app.tap('Enter');
  app.skipOpening();
  app.tap('KeyG');
  await end('a level beaten');
  return views;
}

/** Many modes have the same dialog over the same fields, but for its digits. */
function distinct(screens) {
  const shapeOf = ({panel, display: {fields, sides}}) => [
    panel,
    sides.length,
    fields.map(({grid, held, queue}) => [
      grid.width,
      grid.height,
      !held,
      !queue,
    ]),
  ];
  const byShape = Object.entries(screens).map(([name, views]) => [
    JSON.stringify(Object.values(views).map(shapeOf)).replace(/\d/g, '0'),
    [name, views],
  ]);
  return Object.fromEntries(new Map(byShape).values());
}

/** Runs in the page: what is wrong with the rows, which should need no scrolling. */
function findHiddenRows(isTouch) {
  const scroller = document.querySelector(
    ':is(.menu, .dialog, .review) .scroller',
  );
  if (!scroller) return [];
  const low = [...document.querySelectorAll('.row')].filter(
    row => isTouch && row.getBoundingClientRect().height < 28,
  );
  return [
    ...(scroller.scrollHeight > scroller.clientHeight
      ? ['the rows scroll']
      : []),
    ...low.map(row => `"${row.textContent}" is too low to tap`),
  ];
}

/** Runs in the page. Nothing is painted between views, which would take most of the time. */
async function showEach([layout, isTouch]) {
  const faults = [];
  const render = async parts => {
    show(Object.entries(parts).map(([part, value]) => [[part], value]));
    await document.fonts.ready;
  };
  for (const [name, view] of window.views) {
    // A new field fits its room at once, and an old one only at the next paint.
    const panel = {kind: 'question', title: '', lines: [], sections: []};
    await render({display: null, panel});
    await render({...view, look: {...view.look, layout}});
    const found = [...checks.findClipping(), ...checks.findHiddenRows(isTouch)];
    faults.push(...found.map(fault => `${name}: ${fault}`));
  }
  return faults;
}

async function faultsIn(
  screens,
  sizes,
  {languages = LANGUAGES, isTouch = true} = {},
) {
  const views = languages.flatMap(language =>
    Object.entries(screens).map(([name, each]) => [
      `${language}, ${name}`,
      each[language],
    ]),
  );
  const context = await phone(320, 500, {isMobile: false, hasTouch: isTouch});
  const page = await context.newPage();
  await page.emulateMedia({reducedMotion: 'reduce'});
  await page.addInitScript(() => {
    window.brickgame = {watch: show => (window.show = show), send() {}};
  });
  await page.goto(`${pathToFileURL(builtPath('renderer', 'index.html'))}`);
  await page.evaluate(
    `window.checks = {findClipping: ${findClipping}, findHiddenRows: ${findHiddenRows}}; 0`,
  );
  // As text, since Playwright is slow to pass so many objects.
  await page.evaluate(
    text => {
      window.views = JSON.parse(text, (_, value) =>
        value?.bytes ? Uint8Array.from(value.bytes) : value,
      );
      show([[[], window.views[0][1]]]);
    },
    JSON.stringify(views, (_, value) =>
      ArrayBuffer.isView(value) ? {bytes: [...value]} : value,
    ),
  );
  await page.locator('.glass').waitFor();
  const faults = [];
  for (const [width, height, layout] of sizes) {
    await page.setViewportSize({width, height});
    await page.evaluate(
      () => new Promise(done => requestAnimationFrame(() => setTimeout(done))),
    );
    const found = await page.evaluate(showEach, [layout, isTouch]);
    faults.push(...found.map(fault => `${width}, ${layout}, ${fault}`));
  }
  return faults;
}

const TIMEOUT = 400_000;

test(
  'nothing is clipped, covered or out of reach, from 320 × 500 up',
  async () => {
    const views = await collectViews();
    expect(views['a record with splits'].en.panel.lines).toHaveLength(4);
    const screens = distinct(views);
    const windows = [WINDOW, [1366, 750], [1140, 840], [1920, 1000]].map(
      size => [...size, 'device'],
    );
    expect([
      ...(await faultsIn(screens, SIZES)),
      ...(await faultsIn(screens, windows, {isTouch: false})),
    ]).toEqual([]);
  },
  TIMEOUT,
);

test(
  'the smallest window clips no mode’s menu, options or game',
  async () => {
    const views = {};
    const app = await App.open({ports: {...LAUNCH.ports, coach: localCoach()}});
    for (const {id} of MODES) {
      app.send('openMode', {mode: id});
      views[`menu of ${id}`] = await inEachLanguage(app);
      await app.choose('Options');
      views[`options of ${id}`] = await inEachLanguage(app);
      app.send('choose', {id: 'new'});
      if (app.panel) app.send('choose', {id: 'human'});
      app.skipOpening();
      app.tap('KeyG');
      await app.settle();
      expect([id, app.panel]).toEqual([id, null]);
      views[`game of ${id}`] = await inEachLanguage(app);
    }
    const sizes = [[...WINDOW, 'device']];
    expect(await faultsIn(views, sizes, {isTouch: false})).toEqual([]);
  },
  TIMEOUT,
);

test(
  'medals and ghosts fit a phone and the smallest window, with the case or without',
  async () => {
    const views = {};
    for await (const [name, app] of goals(LAUNCH))
      views[name] = await inEachLanguage(app);
    const inBoth = size =>
      ['device', 'screen'].map(layout => [...size, layout]);
    const phones = [
      [320, 500],
      [740, 300],
    ].flatMap(inBoth);
    const languages = ['ru'];
    expect([
      ...(await faultsIn(views, phones, {languages})),
      ...(await faultsIn(views, inBoth(WINDOW), {languages, isTouch: false})),
    ]).toEqual([]);
  },
  TIMEOUT,
);
