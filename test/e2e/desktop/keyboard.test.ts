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
    await app.press('Return', 'Return', 'Escape');
    await app.seesDialog('paused');
    await app.press('Escape');
    await app.sees('.menu');
  },
);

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

test('a modifier that is a plain key keeps its chords from the menu', async () => {
  await play('snake-arena');
  await app.show({modifiers: ['Control', 'Alt']});
  await app.press('ctrl+2', 'alt', 'ctrl+space');
  await app.seesFigure('steps', 1);
  await app.seesPlay();
  await app.show({modifiers: []});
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

test('a new key works, shows in the hints, and is warned of if taken', async () => {
  await app.menu('snake-arena');
  await app.choose('options');
  await app.choose('keys');
  const boost = app.page.getByRole('button', {name: /^Boost/}).first();
  for (const key of ['h', 'b']) {
    await boost.click();
    await app.sees('.row', 'Press a key');
    await app.press(key);
    await app.sees('.keycaps kbd', key.toUpperCase());
  }
  await app.sees('.warning', 'H is also Hint');

  await play('snake-arena');
  await app.sees('.hints li', 'B H Boost');
  await app.press('b');
  await app.seesFigure('steps', 1);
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
