/** @fileoverview Follows docs/guide/bots.md, block by block. */

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import * as fs from 'node:fs';
import {join} from 'node:path';

import {afterTest, scratchFolder} from '../../support/clean_up.ts';
import {eventually} from '../../support/eventually.ts';
import {serve} from '../server/command.ts';
import {placeOf, run} from '../terminal/run.ts';

const BLOCK = /```(sh|python)\n([^]*?)```/g;
const OPENS_WINDOW = /^brickgame snake/;

/** Closes the window once the bot has answered a question. */
async function watch(command: string, home: string) {
  const [bot, log] = ['ada/bot.py', 'asked'].map(name => join(home, name));
  const source = fs.readFileSync(bot, 'utf8');
  fs.writeFileSync(log, '');
  fs.writeFileSync(bot, `${source}    open("asked", "a").write(line)\n`);
  const {DISPLAY, XAUTHORITY} = process.env;
  const place = placeOf(home, {DISPLAY, XAUTHORITY});
  const app = spawn('sh', ['-c', `exec ${command}`], place);
  const closed = once(app, 'close');
  afterTest(() => app.kill());
  await eventually(() => expect(fs.readFileSync(log, 'utf8')).toMatch('moves'));
  app.kill();
  await closed;
  fs.writeFileSync(bot, source);
}

test('the tutorial leads from nothing to a cup, which the better bot wins', async () => {
  const home = scratchFolder();
  const bot = join(home, 'ada/bot.py');
  const {url} = await serve();
  const page = fs
    .readFileSync('docs/guide/bots.md', 'utf8')
    .replaceAll('ADDRESS', url);
  let printed = '';
  for (const [, language, block] of page.matchAll(BLOCK)) {
    if (language === 'python') {
      const source = fs.readFileSync(bot, 'utf8');
      fs.writeFileSync(bot, source.replace(/def choose[^]*?\n\n\n/, block));
    } else if (OPENS_WINDOW.test(block)) {
      await watch(block, home);
    } else {
      const result = await run(`set -e\n${block}`, home);
      expect(result).toMatchObject({
        code: 0,
        stderr: expect.not.stringContaining('brickgame:'),
      });
      printed += result.stdout;
    }
  }
  const [before, after] = [...printed.matchAll(/Mean score ([\d.]+)/g)].map(
    ([, mean]) => Number(mean),
  );
  expect(after).toBeGreaterThan(1.5 * before);
  expect(printed).toContain('place 1 among programs');
  expect(printed).toMatch(/^ +1 +ada /m);
  expect(fs.existsSync(join(home, 'first-cup/index.html'))).toBe(true);
  expect(fs.readFileSync(join(home, 'standings.csv'), 'utf8')).toMatch(
    /^place,name,.*\n1,ada,.*\n2,bo,.*\n2,cy,/,
  );
}, 180_000);
