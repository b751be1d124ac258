import {BREAKS, DEADLINE, writeBot} from '../../support/bot_files.ts';
import {run} from './run.ts';
import {KEY, Shell} from './shell.ts';

test('a broken bot is mended and tried again, and its output follows the game', async () => {
  const shell = new Shell({rows: 40});
  writeBot(shell.home, 'ada', BREAKS);
  await shell.start(`term tetris-zen --bot ada.py --deadline ${DEADLINE}`);
  await shell.sees('ada crashed');
  await shell.sees('Play again');
  expect(shell.output).not.toContain('NameError');
  writeBot(shell.home, 'ada', 'question["moves"] = [{"move": "mended"}]');
  await shell.press(KEY.enter, 'mended');
  shell.type('q');
  expect(await shell.backAtPrompt()).toBe(0);
  expect(shell.screen).toMatch(/^ada \| NameError/m);
});

test.each([
  ['--bot ada.py', 'name the mode that the bot plays'],
  ['snake --bot ada.py --bot ada.py', 'no room for 2 bots'],
  ['snake-duel --bot ada.py --room BCDFG', '--online URL --room BCDFG --bot'],
])('brickgame term %s is refused', async (args, words) => {
  const {code, stderr} = await run(`brickgame term ${args}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
});
