/** @fileoverview The subcommands of `brickgame serve`, which work on its database. */

import {existsSync} from 'node:fs';
import {resolve} from 'node:path';

import {type Command, Option} from 'commander';

import {isIncident} from '../controller/store/types.ts';
import {serverDatabase} from '../node/storage/folder.ts';
import {cleanNickname} from '../online/text/nickname.ts';
import type {NameChange} from '../server/players/writes.ts';
import type {ScoreFile} from '../server/scores/score_file.ts';
import {warn} from './errors.ts';
import type {FormatFlags} from './score_formats.ts';
import {filled, forFlag, readNickname, wholeNumber} from './values.ts';

const readId = wholeNumber(1, Number.MAX_SAFE_INTEGER);

export function databaseOption(): Option {
  return new Option(
    '--database <FILE>',
    'where the scores are kept (default: server.db in the data folder)',
  ).argParser(forFlag('--database', filled));
}

export function databaseOf(command: Command): string {
  const {database} = command.optsWithGlobals<{database?: string}>();
  return resolve(database ?? serverDatabase());
}

async function withScores<T>(
  command: Command,
  job: (file: ScoreFile) => Promise<T>,
): Promise<T> {
  const {describeNotice, isKnown, ScoreFile, scoreLayoutOf} =
    await import('../server/scores/score_file.ts');
  const path = databaseOf(command);
  const layout = scoreLayoutOf(path);
  if (!existsSync(path) && !isKnown(layout)) {
    throw new Error(`there is no ${path}; name the server's with --database`);
  }
  const file = new ScoreFile(
    layout,
    notice => isIncident(notice) && warn(describeNotice(notice)),
  );
  try {
    await file.check();
    return await job(file);
  } finally {
    await file.close();
  }
}

async function list(flags: FormatFlags, command: Command): Promise<void> {
  const scores = await withScores(command, file => file.read('everything'));
  const {ENTRIES, formatList} = await import('./score_formats.ts');
  process.stdout.write(formatList(ENTRIES, scores, flags));
}

async function remove(
  texts: readonly string[],
  _flags: object,
  command: Command,
): Promise<void> {
  const ids = texts.map(text => readId(text, 'an id'));
  await withScores(command, file => file.remove(ids));
  process.stdout.write(`Removed: ${ids.join(', ')}\n`);
}

async function players(flags: FormatFlags, command: Command): Promise<void> {
  const held = await withScores(command, file => file.read('players'));
  const {PLAYERS, formatList} = await import('./score_formats.ts');
  process.stdout.write(formatList(PLAYERS, held, flags));
}

/** `done` is the word that confirms it. */
function changesName(
  command: Command,
  kind: NameChange['kind'],
  done: string,
): void {
  command.action(async () => {
    const names = command.args.map(text =>
      cleanNickname(readNickname(filled(text, 'NAME'), 'NAME')),
    );
    const [nickname, to] = names;
    await withScores(command, file => file.changeName({kind, nickname, to}));
    process.stdout.write(`${done}: ${names.join(' to ')}\n`);
  });
}

export function addOwnerCommands(command: Command): void {
  const add = (usage: string, description: string): Command =>
    command.command(usage).description(description).addOption(databaseOption());
  const addList = (usage: string, description: string): Command =>
    add(usage, description)
      .option('--json', 'print JSON')
      .addOption(new Option('--csv', 'print CSV').conflicts('json'));
  addList('list', "print the server's entries, with their ids").action(list);
  add('remove', 'remove entries, even while the server runs')
    .argument('<id...>', 'ids, as the list shows them')
    .action(remove);
  addList('players', 'print the names that players hold').action(players);
  changesName(
    add('free <name>', 'give a name to its next user'),
    'free',
    'Freed',
  );
  changesName(
    add('rename <old> <new>', 'rename a player'),
    'rename',
    'Renamed',
  );
  const removal = add('remove-player <name>', 'remove a name and its entries');
  changesName(removal, 'removePlayer', 'Removed');
}
