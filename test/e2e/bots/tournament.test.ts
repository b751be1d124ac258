import {spawn} from 'node:child_process';
import {once} from 'node:events';
import * as fs from 'node:fs';
import {createServer} from 'node:http';
import {join} from 'node:path';

import {afterTest, scratchFolder} from '../../support/clean_up.ts';
import {eventually} from '../../support/eventually.ts';
import {placeOf, run} from '../terminal/run.ts';

const starter = name => fs.readFileSync(`src/cli/starters/${name}`, 'utf8');
const rowsOf = stdout =>
  stdout
    .trim()
    .split('\n')
    .map(row => JSON.parse(row));

function classOf(bots: Record<string, string>) {
  const home = scratchFolder();
  fs.mkdirSync(join(home, 'class'));
  for (const [name, source] of Object.entries(bots)) {
    fs.writeFileSync(join(home, 'class', name), source);
  }
  return home;
}

test('bot new prints a command that works, and replaces nothing', async () => {
  const home = scratchFolder();
  fs.writeFileSync(join(home, 'package.json'), '{"type": "module"}');
  const make = 'brickgame bot new tetris --language javascript "o\'neil \\$x"';
  const {stdout} = await run(make, home);
  const [command] = stdout.match(/brickgame simulate .*/);
  const played = await run(`${command} --games 1 --max-pieces 9 --json`, home);
  expect(JSON.parse(played.stdout).stats.pieces).toBe(9);

  const file = join(home, "o'neil $x", 'bot.js');
  fs.writeFileSync(file, 'mine');
  expect(await run(make, home)).toMatchObject({code: 1, stdout: ''});
  expect(fs.readFileSync(file, 'utf8')).toBe('mine');
});

test('a cup has its folder to itself, continues once killed, and ends as an unbroken one does', async () => {
  // Its moves depend on all its earlier ones, and it can be made to wait.
  const wayward = `import os, time
while os.path.exists('../wait'): time.sleep(0.01)
${starter('tetris.py').replace('place["height"]', 'random.random()').replace('import json', 'import json, random\nrandom.seed(1)')}`;
  const home = classOf({'ada.py': starter('tetris.py'), 'bo.py': wayward});
  const command =
    'brickgame tournament tetris class --games 3 --seed 4 --max-pieces 30 --json --deadline 60000 --out';
  const whole = await run(`${command} whole`, home);
  expect(rowsOf(whole.stdout)).toMatchObject([
    {name: 'ada', games: 3, broken: 0},
    {name: 'bo', games: 3, broken: 0},
  ]);

  const results = join(home, 'cut/results.jsonl');
  fs.writeFileSync(join(home, 'wait'), '');
  const child = spawn('sh', ['-c', `exec ${command} cut`], placeOf(home));
  await eventually(() =>
    expect(fs.readFileSync(results, 'utf8')).toMatch('\n'),
  );
  expect(await run(`${command} cut`, home)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/another command is playing a cup in cut/),
  });
  child.kill('SIGKILL');
  await once(child, 'close');
  fs.rmSync(join(home, 'wait'));
  fs.appendFileSync(results, '{"game":');
  const continued = await run(`${command} cut`, home);
  expect(continued.stderr).toMatch(/Continuing after \d of 6 games/);
  expect(continued.stdout).toBe(whole.stdout);
  expect(fs.readFileSync(results)).toEqual(
    fs.readFileSync(join(home, 'whole/results.jsonl')),
  );
});

test('a Battlesnake that hangs is out after a few deadlines', async () => {
  let asked = 0;
  const server = createServer((request, response) => {
    if (request.url === '/move') asked++;
    else response.end('{"apiversion": "1"}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => server.close().closeAllConnections());
  const {stdout} = await run(
    `brickgame tournament snake hung=http://127.0.0.1:${server.address().port} --games 200 --deadline 20 --json`,
  );
  expect(rowsOf(stdout)).toMatchObject([{name: 'hung', broken: 200}]);
  expect(asked).toBeLessThan(20);
});
