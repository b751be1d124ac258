/**
 * @fileoverview A round robin of the duel between 25 copies of the Python starter
 * bot, through the real command. Its CPU time includes that of the bots.
 */

import {execFileSync} from 'node:child_process';
import {availableParallelism} from 'node:os';
import {copyFileSync, mkdirSync} from 'node:fs';
import {join, resolve} from 'node:path';

import {builtPath} from '../src/node/paths.ts';
import type {Measurement} from './support/measurement.ts';
import {scratchFolder} from './support/scratch.ts';

const BOTS = 25;
/** In seconds, on two cores. */
const BUDGET = 300;
/** The shell's `times` prints its own two times, and then its children's. */
const TIMED = '"$0" tournament snake-duel class --seed 1 --json && times';

export function measure(): Measurement[] {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'class'));
  for (let bot = 1; bot <= BOTS; bot++) {
    const file = join(cwd, 'class', `bot${bot}.py`);
    copyFileSync(builtPath('starters', 'snake.py'), file);
  }
  const start = performance.now();
  const lines = execFileSync('sh', ['-c', TIMED, resolve('bin/brickgame')], {
    cwd,
    encoding: 'utf8',
  }).split('\n');
  const seconds = (performance.now() - start) / 1000;
  if (lines.slice(0, BOTS).some(line => JSON.parse(line).broken > 0)) {
    throw new Error('A starter bot broke');
  }
  const cpu = [...lines[BOTS + 1].matchAll(/(\d+)m([\d.]+)s/g)]
    .map(([, minutes, rest]) => 60 * Number(minutes) + Number(rest))
    .reduce((sum, time) => sum + time);
  const name = `Round robin of the duel, ${BOTS} Python bots`;
  return [
    {
      name: `${name}, on ${availableParallelism()} cores`,
      value: seconds,
      unit: 's',
      target: {atMost: BUDGET},
    },
    {
      name: `${name}, CPU time`,
      value: cpu,
      unit: 's',
      target: {atMost: 2 * BUDGET},
    },
  ];
}
