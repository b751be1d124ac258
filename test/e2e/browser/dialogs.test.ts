/** @fileoverview The menu, the pause, the result and the review of every mode, by geometry. */

import {pathToFileURL} from 'node:url';

import {LANGUAGES} from '../../../src/controller/settings/preferences.ts';
import {MODES} from '../../../src/games/modes.ts';
import {builtPath} from '../../../src/node/paths.ts';
import {wordiestReviews} from '../../controller/coach/support.ts';
import {App} from '../../controller/support.ts';
import {scratch} from '../../node/storage/support.ts';
import {hasEnd} from '../../support/games.ts';
import {findClipping} from '../desktop/clipping.ts';
import {phone} from './phone.ts';

const SIZES = [
  [320, 500, 'device'],
  [740, 300, 'device'],
  [320, 500, 'screen'],
  [1100, 700, 'device'],
];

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

/** The real controller's views, which take no real time to come by. */
async function collectViews() {
  const views = {en: {}, ru: {}, zh: {}};
  let app;
  function keep(name) {
    for (const language of LANGUAGES) {
      app.controller.open({language});
      views[language][name] = app.view;
    }
  }
  async function end(name) {
    await app.runOut();
    keep(name);
    await app.controller.close();
  }
  for (const {id, options: specs} of MODES) {
    const options = 'wins' in specs ? {wins: 1} : {};
    app = await App.play(id, {...LAUNCH, options});
    app.tap('ArrowRight');
    app.wait(400);
    app.tap('KeyP');
    keep(`pause of ${id}`);
    app.send('choose', {id: 'restart'});
    keep(`question in ${id}`);
    app.send('openPage', {page: 'menu'});
    keep(`menu of ${id}`);
    if (!hasEnd(id)) continue;
    await app.choose(app.labels[0]);
    app.tap('Enter');
    await end(`result of ${id}`);
    if (!('players' in specs)) continue;
    const four = {...options, players: 4, opponent: 'human'};
    app = await App.play(id, {...LAUNCH, options: four});
    await end(`result of ${id} for four`);
  }
  for (const each of Object.values(views)) {
    for (const name of Object.keys(each).filter(name => /four/.test(name))) {
      each[`${name} with wide names`] = withWideNames(each[name]);
    }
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
    const reviews = await wordiestReviews(id, {kind: 'page'});
    for (const language of LANGUAGES)
      views[language][`review of ${id}`] = reviews[language];
  }
  app = await App.open({...LAUNCH, mode: 'tetris-versus'});
  app.tap('Enter');
  keep('the ten levels');
  app.tap('Enter');
  app.skipOpening();
  app.tap('KeyG');
  await end('a level beaten');
  return views;
}

/** Runs in the page: what is wrong with the rows, which should need no scrolling. */
function findHiddenRows() {
  const {scrollHeight, clientHeight} = document.querySelector('.scroller')!;
  const low = [...document.querySelectorAll('.row')].filter(
    row => row.getBoundingClientRect().height < 28,
  );
  return [
    ...(scrollHeight > clientHeight + 1 ? ['the rows scroll'] : []),
    ...low.map(row => `"${row.textContent}" is too low to tap`),
  ];
}

let collected;

test.each(LANGUAGES)(
  'in %s nothing is clipped, covered or out of reach, from 320 × 500 up',
  async language => {
    const views = (collected ??= await collectViews())[language];
    expect(views['a record with splits'].panel.lines).toHaveLength(4);
    const page = await (await phone(320, 500, {isMobile: false})).newPage();
    await page.emulateMedia({reducedMotion: 'reduce'});
    await page.addInitScript(() => {
      window.brickgame = {watch: show => (window.show = show), send() {}};
    });
    await page.goto(`${pathToFileURL(builtPath('renderer', 'index.html'))}`);
    await page.evaluate(
      `window.checks = [${findClipping}, ${findHiddenRows}]; 0`,
    );
    await page.evaluate(views => {
      window.views = views;
      show([[[], Object.values(views)[0]]]);
    }, views);
    await page.locator('.glass').waitFor();
    const faults = [];
    for (const [width, height, layout] of SIZES) {
      await page.setViewportSize({width, height});
      await page.evaluate(() => new Promise(requestAnimationFrame));
      for (const name of Object.keys(views)) {
        const found = await page.evaluate(
          async ([name, layout]) => {
            const view = {...views[name], look: {...views[name].look, layout}};
            show(Object.entries(view).map(([part, value]) => [[part], value]));
            await document.fonts.ready;
            await new Promise(done => setTimeout(done));
            return checks.flatMap(check => check());
          },
          [name, layout],
        );
        faults.push(
          ...found.map(fault => `${width}, ${layout}, ${name}: ${fault}`),
        );
      }
    }
    expect(faults).toEqual([]);
  },
  200_000,
);
