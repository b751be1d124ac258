/** @fileoverview Redis, three processes and the example's nginx, on loopback. */

import {execFileSync, spawn} from 'node:child_process';
import {randomInt} from 'node:crypto';
import {once} from 'node:events';
import {chmodSync, readFileSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:net';
import {join} from 'node:path';
import {setDefaultCACertificates} from 'node:tls';

import {launch} from '../e2e/server/command.ts';
import {afterTest, scratchFolder} from '../support/clean_up.ts';
import {eventually} from '../support/eventually.ts';

const HOST = '127.0.0.1';
export const PASSWORD = 'open-sesame';
const taken = new Set<number>();

/** Below those that the system hands out, so it stays free through a restart. */
async function freePort(): Promise<number> {
  const port = randomInt(20_000, 30_000);
  if (taken.has(port)) return freePort();
  taken.add(port);
  const probe = createServer().listen(port, HOST);
  return once(probe, 'listening').then(
    () => once(probe.close(), 'close').then(() => port),
    freePort,
  );
}

/** Resolves, once the program has printed `sign`, to ways to control it. */
async function start(program: string, args: string[], sign: string) {
  const env = {...process.env, PATH: `${process.env.PATH}:/usr/sbin`};
  const child = spawn(program, args, {env});
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', text => (output += text));
  }
  await once(child, 'spawn');
  const ended = once(child, 'close');
  const signal = (name: NodeJS.Signals) => child.kill(name);
  const stop = async () => void (child.kill(), signal('SIGCONT'), await ended);
  afterTest(stop);
  await eventually(() => expect(output).toContain(sign));
  return {stop, signal};
}

/** It saves nothing, so it comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const args = [
    ...['--bind', HOST, '--port', `${port}`, '--requirepass', PASSWORD],
    ...['--dir', scratchFolder(), '--save', ''],
  ];
  const run = () => start('redis-server', args, 'Ready to accept');
  let running = await run();
  return {
    url: `redis://:${PASSWORD}@${HOST}:${port}`,
    stop: () => running.stop(),
    signal: (name: NodeJS.Signals) => running.signal(name),
    restart: async () => void (running = await run()),
  };
}

function certify(folder: string) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1
    -nodes -subj /CN=test -addext subjectAltName=IP:${HOST}
    -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', request.split(/\s+/), {cwd: folder, stdio: 'pipe'});
  setDefaultCACertificates([
    readFileSync(join(folder, 'fullchain.pem'), 'utf8'),
  ]);
}

/** Resolves to a way to read which process answered each request for a room. */
async function startNginx(port: number, ports: number[]) {
  const folder = scratchFolder();
  // Run as root, its workers are another user.
  chmodSync(folder, 0o755);
  certify(folder);
  const example = readFileSync('examples/nginx.conf', 'utf8')
    .replace('listen 443', `listen ${HOST}:${port}`)
    .replace(/:808(\d)/g, (_, n) => `:${ports[n - 1]}`)
    .replaceAll('/etc/ssl/brickgame', folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const main = `daemon off; pid nginx.pid; error_log stderr notice;
    ${example.replace(
      /^http {/m,
      () => `http {
      ${temporary.map(name => `${name}_temp_path ${name};`).join(' ')}
      log_format answers '$uri $upstream_addr'; access_log access.log answers;`,
    )}`;
  writeFileSync(join(folder, 'nginx.conf'), main);
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  await start('nginx', args, 'start worker process');
  return () =>
    [
      ...readFileSync(join(folder, 'access.log'), 'utf8').matchAll(
        /^\/api\/rooms .*:(\d+)$/gm,
      ),
    ].map(([, answered]) => ports.indexOf(Number(answered)));
}

/** As docs/engineering/deployment.md has it: the first process keeps the scores. */
export async function startSite() {
  const redis = await startRedis();
  const [port, ...ports] = await Promise.all([0, 1, 2, 3].map(freePort));
  const processes = ports.map((own, i) => {
    const home = scratchFolder();
    const flags = [
      ...['serve', '--trust-proxy', HOST, '--http-port', `${own}`],
      ...['--public-address', `${HOST}:${port}/rooms/${i + 1}`],
      ...(i === 0 ? ['--port', '0', '--redis', redis.url] : ['--rooms-only']),
    ];
    // The first is told of Redis by a flag, and the others by the environment.
    const prefix = i === 0 ? [] : ['env', `BRICKGAME_REDIS=${redis.url}`];
    const run = () => launch(home, flags, prefix);
    return {...run(), run, home, url: `http://${HOST}:${own}`};
  });
  const arrivals = await startNginx(port, ports);
  for (const {output} of processes) {
    await eventually(() => expect(output.stdout + output.stderr).not.toBe(''));
    expect(output.stderr).toBe('');
  }
  return {url: `https://${HOST}:${port}`, redis, processes, arrivals};
}
