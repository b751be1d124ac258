import {setTimeout as sleep} from 'node:timers/promises';

import {matchMaker, requestFromIPC, subscribeIPC} from '@colyseus/core';
import type {Redis} from 'ioredis';

import type {Log} from '../../node/log.ts';
import type {
  NameVerdict,
  PlayedMatch,
  RatingChanges,
  Registry,
} from '../../online/ratings.ts';
import type {Name} from '../../online/rooms/messages.ts';
import {withTimeout} from '../../online/timeout.ts';
import {LIMITS} from '../limits.ts';

const CHANNEL = 'brickgame:registry';
/** Milliseconds between tries to deliver a match. */
const RETRY_DELAY = 1000;

/** The fields of a match, and of its seats, that a log may have. */
const LOGGED = ['key', 'mode', 'date', 'seats', 'name', 'ranking', 'place'];

/** The database of one process, as the others reach it through Redis. */
export class SharedRegistry implements Registry {
  /** Once it is set, each match that waits is given up. */
  isClosed = false;
  /** Resolves once every match so far is stored, or given up. */
  delivered: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly redis: Redis,
    private readonly log: Log,
  ) {}

  async checkName(who: Name, visitor: string): Promise<NameVerdict> {
    if (!who.name) return {name: ''};
    const verdict = await this.call<NameVerdict>('checkName', who, visitor);
    return verdict ?? {name: '', trouble: 'unchecked'};
  }

  addMatch(match: PlayedMatch): Promise<RatingChanges> {
    const delivery = this.deliver(match);
    this.delivered = this.delivered.then(() => delivery);
    return delivery;
  }

  /** Makes this the process that answers. */
  serve(own: Registry): Promise<void> {
    return subscribeIPC(matchMaker.presence, CHANNEL, (method, values) =>
      method === 'addMatch'
        ? own.addMatch(values[0])
        : own.checkName(values[0], values[1]),
    );
  }

  private async deliver(match: PlayedMatch): Promise<RatingChanges> {
    const deadline = performance.now() + LIMITS.deliveryTime;
    for (let tries = 1; ; tries++) {
      const changes = await this.call<RatingChanges>('addMatch', match);
      if (changes) return changes;
      const what = `the match ${JSON.stringify(match, LOGGED)}`;
      if (tries === 1) this.log('error', `${what} waits for the database`);
      if (this.isClosed || performance.now() >= deadline) {
        this.log('error', `${what} is given up`);
        return [];
      }
      await sleep(RETRY_DELAY);
    }
  }

  /** Gives nothing if no answer comes in time, and at once if none can come. */
  private async call<T>(name: string, ...args: unknown[]): Promise<T | void> {
    if (this.redis.status !== 'ready') return;
    const ask = async (): Promise<T | void> => {
      const [, listeners] = await this.redis.pubsub('NUMSUB', CHANNEL);
      if (listeners === 0) return;
      return requestFromIPC<T>(matchMaker.presence, CHANNEL, name, args);
    };
    return withTimeout(LIMITS.nameTime, ask()).catch(() => {});
  }
}
