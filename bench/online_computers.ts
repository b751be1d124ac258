/**
 * @fileoverview The pings of a waiting room, in a server that has 30 matches of
 * Versus with three hard computer seats each, against those in a server whose 30
 * other rooms only wait. The two are pinged in turn, for 20 s.
 */

import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

import {each, excess, interleave, percentile} from './support/comparison.ts';
import {startHost} from './support/host_process.ts';
import type {Measurement} from './support/measurement.ts';
import {RoomPlayer} from './support/room_players.ts';
import {scratchFolder} from './support/scratch.ts';

const ROOMS = 30;
const OPTIONS = {players: 4, opponent: 'hard', wins: 7};
const PINGS = 400;
/** Milliseconds between two pings. */
const PAUSE = 25;

/** Resolves to the player who pings. */
async function fillServer(isPlaying: boolean): Promise<RoomPlayer> {
  const {url} = await startHost(join(scratchFolder(), 'server.db'));
  for (let room = 0; room < ROOMS; room++) {
    const player = await RoomPlayer.alone(url, OPTIONS);
    if (isPlaying) await player.begin();
  }
  return RoomPlayer.alone(url, {});
}

export async function measure(): Promise<Measurement[]> {
  const players = {base: await fillServer(false), ours: await fillServer(true)};
  const pings = await interleave(PINGS, players, async player => {
    await sleep(PAUSE);
    return player.ping();
  });
  return [50, 99].map(rank =>
    excess(
      {
        name: `Ping beside ${3 * ROOMS} hard computer seats, percentile ${rank}`,
        unit: 'ms',
        atMost: 20,
      },
      each(pings, all => percentile(all, rank)),
    ),
  );
}
