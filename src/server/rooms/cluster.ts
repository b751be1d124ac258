/** @fileoverview What several processes share. It loads only with `--redis`. */

import {randomUUID} from 'node:crypto';
import {setTimeout as sleep} from 'node:timers/promises';

import {matchMaker} from '@colyseus/core';
import type {Redis} from 'ioredis';

import type {Log} from '../../node/log.ts';
import {keepCode} from './codes.ts';
import type {GameRoom} from './game_room.ts';
import {BEAT_INTERVAL, Heartbeat} from './heartbeat.ts';
import {connectToRedis, Driver, placeOf, Presence} from './redis.ts';
import {SharedRegistry} from './shared_registry.ts';

/** Milliseconds between looks for processes that have died or stand still. */
const SWEEP_INTERVAL = 2000;
/** Milliseconds for every process to list its rooms in a Redis that is back. */
const SETTLING_TIME = 1000;

const LOCK = 'brickgame:pairing';
/** Milliseconds after which the lock of a process that has died is free. */
const LOCK_TIME = 3000;
const LOCK_RETRY_DELAY = 5;
const UNLOCK_IF_OWN =
  'if redis.call("get", KEYS[1]) == ARGV[1] then redis.call("del", KEYS[1]) end';

export interface ClusterOptions {
  readonly redis: string;
  /** `host[:port][/path]`, at which players reach this very process. */
  readonly publicAddress: string;
  /** Such a process has no page and no database. */
  readonly roomsOnly?: boolean;
}

function relist(): void {
  void matchMaker.stats.persist(true);
  void matchMaker.restoreMissingRoomCaches();
}

/** This process's part in the cluster. Redis holds nothing that it cannot redo. */
export class Cluster {
  /** Whether Redis can be asked, and believed if it knows no such room. */
  isUp = true;
  readonly presence: Presence;
  readonly driver: Driver;
  readonly heartbeat: Heartbeat;
  readonly registry: SharedRegistry;
  private isClosed = false;
  private timers: NodeJS.Timeout[] = [];
  private relisting?: NodeJS.Timeout;
  private settling?: NodeJS.Timeout;

  private constructor(
    private readonly redis: Redis,
    readonly publicAddress: string,
    private readonly log: Log,
  ) {
    this.presence = new Presence(redis);
    this.driver = new Driver(redis);
    this.heartbeat = new Heartbeat(redis, publicAddress);
    this.registry = new SharedRegistry(redis, log);
    // Colyseus awaits few of its commands, and one refused must end no match.
    process.on('unhandledRejection', error => this.report(`${error}`));
  }

  /** Rejects with one plain line. */
  static async join(options: ClusterOptions, log: Log): Promise<Cluster> {
    const redis = await connectToRedis(options.redis);
    return new Cluster(redis, options.publicAddress, log);
  }

  /** Keeps these rooms listed, and takes those of silent processes off the list. */
  async maintain(rooms: ReadonlySet<GameRoom>): Promise<void> {
    this.redis.on('close', () => this.lose());
    this.redis.on('ready', () => this.restore(rooms));
    await this.heartbeat.beat();
    this.timers = [
      setInterval(() => void this.beat(), BEAT_INTERVAL),
      setInterval(() => void this.sweep(rooms), SWEEP_INTERVAL),
    ];
  }

  /** Runs the job while no other process runs one. */
  async alone<T>(job: () => Promise<T>): Promise<T> {
    const own = randomUUID();
    while (!(await this.redis.set(LOCK, own, 'PX', LOCK_TIME, 'NX'))) {
      await sleep(LOCK_RETRY_DELAY);
    }
    return job().finally(
      () => void this.redis.eval(UNLOCK_IF_OWN, 1, LOCK, own),
    );
  }

  /** So that the others do not report it as dead. */
  async signOff(): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
    await Promise.all([
      this.heartbeat.signOff(),
      matchMaker.gracefullyShutdown(),
    ]);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.relisting);
    clearTimeout(this.settling);
    // Colyseus stops this timer only once Redis has answered.
    matchMaker.stats.clearAutoPersistInterval();
    this.presence.shutdown();
  }

  private async beat(): Promise<void> {
    if (this.redis.status !== 'ready' || (await this.heartbeat.beat())) return;
    clearTimeout(this.relisting);
    // Another process may be unlisting this one's rooms at this very moment.
    this.relisting = setTimeout(relist, SETTLING_TIME);
  }

  private async sweep(rooms: ReadonlySet<GameRoom>): Promise<void> {
    if (!this.isUp) return;
    // The others drop the offers of a process that was only slow.
    for (const {openSeats} of rooms) openSeats.repeat();
    for (const address of await this.heartbeat.sweep()) {
      this.report(
        `the process at ${address} does not answer; its rooms are unlisted until it does`,
      );
    }
  }

  private lose(): void {
    clearTimeout(this.settling);
    const line = `${placeOf(this.redis)}, is away; matches go on, but no room can be made`;
    if (this.isUp) this.report(line);
    this.isUp = false;
  }

  private restore(rooms: ReadonlySet<GameRoom>): void {
    relist();
    for (const {roomId} of rooms) void keepCode(this.presence, roomId);
    this.settling = setTimeout(() => {
      for (const {openSeats} of rooms) openSeats.repeat();
      this.isUp = true;
      this.log('info', `${placeOf(this.redis)}, is back`);
    }, SETTLING_TIME);
  }

  private report(line: string): void {
    if (!this.isClosed) this.log('error', line);
  }
}
