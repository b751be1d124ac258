/**
 * @fileoverview 200 matches of Tetris Versus at once in one server process, on
 * loopback, against a bare WebSocket echo that gets the same inputs.
 *
 * Each of 400 players sends ten inputs a second, which place one piece. A relay
 * lasts from a player's send until the rival hears it. The two servers take
 * turns in rounds of 8 s, of which the first warms up. Each round has new rooms,
 * whose matches end by forfeit; so five rounds are 1,000 matches. CPU time and
 * traffic are those of play. What is held is heap and buffers after a collection.
 */

import {once} from 'node:events';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

import {
  each,
  interleave,
  median,
  type Pair,
  percentile,
  ratio,
} from './support/comparison.ts';
import {type Host, startHost} from './support/host_process.ts';
import type {Measurement} from './support/measurement.ts';
import type {Usage} from './support/room_host.ts';
import {EchoPlayer, RoomPlayer, type Sender} from './support/room_players.ts';
import {scratchFolder} from './support/scratch.ts';

const MATCHES = 200;
const ROUNDS = 6;
const SECONDS = 8;
/** Milliseconds between one player's inputs. */
const PACE = 100;
/** Milliseconds for the last inputs to arrive, and for closed rooms to go. */
const LAST_CALL = 500;
const PARTING = 2500;

interface Round {
  readonly waits: number[];
  readonly lost: number;
  /** A second, in play. */
  readonly cpu: number;
  readonly written: number;
  readonly busy: Usage;
  readonly idle?: Usage;
}

async function usageOf({child}: Host, collect = false): Promise<Usage> {
  child.send({collect});
  return (await once(child, 'message'))[0];
}

async function play(host: Host, players: readonly Sender[]): Promise<Round> {
  const [before, start] = [await usageOf(host), performance.now()];
  await Promise.all(
    players.map(async (player, i) => {
      const first = (PACE * i) / players.length;
      for (let due = first; due < SECONDS * 1000; due += PACE) {
        await sleep(Math.max(0, start + due - performance.now()));
        player.stroke();
      }
    }),
  );
  const after = await usageOf(host);
  const seconds = (performance.now() - start) / 1000;
  await sleep(LAST_CALL);
  return {
    waits: players.flatMap(({waits}) => waits),
    lost: players.reduce((total, {lost}) => total + lost, 0),
    cpu: (after.cpu - before.cpu) / seconds,
    written: (after.written - before.written) / seconds,
    busy: {...(await usageOf(host, true)), resident: after.resident},
  };
}

async function playMatches(host: Host): Promise<Round> {
  const pairs: RoomPlayer[][] = [];
  while (pairs.length < MATCHES) pairs.push(await RoomPlayer.pair(host.url));
  // Matches that began in one instant would seal in one, as real ones do not.
  await Promise.all(
    pairs.map(async pair => {
      await sleep(Math.random() * 1000);
      await Promise.all(pair.map(player => player.begin()));
    }),
  );
  const round = await play(host, pairs.flat());
  const results = await Promise.all(pairs.map(([maker]) => maker.forfeit()));
  await sleep(PARTING);
  const lost = round.lost + results.filter(isOver => !isOver).length;
  return {...round, lost, idle: await usageOf(host, true)};
}

async function playEchoes(host: Host): Promise<Round> {
  const players = Array.from(
    {length: 2 * MATCHES},
    () => new EchoPlayer(host.url),
  );
  await Promise.all(players.map(({socket}) => once(socket, 'open')));
  const round = await play(host, players);
  for (const {socket} of players) socket.close();
  return round;
}

function report(rounds: Pair<Round[]>): Measurement[] {
  const warm = each(rounds, all => all.slice(1));
  const waits = each(warm, all => all.flatMap(round => round.waits));
  const relay = (rank: number, atMost?: number): Measurement =>
    ratio(
      {name: `Relay, percentile ${rank}, to an echo's`, unit: 'ms', atMost},
      each(waits, all => percentile(all, rank)),
    );
  const usual = (
    name: string,
    unit: string,
    figure: (round: Round) => number,
  ): Measurement => ({name, unit, value: median(warm.ours.map(figure))});
  const matches = MATCHES * warm.ours.length;
  const inputs = (2 * matches * SECONDS * 1000) / PACE;
  return [
    {
      name: `Lost, of ${inputs} inputs and ${matches} results, ${MATCHES} matches at once`,
      value: warm.ours.reduce((total, {lost}) => total + lost, 0),
      unit: '',
      target: {atMost: 0},
    },
    relay(50),
    relay(99, 5),
    ratio(
      {
        name: `Memory held after ${matches} more matches`,
        unit: 'MiB',
        atMost: 1.1,
      },
      {ours: rounds.ours.at(-1)!.idle!.held, base: rounds.ours[0].idle!.held},
    ),
    usual('CPU time of a match', 'ms a second', ({cpu}) => cpu / MATCHES),
    usual(
      'Memory held by a match',
      'KiB',
      ({busy, idle}) => (1024 * (busy.held - idle!.held)) / MATCHES,
    ),
    usual(
      `Resident memory with ${MATCHES} matches`,
      'MiB',
      ({busy}) => busy.resident,
    ),
    usual(
      'Sent to a player',
      'kB a second',
      ({written}) => written / 1000 / (2 * MATCHES),
    ),
  ];
}

export async function measure(): Promise<Measurement[]> {
  const ours = await startHost(join(scratchFolder(), 'server.db'));
  const base = await startHost();
  const trials = {ours: () => playMatches(ours), base: () => playEchoes(base)};
  return report(await interleave(ROUNDS, trials, trial => trial()));
}
