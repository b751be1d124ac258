import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';

import strong from '../../games/bots/strong_games.json';
import {folderWith, PATIENT, python} from '../../node/bots/support.ts';
import {afterTest} from '../../support/clean_up.ts';
import {serve} from '../server/command.ts';
import {run} from '../terminal/run.ts';

const ADA = {'ada.py': python('print(answer)')};

async function simulate(line: string, folder = folderWith(ADA)) {
  const result = await run(
    `brickgame simulate ${line} --deadline ${PATIENT} --json`,
    folder,
  );
  const games = result.stdout.split('\n').filter(Boolean);
  return {...result, games: games.map(game => JSON.parse(game))};
}

// The library's tests play all of these games; one is enough for the protocol.
test.each(strong.games.slice(0, 1))(
  'every move of the strong game on seed $seed is played through tbp:',
  async ({seed, moves}) => {
    const folder = folderWith({
      'bot.py': readFileSync('test/node/bots/tbp_bot.py', 'utf8'),
      'moves.json': JSON.stringify(moves),
    });
    const {code, games} = await simulate(
      `tetris-zen --seed ${seed} --bot tbp:bot.py --max-pieces ${moves.length}`,
      folder,
    );
    const lines = moves.reduce(
      (sum, move) => sum + Number(move.split(' ')[5]),
      0,
    );
    expect([code, games[0].stats]).toMatchObject([
      0,
      {lines, pieces: moves.length},
    ]);
    // The bot's own position held throughout, so it never needed a second start.
    const heard = readFileSync(join(folder, 'heard.txt'), 'utf8');
    expect(heard.match(/^start/gm)).toHaveLength(1);
  },
);

test('a program, a Battlesnake and the computer meet, and the replay names them', async () => {
  const server = spawn('python3', ['test/node/bots/battlesnake.py']);
  afterTest(() => server.kill());
  const port = parseInt((await once(server.stdout, 'data'))[0]);
  const folder = folderWith(ADA);
  const {code, games, stderr} = await simulate(
    `duel --seed 1 --bot ada.py --bot Бо=http://127.0.0.1:${port} --players 3 --opponent easy --record game`,
    folder,
  );
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/^1 game: .* Wins: 1 by /),
  ]);
  expect(games[0].players[1].score).toBeGreaterThan(2);
  const {stdout} = await run('brickgame replay --json game', folder);
  expect(JSON.parse(stdout)).toMatchObject({
    names: ['ada', 'Бо', ''],
    score: games[0].score,
  });
});

test('a broken bot loses, with its own error output, and that game is the last', async () => {
  const folder = folderWith({...ADA, 'bo.py': python('q[0]')});
  const {code, games, stderr} = await simulate(
    'duel --bot bo.py --bot ada.py --games 5',
    folder,
  );
  expect(code).toBe(1);
  expect(games).toMatchObject([
    {status: 'lost', winner: 1, errors: [{name: 'bo'}]},
  ]);
  expect(stderr).toMatch(
    /^bo \| Traceback[^]*\nbo \| KeyError: 0\nbrickgame: bo crashed.*\n1 game.*1 by ada\.\n$/,
  );
});

test("a bot's games go to the programs' table, under its name", async () => {
  const {url} = await serve();
  const {games} = await simulate(
    `snake --seed 1 --games 2 --bot Ада=ada.py --server ${url}`,
  );
  expect(games.map(({place}) => place)).toEqual([1, 1]);
  const {tables, programTables} = await (
    await fetch(`${url}/api/scores`)
  ).json();
  expect(tables.flatMap(({scores}) => scores)).toEqual([]);
  expect(programTables.flatMap(({leaders}) => leaders)).toMatchObject([
    {nickname: 'Ада', best: Math.max(...games.map(({score}) => score))},
  ]);
});
