import {execFileSync} from 'node:child_process';

import {MODES} from '../../../src/games/modes.ts';
import {App, SLOW_ARENA, xdotool} from './app.ts';

/** X's codes for the keys in the places of a US keyboard's A and P. */
const [KEY_A, KEY_P] = ['38', '33'];

let app: App;
beforeAll(async () => void (app = await App.open(SLOW_ARENA)));
afterAll(App.closeAll);

async function play(mode: string): Promise<void> {
  await app.menu(mode);
  await app.start();
}

test('Ctrl with a digit opens a mode', async () => {
  await app.press('ctrl+8');
  await app.seesMenu('tetris-sprint');
});

test.each(MODES.map(({id}) => id))(
  '%s is on the native menu, starts, pauses and is kept',
  async id => {
    await app.menu(id);
    await app.seesMenu(id);
    await app.start();
    await app.press('Escape');
    await app.seesDialog('paused');
    await app.press('Escape');
    await app.sees('.menu');
  },
);

test('a game’s key acts once, without waiting for the page', async () => {
  const other = await App.open({...SLOW_ARENA, start: true});
  await other.press('Return', 'space');
  await other.seesFigure('steps', 1);
  await other.press('space');
  await other.seesFigure('steps', 2);
  await other.page.evaluate(() =>
    addEventListener(
      'keydown',
      event => event.stopImmediatePropagation(),
      true,
    ),
  );
  await other.press('space');
  await other.seesFigure('steps', 3);
  await other.kill('SIGKILL');
  await app.focus();
});

test('a button sinks for its key, and the mouse presses it', async () => {
  await play('snake-arena');
  await xdotool('keydown', 'Left');
  await app.seesSunk('left');
  await xdotool('keyup', 'Left');
  await app.seesSunk('left', false);

  await app.page.getByRole('button', {name: 'Boost Space'}).click();
  await app.seesFigure('steps', 1);
  // The clicked button has not taken Space for itself.
  await app.press('space');
  await app.seesFigure('steps', 2);
  await app.page.locator('[data-name="pause"]').click();
  await app.seesDialog('paused');
});

test('Ctrl or Alt with a game key is no game input', async () => {
  await play('snake-arena');
  await app.press('ctrl+space', 'alt+p', 'ctrl+p', 'space', 'p');
  await app.seesDialog('paused');
  await app.seesFigure('steps', 1);
});

test('two keys held for one action are one press', async () => {
  await play('tetris-marathon');
  await xdotool('keydown', 'Up', 'x', 'keyup', 'Up', 'x', 'key', 'space');
  await app.seesFigure('keysPerPiece', '2.00');
});

describe('in another layout, with Caps Lock on', () => {
  beforeEach(() => app.press('Caps_Lock'));
  afterEach(async () => {
    await app.press('Caps_Lock');
    execFileSync('setxkbmap', ['us']);
  });

  test.each(['ru', 'fr'])('%s keys work by their places', async layout => {
    execFileSync('setxkbmap', [layout]);
    await play('snake-arena');
    await xdotool('keydown', KEY_A);
    await app.seesSunk('left');
    await xdotool('keyup', KEY_A, 'key', KEY_P);
    await app.seesDialog('paused');
  });

  test('hints show what the keys are printed with', async () => {
    execFileSync('setxkbmap', ['fr']);
    const french = await App.open(SLOW_ARENA);
    await french.start();
    await french.sees('.hints li', 'Q Left');
    await french.kill('SIGKILL');
    await app.focus();
  });
});

async function bindBoost(key: string): Promise<void> {
  await app.menu('snake-arena');
  await app.choose('more');
  await app.choose('options');
  await app.choose('keys');
  await app.page
    .getByRole('button', {name: /^Boost/})
    .first()
    .click();
  await app.sees('.row', 'Press a key');
  await app.press(key);
}

test('a new key works, and shows in the hints', async () => {
  await bindBoost('b');
  await app.sees('.keycaps kbd', /^B$/);
  await play('snake-arena');
  await app.sees('.hints li', /B.* Boost/);
  await app.press('b');
  await app.seesFigure('steps', 1);
});

test('Ctrl can be bound, and its chords then stay out of the native menu', async () => {
  await bindBoost('Control_L');
  await app.sees('.keycaps kbd', 'Ctrl');
  await play('snake-arena');
  await app.press('ctrl+2');
  await app.seesFigure('steps', 1);
  await xdotool('keydown', 'Control_L', 'key', 'p', 'keyup', 'Control_L');
  await app.seesDialog('paused');
});

test.each(['Tab', 'F2'])('%s cannot be bound, and says why', async key => {
  await bindBoost(key);
  await app.sees('.notice', `${key} cannot be bound`);
  await app.sees('.case');
  await app.page.locator('.notice button').click();
});

test('a repeat time can be typed', async () => {
  await app.menu('settings');
  const delay = app.page.getByRole('spinbutton', {name: 'Repeat delay'});
  await delay.locator('.label').click();
  await app.sees('input:focus');
  await app.press('8', '3', 'Return');
  await app.sees('.choice:focus .value', '83');
});

test('a tab in the menu, or among all games, opens its game', async () => {
  await app.menu('snake');
  await app.page.getByRole('button', {name: 'Tetris'}).click();
  await app.seesMenu('tetris');
  await app.press('ctrl+0');
  await app.choose('snake-duel');
  await app.seesMenu('snake-duel');
});

test('typing a nickname works no game key, and Esc takes it back', async () => {
  await app.menu('settings');
  for (const [text, key] of [
    ['Sam P', 'Return'],
    ['nobody', 'Escape'],
  ]) {
    await app.choose('nickname');
    await app.sees('input:focus');
    await xdotool('type', text);
    await app.press(key);
    await app.sees('[data-row="nickname"]:focus .value', /^Sam P$/);
  }
  await app.sees('[data-row="muted"]', 'Off');
});
