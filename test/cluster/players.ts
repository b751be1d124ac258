import {UserAction} from '../../src/games/core/actions.ts';
import {resolveOptions} from '../../src/games/core/setup.ts';
import {modeNamed} from '../../src/games/modes.ts';
import {SYSTEM_CLOCK} from '../../src/online/clock.ts';
import {ROOM_VERSION} from '../../src/online/rooms/choices.ts';
import {
  type JoinResult,
  onlineClient,
} from '../../src/online/rooms/online_client.ts';
import type {RoomClient} from '../../src/online/rooms/room_client.ts';
import {afterTest} from '../support/clean_up.ts';
import {eventually} from '../support/eventually.ts';

const online = onlineClient(SYSTEM_CLOCK);
const mode = modeNamed('tetris-versus');
const VERSUS = {mode, options: resolveOptions(mode, {wins: 1})};

export async function admitted(admission: Promise<JoinResult>) {
  const {room, refusal} = await admission;
  if (!room) throw new Error(`Refused: ${refusal}`);
  afterTest(() => room.leave());
  return room;
}

export function visitorsOf(server: string, nickname = 'Ada', secret?: string) {
  const visitor = {server, nickname, secret};
  const make = () => online.make(visitor, VERSUS);
  const join = (code: string, as: 'player' | 'watcher' = 'player') =>
    online.join(visitor, code, as);
  return {
    make,
    join,
    quick: () => online.quick(visitor, VERSUS),
    /** Two in a new room. */
    async pair() {
      const maker = await admitted(make());
      return [maker, await admitted(join(maker.state.code))];
    },
  };
}

/** Asks as a game does, and gives the answer as it stands. */
export async function ask(server: string, roomRequest: object) {
  const response = await fetch(`${server}/api/rooms`, {
    method: 'POST',
    headers: {'content-type': 'application/json'},
    body: JSON.stringify({version: ROOM_VERSION, roomRequest}),
  });
  return response.json();
}

/** The index of the process that holds a room. */
export async function holderOf(server: string, {state}: RoomClient) {
  const roomRequest = {type: 'return', code: state.code, key: ''};
  const {reservation} = await ask(server, roomRequest);
  return Number(reservation.publicAddress.at(-1)) - 1;
}

export async function begin(rooms: RoomClient[]) {
  for (const room of rooms) room.ready({});
  await eventually(() => {
    for (const {match} of rooms) expect(match?.look().status).toBe('playing');
  });
}

/** The first player tops out, and both must hear the same of it. */
export async function finish([loser, winner]: RoomClient[]) {
  for (let i = 0; i < 30; i++) {
    loser.match!.hold([UserAction.Down]);
    loser.match!.hold([]);
  }
  await eventually(() => {
    for (const {match} of [loser, winner]) {
      expect(match!.look().result?.winner).toBe(winner.state.seat);
    }
  });
  expect(loser.match!.recording()).toEqual(winner.match!.recording());
}
