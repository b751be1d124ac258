import {spawn} from '@lydell/node-pty';

import {afterTest, scratchFolder} from '../../support/clean_up.ts';
import {eventually} from '../../support/eventually.ts';
import {browserThrough, visit} from './browser.ts';
import {COMMAND, launch} from './command.ts';
import {namespaceObstacle, twoComputers} from './namespaces.ts';

const obstacle = namespaceObstacle();
if (obstacle !== undefined) {
  process.stderr.write(
    `Skipped the second computer's test: no network namespaces (${obstacle})\n`,
  );
}

async function startServer(computer: string[], flags: string[]) {
  const {output, kill} = launch(scratchFolder(), ['serve', ...flags], computer);
  await eventually(() => expect(output.stdout).toContain('Scores are kept'));
  return {printed: output.stdout, kill};
}

/** Starts a game in the terminal with a printed command, and touches no key. */
async function play(computer: string[], command: string, ...more: string[]) {
  const [, ...args] = command.split(' ');
  const env = {...process.env, BRICKGAME_HOME: scratchFolder()};
  const pty = spawn(
    computer[0],
    [...computer.slice(1), COMMAND, 'term', '--lang', 'en', ...args, ...more],
    {name: 'xterm-256color', cols: 120, rows: 40, env},
  );
  const ended = new Promise(resolve => pty.onExit(resolve));
  afterTest(() => (pty.kill('SIGKILL'), ended));
  let output = '';
  pty.onData(text => (output += text));
  await eventually(() => expect(output).toContain('New game'));
  pty.write('\r');
  await eventually(() => expect(output).toContain('Steer to start'));
  pty.write('\r');
}

(obstacle === undefined ? test : test.skip)(
  'what the server prints gets a second computer onto the page',
  async () => {
    const [teacher, pupil] = await twoComputers();
    const pupilsBrowser = await browserThrough(pupil);

    const closed = await startServer(teacher, []);
    expect(closed.printed).toContain('Only this computer can connect');
    const early = await pupilsBrowser.newPage();
    await expect(early.goto('http://192.0.2.1:8080')).rejects.toThrow(
      'ERR_CONNECTION_REFUSED',
    );
    await closed.kill('SIGINT');

    const [, flags] = /start again with (.+)/.exec(closed.printed)!;
    const {printed} = await startServer(teacher, flags.split(' '));
    expect(printed).not.toMatch(/0\.0\.0\.0|127\.0\.0\.1/);
    const [, url] = /open (\S+) in a browser/.exec(printed)!;
    const [sending, appearing] = printed.match(
      /brickgame -.*|brickgame snake.*/g,
    )!;
    const page = await visit(url, {}, pupilsBrowser);
    const own = await visit(
      'http://localhost:8080',
      {},
      await browserThrough(teacher),
    );
    for (const each of [page, own]) {
      await eventually(async () =>
        expect(await each.locator('code').allTextContents()).toEqual([
          sending,
          'http://192.0.2.1:8080/play/',
          appearing,
        ]),
      );
    }

    await play(pupil, appearing.replace('NAME', 'Ada'), '--wrap');
    await page.getByRole('img', {name: 'Ada’s game'}).waitFor();
    // The box is full of fruit, since a game with no meal is not ranked.
    const shortGame = 'snake-arena -r 10 -c 7 -t 50 --fruits 50'.split(' ');
    await play(pupil, sending.replace('NAME', 'Grace'), ...shortGame);
    await page.getByRole('link', {name: /^Watch Grace/}).waitFor();
  },
);
