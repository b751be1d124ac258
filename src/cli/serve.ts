import {existsSync} from 'node:fs';
import {isIP} from 'node:net';
import {resolve} from 'node:path';

import {type Command, Option} from 'commander';

import {isIncident} from '../controller/store/types.ts';
import type {LogLevel} from '../node/log.ts';
import {printable} from '../node/printable.ts';
import {serverDatabase} from '../node/storage/folder.ts';
import {cleanNickname} from '../online/text/nickname.ts';
import type {NameChange} from '../server/players/writes.ts';
import type {ScoreFile} from '../server/scores/score_file.ts';
import type {ServerOptions} from '../server/server.ts';
import {
  addClusterFlags,
  type ClusterFlags,
  clusterOf,
} from './cluster_flags.ts';
import {warn} from './errors.ts';
import {unknownCommand} from './names.ts';
import {DEFAULT_PORT} from './python_snake.ts';
import type {FormatFlags} from './score_formats.ts';
import {
  forFlag,
  readNickname,
  readPort,
  invalidValue,
  wholeNumber,
} from './values.ts';

const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_HTTP_PORT = 8080;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT'] as const;

const ID = wholeNumber(1, Number.MAX_SAFE_INTEGER);

type ServeFlags = ClusterFlags &
  Pick<ServerOptions, 'host' | 'port' | 'httpPort' | 'trustProxy'>;

/** An empty host would mean every network, and an empty file name none. */
function filled(text: string, name: string): string {
  if (text.trim() === '') throw invalidValue(name, text, 'a name');
  return text;
}

/** An IP address, or a network. One of no bits would let anybody pose as anybody. */
function isNetwork(text: string): boolean {
  const [, address = '', bits = 1] =
    /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

function readProxies(text: string, name: string): string[] {
  const proxies = text.split(',').map(proxy => proxy.trim());
  if (proxies.every(isNetwork)) return proxies;
  throw invalidValue(
    name,
    text,
    'IP addresses, such as 127.0.0.1 or ::1,10.0.0.0/8',
  );
}

function databaseOption(): Option {
  return new Option(
    '--database <FILE>',
    'where the scores are kept (default: server.db in the data folder)',
  ).argParser(forFlag('--database', filled));
}

function databaseOf(command: Command): string {
  const {database} = command.optsWithGlobals<{database?: string}>();
  return resolve(database ?? serverDatabase());
}

function log(level: LogLevel, line: string): void {
  const stream = level === 'error' ? process.stderr : process.stdout;
  stream.write(`${new Date().toISOString()} ${printable(line)}\n`);
}

async function serve(flags: ServeFlags, command: Command): Promise<void> {
  if (command.args.length > 0) throw unknownCommand(command.args[0], command);
  const cluster = clusterOf(flags);
  // It takes the place of the arguments, and so of a password, in `ps`.
  if (flags.redis)
    process.title = `brickgame serve --http-port ${flags.httpPort}`;
  const stopped = new Promise(resolve => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  // Electron's own reading of the page from app.asar sets off a warning.
  process.noDeprecation = true;
  const {startServer} = await import('../server/server.ts');
  const database = databaseOf(command);
  const server = await startServer({...flags, database, log, cluster});
  process.stdout.write(server.greeting);
  await stopped;
  for (const signal of STOP_SIGNALS) process.on(signal, server.endMatches);
  await server.close();
  // Colyseus keeps a timer running for each seat that nobody came to.
  setImmediate(() => process.exit());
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
  const ids = texts.map(text => ID(text, 'an id'));
  await withScores(command, file => file.remove(ids));
  process.stdout.write(`Removed: ${ids.join(', ')}\n`);
}

async function players(flags: FormatFlags, command: Command): Promise<void> {
  const held = await withScores(command, file => file.read('players'));
  const {PLAYERS, formatList} = await import('./score_formats.ts');
  process.stdout.write(formatList(PLAYERS, held, flags));
}

function onName(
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

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve')
    .description('host scores, online rooms and the browser game')
    .option(
      '--host <HOST>',
      'the address to listen on; 0.0.0.0 lets other computers in',
      forFlag('--host', filled),
      DEFAULT_HOST,
    )
    .option(
      '--port <N>',
      'the port for protocol 0.3; 0 picks a free one',
      forFlag('--port', readPort),
      DEFAULT_PORT,
    )
    .option(
      '--http-port <N>',
      'the port for the web page and the API',
      forFlag('--http-port', readPort),
      DEFAULT_HTTP_PORT,
    )
    .option(
      '--trust-proxy <ADDRESSES>',
      'the proxies in front, behind which each visitor has limits of their own',
      forFlag('--trust-proxy', readProxies),
    )
    .addOption(databaseOption())
    .action(serve);
  addClusterFlags(command);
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
  onName(add('free <name>', 'give a name to its next user'), 'free', 'Freed');
  onName(add('rename <old> <new>', 'rename a player'), 'rename', 'Renamed');
  const removal = add('remove-player <name>', 'remove a name and its entries');
  onName(removal, 'removePlayer', 'Removed');
  // Last, or the subcommands would inherit it.
  command.allowExcessArguments();
}
