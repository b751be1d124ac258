/** @fileoverview Two computers on a cable of their own: Linux network namespaces. */

import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';

import {afterTest} from '../../support/clean_up.ts';

const UNSHARE = ['unshare', '--map-root-user', '--net'];
const ADD_CABLE = 'ip link add eth0 type veth peer name eth1';
/** Debian keeps `ip` in /usr/sbin too, which is not on every user's path. */
const ENV = {...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin`};

/** Why this machine makes no namespaces, or `undefined` if it does. */
export function namespaceObstacle() {
  const probe = [...UNSHARE.slice(1), 'sh', '-c', `nsenter -V && ${ADD_CABLE}`];
  const {status, error, stderr} = spawnSync(UNSHARE[0], probe, {env: ENV});
  return status === 0 ? undefined : `${error?.message ?? stderr}`.trim();
}

/** A namespace lasts as long as a process is in it: here, until the test ends. */
async function computer(unshare: string[]) {
  const holder = spawn(unshare[0], [
    ...unshare.slice(1),
    'sh',
    '-c',
    'echo; exec cat',
  ]);
  afterTest(() => holder.kill());
  await once(holder.stdout, 'data');
  const {pid} = holder;
  const enter = [
    'nsenter',
    `--target=${pid}`,
    '--user',
    '--net',
    '--preserve-credentials',
  ];
  const run = (script: string) =>
    execFileSync(enter[0], [...enter.slice(1), 'sh', '-ec', script], {
      env: ENV,
    });
  return {pid, enter, run};
}

/** For each computer, the words that run a command on it. */
export async function twoComputers() {
  const first = await computer(UNSHARE);
  const second = await computer([...first.enter, 'unshare', '--net']);
  first.run(`${ADD_CABLE} netns ${second.pid}`);
  [first, second].forEach(({run}, i) =>
    run(`ip address add 192.0.2.${i + 1}/24 dev eth${i}
      ip link set eth${i} up
      ip link set lo up`),
  );
  return [first.enter, second.enter];
}
