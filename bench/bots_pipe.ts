/**
 * @fileoverview How many decisions a second a Python bot gets in headless games.
 *
 * Ours is the whole of `simulate --bot`: the rules, making each question, and the
 * pipe. The echo gets the same lines ready made, one at a time, and is a Python
 * loop that prints each back unread. The target is for a bot that does as little
 * as the echo: it prints the answers that a thinking bot gave before. That one,
 * which parses each question, is timed too. All have started before they are timed.
 */

import {spawn} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';

import type {Bot} from '../src/games/bots/bot.ts';
import {playBots} from '../src/games/bots/play.ts';
import {resolveOptions} from '../src/games/core/setup.ts';
import {modeNamed} from '../src/games/modes.ts';
import {openBot} from '../src/node/bots/open.ts';
import {parseSpec} from '../src/node/bots/spec.ts';
import {each, interleave, median, ratio} from './support/comparison.ts';
import type {Measurement} from './support/measurement.ts';
import {scratchFolder} from './support/scratch.ts';

const ROUNDS = 7;
const GAMES = {snake: 40, 'tetris-sprint': 15};
const NEWLINE = 10;

const PROGRAMS = {
  'echo.py': `import sys
for line in sys.stdin:
    sys.stdout.write(line)
    sys.stdout.flush()
`,
  'bot.py': `import json, sys
COSTS = {
    'snake': lambda m: (not m['safe'], m['distance']),
    'tetris': lambda m: 8 * m['holes'] + m['height'] + m['bumpiness'],
}
for line in sys.stdin:
    question = json.loads(line)
    best = min(question['moves'], key=COSTS[question['game']])
    print(json.dumps({'move': best['move']}), flush=True)
`,
  'repeat.py': `import itertools, sys
for line, answer in zip(sys.stdin, itertools.cycle(open('answers.txt'))):
    sys.stdout.write(answer)
    sys.stdout.flush()
`,
};

async function play(id: string, games: number, bot: Bot): Promise<void> {
  const mode = modeNamed(id);
  for (let seed = 0; seed < games; seed++) {
    const setup = {mode, options: resolveOptions(mode), seed};
    const {errors} = await playBots(setup, [bot]);
    if (errors[0]) throw errors[0];
  }
}

async function linesOf(
  id: string,
  games: number,
  bot: Bot,
): Promise<{lines: string[]; answers: string[]}> {
  const lines: string[] = [];
  const answers: string[] = [];
  await play(id, games, {
    name: bot.name,
    start: game => bot.start(game),
    async ask(question) {
      const move = await bot.ask(question);
      lines.push(`${JSON.stringify(question)}\n`);
      answers.push(`${JSON.stringify({move})}\n`);
      return move;
    },
    end: () => bot.end(),
    close: () => bot.close(),
  });
  return {lines, answers};
}

/** Sends each line when the one before has its reply. The program ends with us. */
function feeder(script: string, lines: string[]): () => Promise<void> {
  const {stdin, stdout} = spawn('python3', [script]);
  return () =>
    new Promise(resolve => {
      let sent = 0;
      stdout.removeAllListeners('data').on('data', (chunk: Buffer) => {
        if (chunk.at(-1) !== NEWLINE) return;
        if (sent === lines.length) resolve();
        else stdin.write(lines[sent++]);
      });
      stdin.write(lines[sent++]);
    });
}

export async function measure(): Promise<Measurement[]> {
  const folder = scratchFolder();
  for (const [name, source] of Object.entries(PROGRAMS)) {
    writeFileSync(join(folder, name), source);
  }
  const bot = openBot(parseSpec('bot.py', folder));
  const rows: Measurement[] = [];
  for (const [id, games] of Object.entries(GAMES)) {
    const {lines, answers} = await linesOf(id, games, bot);
    writeFileSync(join(folder, 'answers.txt'), answers.join(''));
    const repeater = openBot(parseSpec('repeat.py', folder));
    const subjects = {
      repeating: () => play(id, games, repeater),
      thinking: () => play(id, games, bot),
      echo: feeder(join(folder, 'echo.py'), lines),
    };
    await interleave(1, subjects, run => run());
    const rates = await interleave(ROUNDS, subjects, async run => {
      const start = performance.now();
      await run();
      return (lines.length * 1000) / (performance.now() - start);
    });
    const {repeating, thinking, echo} = each(rates, median);
    const row = (by: string, ours: number): Measurement =>
      ratio(
        {name: `Decisions in ${id}, by ${by}`, unit: 'a second'},
        {ours, base: echo},
      );
    rows.push(
      {...row('a bot that only answers', repeating), target: {atLeast: 0.5}},
      row('a bot that thinks', thinking),
    );
    await repeater.close();
  }
  await bot.close();
  return rows;
}
