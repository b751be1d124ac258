/**
 * @fileoverview The program that gets killed. It plays Snake by keys, since the
 * autopilot sets no records, and writes a line for each scene that it shows.
 */

import {writeSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';

import {TERMINAL} from '../../src/controller/abilities.ts';
import {Cell} from '../../src/games/core/cell.ts';
import {type Point, rowsOf} from '../../src/games/core/grid.ts';
import type {Scene} from '../../src/games/core/scene.ts';
import {startController} from '../../src/node/start_controller.ts';
import type {Shown} from './inspection.ts';

const MOVE_MS = 30;
/** A scene takes a frame to reach the player's eyes. */
const FRAME_MS = 16;
const ARROWS = {
  ArrowUp: {x: 0, y: -1},
  ArrowDown: {x: 0, y: 1},
  ArrowLeft: {x: -1, y: 0},
  ArrowRight: {x: 1, y: 0},
};

function find(field: Cell[][], cell: Cell): Point {
  const y = field.findIndex(row => row.includes(cell));
  return {x: field[y].indexOf(cell), y};
}

/** Heads for the apple and looks no further, so its games also end. */
function steer(field: Cell[][]): string {
  const [head, apple] = [find(field, Cell.Head), find(field, Cell.Apple)];
  const cost = (step: Point): number => {
    const [x, y] = [head.x + step.x, head.y + step.y];
    const isFree = [Cell.Empty, Cell.Apple].includes(field[y]?.[x]);
    return isFree ? Math.abs(apple.x - x) + Math.abs(apple.y - y) : 1000;
  };
  return Object.entries(ARROWS).sort((a, b) => cost(a[1]) - cost(b[1]))[0][0];
}

const isPatient = process.argv.includes('--patient');
let latest: Scene | undefined;

async function report(seed: number, scene: Scene): Promise<void> {
  latest = scene;
  const [{score, stats}] = scene.players;
  const shown: Shown = {seed, score, time: stats.time};
  await (isPatient ? controller.settled() : sleep(FRAME_MS));
  writeSync(1, `${JSON.stringify(shown)}\n`);
}

// Ends with the test, should that die first.
process.stdin.resume().on('end', () => process.kill(process.pid, 'SIGKILL'));
writeSync(1, 'starting\n');
const controller = await startController({
  launch: {mode: 'snake'},
  frontEnd: {
    can: TERMINAL,
    locales: [],
    copy: async () => 'copied',
    exportReplay: async () => undefined,
    exit: () => {},
  },
  spectate: ({seed}) => ({
    show: scene => void report(seed, scene),
    close: async () => {},
  }),
});

setInterval(() => {
  // Enter continues, resumes, skips a countdown and plays again; Space steps.
  const keys =
    latest?.status === 'playing'
      ? [steer(rowsOf(latest.fields[0].grid)), 'Space']
      : ['Enter'];
  for (const key of keys) controller.send({type: 'tap', key});
}, MOVE_MS);
