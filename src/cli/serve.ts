/** @fileoverview `brickgame serve`. */

import {isIP} from 'node:net';

import type {Command} from 'commander';

import type {LogLevel} from '../node/log.ts';
import {printable} from '../node/printable.ts';
import type {ServerOptions} from '../server/server.ts';
import {
  addClusterFlags,
  type ClusterFlags,
  clusterOf,
} from './cluster_flags.ts';
import {unknownCommand} from './names.ts';
import {DEFAULT_PORT} from './python_snake.ts';
import {addOwnerCommands, databaseOf, databaseOption} from './serve_owner.ts';
import {filled, forFlag, invalidValue, readPort} from './values.ts';

const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_HTTP_PORT = 8080;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT'] as const;

type ServeFlags = ClusterFlags &
  Pick<ServerOptions, 'host' | 'port' | 'httpPort' | 'trustProxy'>;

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
  addOwnerCommands(command);
  // Last, or the subcommands would inherit it.
  command.allowExcessArguments();
}
