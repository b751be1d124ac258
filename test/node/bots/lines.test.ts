import {readFileSync, realpathSync} from 'node:fs';
import {join} from 'node:path';

import {Program} from '../../../src/node/bots/program.ts';
import {folderWith, opened, PATIENT, python} from './support.ts';

function botOf(source: string, options = {}) {
  const folder = folderWith({'ada.py': source});
  return {folder, ...opened('ada.py', folder, options)};
}

/** Past the first answer it is a race, so these break before it, or in silence. */
const HASTY = {deadline: 20};

test.each([
  [
    'has a syntax error',
    'def (',
    {},
    /crashed with exit code 1/,
    /SyntaxError/,
  ],
  [
    'crashes later',
    python("if q['turn'] == 3: q['nope']", 'print(answer)'),
    {},
    /crashed with exit code 1/,
    /line 6[^]*KeyError: 'nope'$/,
  ],
  ['is killed', python('os.kill(os.getpid(), 11)'), {}, /SIGSEGV/, /^$/],
  [
    'has no loop',
    python('print(answer)', 'break'),
    {},
    /ended before the game did/,
    /^$/,
  ],
  [
    'hangs',
    python('print(answer)', 'while True: pass'),
    HASTY,
    /no answer within 20 ms.*flush.*--deadline/,
    /^$/,
  ],
  [
    'waits for the end of its input',
    'import sys; sys.stdin.read()',
    {...HASTY, startTime: 100},
    /within 100 ms; read one line at a time/,
    /^$/,
  ],
  [
    'does not end its line',
    python("os.write(1, (answer + '\\n' + answer).encode())", 'time.sleep(99)'),
    HASTY,
    /must end that with a newline/,
    /^$/,
  ],
  ['floods with lines', "while True: print('x')", {}, /too much/, /^$/],
  [
    'floods one line',
    "while True: print('x' * 999, end='')",
    {},
    /too much/,
    /^$/,
  ],
  [
    'floods its errors with lines',
    "import sys\nwhile True: sys.stderr.write('x\\n')",
    {},
    /too much/,
    /^(x\n){19}x$/,
  ],
  [
    'floods its errors with one line',
    "import sys\nwhile True: sys.stderr.write('x' * 999)",
    {},
    /too much/,
    /^x{500}…$/,
  ],
  [
    'answers twice',
    python("print(answer + '\\n' + answer)"),
    {},
    /answered twice/,
    /^$/,
  ],
  [
    "prints Python's quotes",
    python("print({'move': 'up'})"),
    HASTY,
    /"\{'move': 'up'\}".*json\.dumps/,
    /^$/,
  ],
  [
    'prints the bare move',
    python("print('up')"),
    HASTY,
    /printed "up".*json\.dumps/,
    /^$/,
  ],
  ['prompts', python("print('Move? ' + answer)"), HASTY, /no prompt/, /^$/],
  [
    'names an illegal move',
    python("print('why', file=sys.stderr)", 'print(\'{"move": "north"}\')'),
    {},
    /"north", but it must be "up"/,
    /^why$/,
  ],
  [
    'writes to steer a terminal',
    "import os; os.write(2, b'\\x1b[2Ja\\x08\\xff\\r\\n'); exit(3)",
    {},
    /exit code 3/,
    /^a\?\ufffd$/,
  ],
])('a bot that %s is told so', async (_, source, options, message, output) => {
  const {error} = await botOf(source, options).play();
  expect(error.message).toMatch(message);
  expect(error.output).toMatch(output);
});

test('a file that is no program is told so', async () => {
  const {error} = await opened('./ada', folderWith({ada: ''})).play();
  expect(error.message).toMatch(/make the file executable/);
});

test('questions do not pile up for a bot that never reads', async () => {
  const {bot} = botOf(
    'print(\'{"move": 0}\'); import time; time.sleep(99)',
    HASTY,
  );
  const question = {game: 'tetris', moves: [{move: 0}], pad: 'x'.repeat(3e6)};
  await bot.start({} as never);
  await bot.ask(question as never);
  await expect(bot.ask(question as never)).rejects.toThrow(/does not read/);
});

test('debugging, a BOM, CRLF and stray bytes change nothing in a game', async () => {
  const plain = botOf(python('print(answer)'));
  const messy = botOf(
    python(
      "print(q); print(json.dumps(q)); print(); print('жук')",
      "os.write(1, b'\\xff\\xfe\\n\\xef\\xbb\\xbf' + answer.encode() + b'\\r\\n')",
    ),
  );
  const [first, second] = await Promise.all([plain.play(), messy.play()]);
  expect(first.replay.claim.score).toBeGreaterThan(5);
  expect(second).toEqual(first);
  expect(plain.notes).toEqual([]);
  expect(messy.notes).toEqual([
    expect.stringMatching(/not an answer.*sys\.stderr/),
  ]);
});

test('a program serves game after game, and starts anew only after it broke', async () => {
  const heard: string[] = [];
  const {play} = botOf(
    python(
      "if q['turn'] == 0: print(os.getpid(), file=sys.stderr)",
      "if q['game'] == 'tetris': exit(1)",
      'print(answer)',
    ),
    {onOutput: line => heard.push(line)},
  );
  const first = await play();
  expect(await play()).toEqual(first);
  expect((await play('tetris')).error).toMatchObject({output: ''});
  expect(await play()).toEqual(first);
  expect(heard.map(pid => pid === heard[0])).toEqual([true, true, true, false]);
});

test('an answer that comes after its game has ended is not for the next game', async () => {
  const {bot} = botOf(
    "import json, sys\nfor line in sys.stdin: print(json.dumps(json.loads(line)['moves'][0]))",
  );
  const ask = move => bot.ask({game: 'handheld', moves: [{move}]} as never);
  const calls = [
    bot.start({} as never),
    ask('a'),
    bot.end(),
    bot.start({} as never),
    ask('b'),
  ];
  expect((await Promise.all(calls)).at(-1)).toBe('b');
});

test('a bot runs in its folder, and is not told to be Node', async () => {
  const {folder, play} = botOf(
    "import os; open('seen', 'w').write(os.getcwd() + ' ' + str(os.getenv('ELECTRON_RUN_AS_NODE')))",
  );
  await play();
  expect(readFileSync(join(folder, 'seen'), 'utf8')).toBe(
    `${realpathSync(folder)} None`,
  );
});

test.each([
  ["import sys; sys.stdin.read(); print('bye', file=sys.stderr)", ['bye']],
  ['input()', []],
])(
  'last words are heard unless they are a crash: %s',
  async (source, words) => {
    const heard: string[] = [];
    const program = new Program(
      {words: ['ada.py'], folder: folderWith({'ada.py': source})},
      line => heard.push(line),
    );
    await program.close(PATIENT);
    expect(heard).toEqual(words);
  },
);

test('closing ends a wait for an answer, and starts nothing more', async () => {
  const {bot, play} = botOf('import time; time.sleep(99)');
  await bot.start({} as never);
  const playing = play();
  await bot.close();
  expect((await playing).error.message).toBe('was stopped');
  expect((await play()).error.message).toBe('was stopped');
});
