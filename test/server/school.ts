/** @fileoverview A school's lesson, all from one address. */

import {UserAction} from '../../src/games/core/actions.ts';
import {SYSTEM_CLOCK} from '../../src/online/clock.ts';
import {ColyseusSocket} from '../../src/online/rooms/colyseus_socket.ts';
import type {RoomRequest} from '../../src/online/rooms/messages.ts';
import type {OpenSocket} from '../../src/online/rooms/reconnecting_socket.ts';
import {RoomClient} from '../../src/online/rooms/room_client.ts';
import {afterTest} from '../support/clean_up.ts';
import {eventually} from '../support/eventually.ts';
import {replayFile} from './samples.ts';
import {visitorOf} from './visitor.ts';

export const PUPILS = 300;
const CLASS = 30;
const MAKE: RoomRequest = {
  type: 'make',
  name: 'Ada',
  choice: {mode: 'tetris-versus', options: {}},
};

/** The game's own client, with its key in view and a way to cut its line. */
export async function enter(url: string, roomRequest: RoomRequest) {
  const line = {key: '', refusals: [] as string[], cut: () => {}};
  const openSocket: OpenSocket = (listener, request) => {
    const socket = new ColyseusSocket(url, request, {
      ...listener,
      hear(message) {
        if (message.type === 'welcome') line.key = message.key;
        if (message.type === 'refused') line.refusals.push(message.why);
        listener.hear(message);
      },
    });
    line.cut = () => listener.closed();
    return socket;
  };
  const answer = await new Promise<RoomClient | string>(resolve =>
    RoomClient.enter(SYSTEM_CLOCK, openSocket, roomRequest, resolve),
  );
  if (typeof answer === 'string') throw new Error(`Refused: ${answer}`);
  afterTest(() => answer.leave());
  return Object.assign(line, {room: answer});
}

export type Player = Awaited<ReturnType<typeof enter>>;

export async function reconnect(player: Player) {
  player.cut();
  expect(player.room.link.state).toBe('reconnecting');
  await eventually(() =>
    expect(player.room.link.state).not.toBe('reconnecting'),
  );
  expect([player.room.link.state, player.refusals]).toEqual(['connected', []]);
}

/** One process plays every pupil, and would fall behind with all at one instant. */
async function classByClass<T, R>(all: T[], job: (each: T) => Promise<R>) {
  const results: R[] = [];
  for (let i = 0; i < all.length; i += CLASS) {
    results.push(...(await Promise.all(all.slice(i, i + CLASS).map(job))));
  }
  return results;
}

/** Takes only the first byte of each file that the page names. */
async function load(browser: ReturnType<typeof visitorOf>, page: string) {
  const {status, text} = await browser.get(page);
  const files = [...text.matchAll(/(?:src|href)="([^":/]+\.\w+)"/g)];
  expect([status, files.length > 1]).toEqual([200, true]);
  const loads = Array.from({length: 6}, (_, i) =>
    browser.get(page + files[i % files.length][1], {range: 'bytes=0-0'}),
  );
  for (const file of await Promise.all(loads)) expect(file.status).toBe(206);
}

/** Fails if any pupil is refused anything. */
export async function holdLesson(url: string) {
  const replay = replayFile();
  const browsers = Array.from({length: PUPILS}, () => visitorOf(url));
  await classByClass(browsers, async browser => {
    await load(browser, '/');
    await load(browser, '/play/');
  });
  const answers = await Promise.all(
    browsers.map(async browser => [
      await browser.watch(),
      // The same game as another's is checked all the same, and answered 200.
      [200, 201].includes((await browser.submit(replay))!),
      await browser.read('/api/scores/snake'),
    ]),
  );
  expect(answers).toEqual(Array(PUPILS).fill([200, true, 200]));

  const makers = await classByClass(browsers, () => enter(url, MAKE));
  for (const {room} of makers.splice(PUPILS / 2)) room.leave();
  const guests = await classByClass(makers, ({room: {state}}) =>
    enter(url, {type: 'join', name: 'Bob', code: state.code, as: 'player'}),
  );
  const players = [...makers, ...guests];
  for (const {room} of players) room.ready({});
  await eventually(() => {
    for (const {room} of players) expect(room.state.phase).toBe('playing');
  });
  await classByClass(players, reconnect);
  await eventually(() => {
    for (const {room} of makers)
      expect(room.match!.look().status).toBe('playing');
  });
  for (const {room} of makers) {
    room.match!.hold([UserAction.Down]);
    room.match!.hold([]);
  }
  await eventually(() => {
    for (const {room} of guests) {
      expect(room.match!.look().players[0].stats.pieces).toBeGreaterThan(0);
    }
  });
}
