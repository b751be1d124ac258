/**
 * @fileoverview What it costs to come to a match of four in Versus at minute 55,
 * against minute 15: taking in the log, and playing it up to the present. Each
 * is the least CPU time of five tries, for each input of the log.
 */

import type {LoggedInput} from '../src/games/core/actions.ts';
import {LoggedGame} from '../src/games/core/logged_game.ts';
import {Prediction} from '../src/online/match/prediction.ts';
import {resolveChoice} from '../src/online/rooms/choices.ts';
import {each, interleave, ratio} from './support/comparison.ts';
import type {Measurement} from './support/measurement.ts';

const MINUTE = 60_000;
const TIMES = {ours: 55 * MINUTE, base: 15 * MINUTE};
const TRIES = 5;
const SETUP = {
  ...resolveChoice({
    mode: 'tetris-versus',
    options: {players: 4, opponent: 'medium', wins: 7},
  }),
  // Most matches are over sooner.
  seed: 4,
};

function longMatch(): readonly LoggedInput[] {
  const game = LoggedGame.ready(SETUP);
  game.run([]);
  game.handOver(0, 'medium');
  game.advance(TIMES.ours);
  if (game.status !== 'playing') throw new Error(`Over at ${game.time} ms`);
  return game.recording().inputs;
}

/** In microseconds for each input. */
function join(inputs: readonly LoggedInput[], time: number): number {
  const log = inputs.filter(input => input.time <= time);
  const before = process.cpuUsage();
  const prediction = new Prediction(SETUP);
  for (const input of log) prediction.add(input);
  prediction.seal(time);
  const {user, system} = process.cpuUsage(before);
  return (user + system) / log.length;
}

export async function measure(): Promise<Measurement[]> {
  const inputs = longMatch();
  const costs = await interleave(TRIES, TIMES, async time =>
    join(inputs, time),
  );
  const name = `Joining at minute 55, with ${inputs.length} inputs, to minute 15`;
  return [
    ratio(
      {name, unit: 'µs an input', atMost: 1.3},
      each(costs, all => Math.min(...all)),
    ),
  ];
}
