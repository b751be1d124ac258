/**
 * @fileoverview How many rows the strong Tetris player sends, by the Versus
 * table, with no garbage coming. It plays the three games in which Cold Clear 2
 * sent 0.75 rows a piece, and others that it was not tuned on. It fails if it
 * tops out. The results of play are the same on every machine.
 */

import {STRONG} from '../src/games/tetris/strong/judge.ts';
import {rowsSent} from '../test/games/tetris/strong/zen.ts';
import {percentile} from './support/comparison.ts';
import type {Measurement} from './support/measurement.ts';
import {FIRST_SEED} from './support/thinking.ts';

const COLD_CLEAR_SEEDS = [11, 12, 13];
const OTHER_SEEDS = Array.from({length: 10}, (_, i) => FIRST_SEED + i);
const PIECES = 140;

export async function measure(): Promise<Measurement[]> {
  const times: number[] = [];
  const attack = (games: string, seeds: readonly number[]): Measurement => {
    let rows = 0;
    for (const seed of seeds) {
      const game = rowsSent(seed, STRONG);
      for (let piece = 0; piece < PIECES; piece++) {
        const start = process.cpuUsage();
        rows += game.next().value;
        const {user, system} = process.cpuUsage(start);
        times.push((user + system) / 1000);
      }
    }
    return {
      name: `Strong player: attack a piece in ${games}`,
      value: rows / (seeds.length * PIECES),
      unit: 'rows',
      target: {atLeast: 0.85},
    };
  };
  return [
    attack("Cold Clear 2's games", COLD_CLEAR_SEEDS),
    attack(`${OTHER_SEEDS.length} other games`, OTHER_SEEDS),
    {
      name: 'Strong player: CPU time for a piece, 99th percentile',
      value: percentile(times, 99),
      unit: 'ms',
      target: {atMost: 200},
    },
  ];
}
