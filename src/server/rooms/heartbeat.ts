/**
 * @fileoverview Finds the processes of a cluster that have died or stand still.
 * Colyseus alone looks only for those whose connection to Redis has closed.
 */

import {matchMaker} from '@colyseus/core';
import type {Redis} from 'ioredis';

/** Each one's public address, by its id. */
const PROCESSES = 'brickgame:processes';
/** Milliseconds between beats. */
export const BEAT_INTERVAL = 500;
/** Milliseconds: no more than Colyseus waits before it unlists a process's rooms. */
const BEAT_LIFE = 2000;

function beatOf(processId: string): string {
  return `brickgame:beat:${processId}`;
}

export class Heartbeat {
  constructor(
    private readonly redis: Redis,
    private readonly publicAddress: string,
  ) {}

  /** Whether the last beat still held. If not, this process may be unlisted. */
  async beat(): Promise<boolean> {
    const {redis, publicAddress} = this;
    const {processId} = matchMaker;
    if (await redis.pexpire(beatOf(processId), BEAT_LIFE)) return true;
    await redis.set(beatOf(processId), '', 'PX', BEAT_LIFE);
    await redis.hset(PROCESSES, processId, publicAddress);
    return false;
  }

  /** Unlists the rooms of silent processes. Each address is given to one caller. */
  async sweep(): Promise<string[]> {
    const {redis} = this;
    const addresses = await redis.hgetall(PROCESSES);
    const ids = Object.keys(addresses);
    const beats = ids.length > 0 ? await redis.mget(ids.map(beatOf)) : [];
    const silent = ids.filter((_, index) => beats[index] === null);
    const struck = silent.map(async id =>
      !(await matchMaker.healthCheckProcessId(id)) &&
      !(await redis.exists(beatOf(id))) &&
      (await redis.hdel(PROCESSES, id))
        ? addresses[id]
        : [],
    );
    return (await Promise.all(struck)).flat();
  }

  /**
   * Whether a room's process is connected but silent, so that the room may yet
   * come back. `processId` is absent if the room is not listed.
   */
  async isStalled(code: string, processId?: string): Promise<boolean> {
    const {redis} = this;
    if (processId && (await redis.exists(beatOf(processId)))) return false;
    // The channel on which Colyseus hears calls for the room.
    const [, listeners] = await redis.pubsub('NUMSUB', `$${code}`);
    return listeners !== 0;
  }

  async signOff(): Promise<void> {
    await this.redis.hdel(PROCESSES, matchMaker.processId);
  }
}
