/**
 * @fileoverview A process that is the server, or with no database named a bare
 * WebSocket echo. It sends its URL, and then answers each message with `Usage`.
 */

import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import type {AddressInfo} from 'node:net';

import {WebSocketServer} from 'ws';

import {startServer} from '../../src/server/server.ts';

const HOST = '127.0.0.1';
const MIB = 1024 * 1024;

export interface Usage {
  /** Milliseconds of CPU time. */
  readonly cpu: number;
  /** Bytes. */
  readonly written: number;
  /** MiB of anonymous memory, which leaves out the runtime's shared files. */
  readonly resident: number;
  /** MiB of heap and buffers. */
  readonly held: number;
}

async function echo(): Promise<string> {
  const server = new WebSocketServer({host: HOST, port: 0});
  server.on('connection', socket =>
    socket.on('message', bytes => socket.send(bytes, {binary: false})),
  );
  await once(server, 'listening');
  return `ws://${HOST}:${(server.address() as AddressInfo).port}`;
}

async function serve(database: string): Promise<string> {
  const {url} = await startServer({
    host: HOST,
    port: 0,
    httpPort: 0,
    database,
    log: (_level, line) => console.error(line),
    // Every player comes from one address, and none needs a 3-2-1.
    limits: {requestsPerMinute: 100_000, countdown: 0},
  });
  return url;
}

function figureOf(file: string, name: string): number {
  const text = readFileSync(`/proc/self/${file}`, 'utf8');
  return Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(text)![1]);
}

function usage(): Usage {
  const {user, system} = process.cpuUsage();
  const {heapUsed, external} = process.memoryUsage();
  return {
    cpu: (user + system) / 1000,
    written: figureOf('io', 'wchar'),
    resident: figureOf('status', 'RssAnon') / 1024,
    held: (heapUsed + external) / MIB,
  };
}

const [database] = process.argv.slice(2);
process.on('disconnect', () => process.exit());
process.on('message', ({collect}: {collect: boolean}) => {
  if (collect) gc!();
  process.send!(usage());
});
process.send!(await (database ? serve(database) : echo()));
