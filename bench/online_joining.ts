/**
 * @fileoverview What it costs to come to a match of four in Versus at minute 40,
 * against minute 10: taking in the log, and playing it up to the present. Each
 * is the least CPU time of five tries, for each input of the log.
 */

import {LoggedGame} from '../src/games/core/logged_game.ts';
import type {Recording} from '../src/games/core/recording.ts';
import {Prediction} from '../src/online/match/prediction.ts';
import {resolveChoice} from '../src/online/rooms/choices.ts';
import {each, interleave, ratio} from './support/comparison.ts';
import type {Measurement} from './support/measurement.ts';

const MINUTE = 60_000;
const TIMES = {ours: 40 * MINUTE, base: 10 * MINUTE};
const TRIES = 5;
const MOST_SEEDS = 20;
const CHOICE = resolveChoice({
  mode: 'tetris-versus',
  options: {players: 4, opponent: 'easy', wins: 7},
});

/** Many matches are over sooner, so it tries one seed after another. */
function longMatch(): Recording {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const game = LoggedGame.ready({...CHOICE, seed});
    game.run([]);
    game.handOver(0, 'easy');
    game.advance(TIMES.ours);
    if (game.status === 'playing') return game.recording();
  }
  throw new Error(`None of ${MOST_SEEDS} matches lasted long enough`);
}

/** In microseconds for each input. */
function join({inputs, seed}: Recording, time: number): number {
  const log = inputs.filter(input => input.time <= time);
  const before = process.cpuUsage();
  const prediction = new Prediction({...CHOICE, seed});
  for (const input of log) prediction.add(input);
  prediction.seal(time);
  const {user, system} = process.cpuUsage(before);
  return (user + system) / log.length;
}

export async function measure(): Promise<Measurement[]> {
  const match = longMatch();
  const costs = await interleave(TRIES, TIMES, async time => join(match, time));
  const name = `Joining at minute 40, with ${match.inputs.length} inputs, to minute 10`;
  return [
    ratio(
      {name, unit: 'µs an input', atMost: 1.3},
      each(costs, all => Math.min(...all)),
    ),
  ];
}
