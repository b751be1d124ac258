/** @fileoverview The connection to Redis, and Colyseus' two uses of it. */

import {once} from 'node:events';

import {RedisDriver} from '@colyseus/redis-driver';
import {RedisPresence} from '@colyseus/redis-presence';
import {Redis, ReplyError} from 'ioredis';

/** Milliseconds between tries, while Redis is away. */
const RETRY_DELAY = 250;
/** Milliseconds in which Redis must first answer. */
const TIME_TO_ANSWER = 5000;
/** Milliseconds without a reply, after which Redis counts as away. */
const LONGEST_SILENCE = 3000;
const SETTING = '--redis or BRICKGAME_REDIS';

/** Leaves out the password. */
export function placeOf({options}: Redis): string {
  return `Redis at ${options.host}, port ${options.port}`;
}

function complaint(redis: Redis, cause: unknown): string {
  const {message} = cause as Error;
  return cause instanceof ReplyError
    ? `${placeOf(redis)}, refuses: ${message.replace(/\.$/, '')}; check ${SETTING}`
    : `${placeOf(redis)}, does not answer; start it, or check ${SETTING}`;
}

/** Rejects with one plain line. Once connected, it comes back by itself. */
export async function connectToRedis(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    // Commands wait for Redis to return, as Colyseus expects none to fail.
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_DELAY,
    disconnectTimeout: 0,
    socketTimeout: LONGEST_SILENCE,
  });
  // `Cluster` hears of an outage from `close`; unconfirmed errors would be printed.
  redis.on('error', () => {});
  try {
    await once(redis, 'ready', {signal: AbortSignal.timeout(TIME_TO_ANSWER)});
    return redis;
  } catch (cause) {
    redis.disconnect();
    throw new Error(complaint(redis, cause), {cause});
  }
}

/** Coming back into a room, and closing one, must not wait for Redis. */
export class Driver extends RedisDriver {
  override async remove(code: string): Promise<boolean> {
    void super.remove(code);
    return true;
  }

  override async update(
    ...change: Parameters<RedisDriver['update']>
  ): Promise<boolean> {
    void super.update(...change);
    return true;
  }
}

export class Presence extends RedisPresence {
  /** `quit` would wait for a Redis that is away. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}
