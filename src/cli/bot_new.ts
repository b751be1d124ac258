/** @fileoverview `brickgame bot new GAME FOLDER`. */

import {mkdir, readFile, writeFile} from 'node:fs/promises';
import {join} from 'node:path';

import type {Command} from 'commander';

import {fileError} from '../node/files.ts';
import {builtPath} from '../node/paths.ts';
import {printable} from '../node/printable.ts';
import {UsageError} from './errors.ts';
import {forFlag, oneOf} from './values.ts';

const EXTENSIONS = {python: '.py', javascript: '.js'} as const;
/** For each game, the mode in which a bot meets a person. */
const MATCHES = {snake: 'snake-duel', tetris: 'tetris-versus'} as const;

type Language = keyof typeof EXTENSIONS;
type Game = keyof typeof MATCHES;

const LANGUAGES = Object.keys(EXTENSIONS) as Language[];
const GAMES = Object.keys(MATCHES) as Game[];

/** A path as the user's shell must be given it. */
function shellWord(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./-]+$/u.test(word)) return word;
  if (process.platform === 'win32') return `"${word}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}

async function writeStarter(
  game: Game,
  folder: string,
  {language}: {language: Language},
): Promise<void> {
  const extension = EXTENSIONS[language];
  const file = join(folder, `bot${extension}`);
  const source = await readFile(builtPath('starters', game + extension));
  await mkdir(folder, {recursive: true}).catch(cause => {
    throw fileError('write', folder, cause);
  });
  await writeFile(file, source, {flag: 'wx'}).catch(cause => {
    if (cause.code !== 'EEXIST') throw fileError('write', file, cause);
    throw new Error(`${file} exists, and is left as it is; name a new folder`);
  });
  const bot = `--bot ${shellWord(file)}`;
  const lines = [
    `Wrote ${file}. Watch it play:`,
    `  brickgame ${game} ${bot}`,
    'Play against it:',
    `  brickgame ${MATCHES[game]} ${bot}`,
    'Try it on ten games, with no window:',
    `  brickgame simulate ${game} ${bot} --games 10`,
  ];
  console.log(lines.map(printable).join('\n'));
}

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('start a bot of your own')
    .action(() => {
      throw new UsageError(
        'say what to do, as in: brickgame bot new snake ada',
      );
    })
    .command('new')
    .description('write a short bot that works, for you to improve')
    .argument('<game>', GAMES.join(' or '), forFlag('the game', oneOf(GAMES)))
    .argument('<folder>', 'where bot.py or bot.js goes; it names the bot')
    .option(
      '--language <LANGUAGE>',
      LANGUAGES.join(' or '),
      forFlag('--language', oneOf(LANGUAGES)),
      'python',
    )
    .action(writeStarter);
}
