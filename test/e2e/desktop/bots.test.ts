import {existsSync, readFileSync} from 'node:fs';

import {botGameOf} from '../../../src/cli/play_bots.ts';
import {modeNamed} from '../../../src/games/modes.ts';
import {parseSpec} from '../../../src/node/bots/spec.ts';
import {writeDesktopLaunch} from '../../../src/node/desktop_launch.ts';
import {DEADLINE, writeBot} from '../../support/bot_files.ts';
import {eventually} from '../../support/eventually.ts';
import {App, scratchFolder} from './app.ts';

afterAll(App.closeAll);

test('only a command line starts a bot, in a window of its own, and the menu ends it', async () => {
  const folder = scratchFolder();
  const pidFile = `${writeBot(folder, 'ada')}.pid`;
  const mode = modeNamed('tetris-zen');
  const flags = {bot: [parseSpec('ada.py', folder)], deadline: DEADLINE};
  const bots = botGameOf({mode, options: {}}, flags);
  const request = {bots, launch: {mode: mode.id, start: true}};

  const open = await App.open();
  await open.page.evaluate(
    `brickgame.send(${JSON.stringify({...request, type: 'openMode', mode: mode.id})})`,
  );
  await open.electron.evaluate(
    ({app}, later) => app.emit('second-instance', {}, [], '', later),
    request,
  );
  await open.sees('.game');
  expect(await open.page.locator('.game').textContent()).not.toContain('ada');
  expect(existsSync(pidFile)).toBe(false);

  const args = [writeDesktopLaunch(request)];
  const app = await App.open({home: open.home, args});
  await app.sees('.game', 'ada');
  const pid = await eventually(() => {
    const text = readFileSync(pidFile, 'utf8');
    expect(text).not.toBe('');
    return Number(text);
  });
  process.kill(pid, 0);
  await app.menu('snake');
  await eventually(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));
});
