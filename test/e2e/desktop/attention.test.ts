import {eventually} from '../../support/eventually.ts';
import {App, SLOW_ARENA, xdotool} from './app.ts';

let app: App;
beforeAll(async () => void (app = await App.open(SLOW_ARENA)));
afterAll(App.closeAll);
beforeEach(async () => {
  await app.focus();
  await app.menu('snake-arena');
  await app.start();
});

test('losing the focus pauses, and leaves no key stuck', async () => {
  await xdotool('keydown', 'space');
  await app.seesSunk('action');
  await app.blur();
  await app.seesDialog('paused');
  const steps = Number(await app.figure('steps'));
  await xdotool('keyup', 'space');
  await app.focus();
  await app.resume();
  await app.seesSunk('action', false);
  await app.press('space');
  await app.seesFigure('steps', steps + 1);
});

test('minimising pauses, and coming back does not resume', async () => {
  await xdotool('windowminimize', '--sync', await app.windowId());
  await app.seesDialog('paused');
  await app.focus();
  await app.resume();
  await app.seesFigure('steps', 0);
});

test.each(['suspend', 'lock-screen'])('the system’s %s pauses', async name => {
  await app.electron.evaluate(
    ({powerMonitor}, name) => void setImmediate(() => powerMonitor.emit(name)),
    name,
  );
  await app.seesDialog('paused');
});

test('opening the native menu pauses', async () => {
  const bar = await app.withWindow(window => window.getBounds());
  await xdotool('mousemove', `${bar.x + 20}`, `${bar.y + 12}`, 'click', '1');
  await app.seesDialog('paused');
  await xdotool('mousemove', '0', '0', 'click', '1');
});

// Last, as Playwright cannot follow a page through a crash.
test('a page that dies comes back, with the game paused', async () => {
  await app.press('space');
  await app.seesFigure('steps', 1);
  await app.withWindow(({webContents}) => {
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise(done => webContents.once('dom-ready', () => done(0)));
  });
  const shown = () =>
    app.withWindow(({webContents}) =>
      webContents.executeJavaScript(`[
        document.querySelector('.dialog')?.dataset.kind,
        document.querySelector('[data-name="steps"] svg')?.ariaLabel,
      ].join(' ').trim()`),
    );
  await eventually(async () => expect(await shown()).toBe('paused 1'));
  await app.press('p', 'Return', 'space');
  await eventually(async () => expect(await shown()).toBe('2'));
});
