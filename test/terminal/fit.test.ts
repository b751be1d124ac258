/** @fileoverview Nothing clips: every screen, in every language. */

import stringWidth from 'string-width';

import {MODES} from '../../src/games/modes.ts';
import {columnsOf} from '../../src/terminal/lines/line.ts';
import {
  panelLines,
  showsWhole,
  titleLines,
} from '../../src/terminal/lines/panel.ts';
import {reviewLines} from '../../src/terminal/lines/review.ts';
import {BORDER} from '../../src/terminal/lines/well.ts';
import {presentable} from '../../src/terminal/presentable.ts';
import {sizeNeeded, stageOf} from '../../src/terminal/stage/choose.ts';
import {dialogOf} from '../../src/terminal/stage/dialog.ts';
import {fits} from '../../src/terminal/stage/stage.ts';
import {wordiestReviews} from '../controller/coach/support.ts';
import {App} from '../controller/support.ts';
import {hasEnd} from '../support/games.ts';
import {goals, inEachLanguage} from '../support/views.ts';

const SCREEN = {width: 80, height: 24};
const PAGE = {width: 78, height: 20};
const style = {colours: 256, ascii: false} as const;
const bare = text => text.replace(/[\s▸]/g, '');

const widths = new Map();

/** `string-width` is slow, and most lines come up again and again. */
function widthOf(text) {
  if (!widths.has(text)) widths.set(text, stringWidth(text));
  return widths.get(text);
}

/** Returns the text that is shown. */
function expectWithin(lines, {width, height}) {
  const texts = lines.map(line => line.map(({text}) => text).join(''));
  expect(texts.filter(text => widthOf(text) > width)).toEqual([]);
  expect(texts.map(columnsOf)).toEqual(texts.map(widthOf));
  expect(texts.slice(height)).toEqual([]);
  return texts.join('\n');
}

function expectPanelFits(panel, room) {
  const title = titleLines(panel, room.width);
  const shown = expectWithin(panelLines(title, room, {panel, style}), room);
  for (const text of [panel.title, ...panel.lines]) {
    expect(bare(shown)).toContain(bare(text));
  }
  if (panel.cursor) expect(shown).toContain('▸');
  return shown;
}

function expectGameFits(view) {
  const {display, hints, panel} = view;
  const {blocks, footer, well} = stageOf(view, SCREEN, style);
  const shown = [...blocks, footer]
    .map(({lines, width, y}) =>
      expectWithin(lines, {width, height: SCREEN.height - y}),
    )
    .join('\n');
  // In play, full-height wells leave one line for the keys.
  if (display.fields.length === 1 || display.countdown)
    expect(hints.filter(({label}) => !shown.includes(label))).toEqual([]);
  if (!panel) return;
  const {lines, width} = dialogOf(well, SCREEN, {panel, style});
  const dialog = expectWithin(lines, {width: width - BORDER, height: 21});
  for (const text of [panel.title, ...panel.lines]) {
    expect(bare(dialog)).toContain(bare(text));
  }
  expect(dialog).not.toContain('┃');
}

test.each(['snake', 'snake-arena', 'tetris', 'tetris-sprint'])(
  'the review of %s is whole in 80 × 24, and says why in the least room',
  async mode => {
    const views = await wordiestReviews(mode, {kind: 'terminal'});
    for (const view of Object.values(views)) {
      const {display, panel} = view;
      const shownIn = room =>
        expectWithin(reviewLines(display, room, {panel, style}), room);
      const words = panel.lines.join(' ').match(/\p{sc=Han}|[^ \p{sc=Han}]+/gu);
      const labels = panel.sections[0].rows.map(({label}) => label);
      const whole = shownIn({width: 80, height: 22});
      const wanted = [...words, ...labels, panel.title, panel.review.verdict];
      expect(wanted.filter(text => !whole.includes(text))).toEqual([]);
      const {width, height} = sizeNeeded(view, style);
      expect(shownIn({width, height: height - 2})).toContain(words.at(-1));
    }
  },
);

async function expectGameFitsInAll(app) {
  Object.values(await inEachLanguage(app)).forEach(expectGameFits);
}

async function expectPageFitsInAll(app) {
  for (const {panel} of Object.values(await inEachLanguage(app))) {
    expectPanelFits(panel, PAGE);
    expectPanelFits(panel, {width: 38, height: 12});
    if (panel.sections.some(({across}) => across))
      expect(showsWhole([], PAGE, {panel, style})).toBe(true);
  }
  expect(JSON.stringify(presentable(app.view, true))).toMatch(/^\p{ASCII}+$/u);
}

test('a Sprint that beats a record fits, with its splits and its cup', async () => {
  const options = {lines: 20};
  const race = async (delay, more = {}) => {
    const launch = {kind: 'terminal', options, ...more};
    const app = await App.play('tetris-sprint', launch);
    await app.settle();
    app.wait(delay);
    app.playWell('tetris-sprint', {options});
    await app.runOut();
    return app;
  };
  const {home, controller} = await race(50);
  await controller.close();
  const app = await race(0, {home});
  expect(app.panel.kind).toBe('record');
  for (const view of Object.values(await inEachLanguage(app))) {
    expectGameFits(view);
    const {well} = stageOf(view, SCREEN, style);
    const {lines} = dialogOf(well, SCREEN, {panel: view.panel, style});
    expect(expectWithin(lines, SCREEN)).toContain('█');
  }
});

test('every mode and page fits 80 × 24, and every page 40 × 16', async () => {
  const ports = {coach: {close() {}, follow: async () => {}}};
  const app = await App.open({kind: 'terminal', ports});
  const choose = async id => {
    app.send('choose', {id});
    await app.settle();
  };
  const expectPageFits = async page => {
    app.send('openPage', {page: 'menu'});
    if (!app.rows.some(({id}) => id === page)) await choose('more');
    await choose(page);
    await expectPageFitsInAll(app);
  };
  for (const {id} of MODES) {
    app.send('openMode', {mode: id});
    await choose('new');
    if (app.panel) {
      await expectGameFitsInAll(app);
      app.tap('Enter');
    }
    await expectGameFitsInAll(app);
    app.tap('Enter');
    app.wait(500);
    await expectGameFitsInAll(app);
    app.tap('KeyP');
    await expectGameFitsInAll(app);
    app.tap('Enter');
    if (hasEnd(id)) {
      await app.runOut();
      await expectGameFitsInAll(app);
      await choose('replay');
      await expectGameFitsInAll(app);
    }
    for (const page of ['games', 'options', 'scores', 'help']) {
      await expectPageFits(page);
    }
  }
  await expectPageFits('settings');
});

test('medals and ghosts fit 80 × 24, with colours or none', async () => {
  for await (const [name, app] of goals({kind: 'terminal'})) {
    const needed = sizeNeeded(app.view, {colours: 0, ascii: true});
    expect([name, fits(needed, SCREEN)]).toEqual([name, true]);
    if (['menu', 'page'].includes(app.panel?.kind))
      await expectPageFitsInAll(app);
    else await expectGameFitsInAll(app);
  }
});
